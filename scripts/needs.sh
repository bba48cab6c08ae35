# shellcheck shell=sh
# Sourced by the scripts beside it: finds out what a build lacks, and installs it.
# Plain sh has no local variables, so a function that needs some runs in a subshell.

has_command() { command -v "$1" >/dev/null; }

# The headers do not tell: Debian has them all in one package, and each library in its own.
has_boost_library() (
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    printf '#include <boost/version.hpp>\nint main() {}\n' | "${CXX:-c++}" -x c++ - -o "$folder/probe" "-lboost_$1"
) >/dev/null 2>&1

is_met() {
    case $1 in
        compiler) has_command "${CXX:-c++}" ;;
        boost-options) has_boost_library program_options ;;
        boost-test) has_boost_library unit_test_framework ;;
        gnu-time) env time true 2>/dev/null ;;
        *) has_command "$1" ;;
    esac
}

# package_for MANAGER NEED
package_for() {
    case $1:$2 in
        apt-get:compiler) echo g++ ;;
        apt-get:boost-options) echo libboost-program-options-dev ;;
        apt-get:boost-test) echo libboost-test-dev ;;
        dnf:compiler) echo gcc-c++ ;;
        dnf:boost-*) echo boost-devel ;;
        pacman:compiler) echo gcc ;;
        pacman:boost-*) echo boost ;;
        pacman:python3) echo python ;;
        *:gnu-time) echo time ;;
        *) echo "$2" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages MANAGER PACKAGE...
install_packages() (
    manager=$1
    shift
    case $manager in
        apt-get)
            # One unreachable source makes the update fail, though the others may have all that we need.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    esac
)

# provide NEED...: each is a command's name, or one of the names in is_met.
provide() (
    for manager in apt-get dnf pacman none; do has_command "$manager" && break; done
    packages=
    for need in "$@"; do is_met "$need" || packages="$packages $(package_for "$manager" "$need")"; done
    [ -n "$packages" ] || return 0

    if [ -n "${SOLVERKIT_NO_INSTALL:-}" ] || [ "$manager" = none ]; then
        echo "Missing:$packages. Install that, and run this again." >&2
        return 1
    fi
    echo "Missing:$packages. Installing with $manager (SOLVERKIT_NO_INSTALL=1 forbids this)." >&2
    # shellcheck disable=SC2086  # Each word is a package.
    install_packages "$manager" $packages >&2 </dev/null
)

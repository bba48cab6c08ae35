#include "common/cli/completions.hpp"

namespace solverkit::cli {
namespace {

std::string spaced_choices(const Option& option) {
    std::string list;
    for (const std::string_view choice : option.choices())
        list.append(list.empty() ? "" : " ").append(choice);
    return list;
}

/// For use inside single quotes, with a backslash before each of the special characters.
std::string shell_text(const Option& option, std::string_view special) {
    std::string safe;
    for (const char c : option.help) {
        if (special.find(c) != std::string_view::npos) safe += '\\';
        safe += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return safe;
}

void write_bash(Writer& out, const Program& program) {
    out << '_' << program.name << "() {\n"
        << "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD-1]} words=\n"
        << "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD-2]}\n"
        << "    [[ $word == = ]] && word=\n"
        << "    case $option in\n";
    std::string names;
    for (const Option& option : program.all_options()) {
        names.append(" --").append(option.name);
        if (option.value.empty()) continue;
        out << "        --" << option.name << ") words='" << spaced_choices(option) << "' ;;\n";
    }
    out << "        *) [[ $word == -* ]] && words='" << names.substr(1) << "' ;;\n"
        << "    esac\n"
        << "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
        << "}\ncomplete -o default -F _" << program.name << ' ' << program.name << '\n';
}

void write_zsh(Writer& out, const Program& program) {
    out << "#compdef " << program.name << "\n_arguments \\\n";
    for (const Option& option : program.all_options()) {
        const bool takes_value = !option.value.empty();
        out << "    '--" << option.name << (takes_value ? "=[" : "[") << shell_text(option, "[]:\\") << ']';
        if (takes_value) out << ':' << option.name << ":(" << spaced_choices(option) << ')';
        out << "' \\\n";
    }
    out << "    '*:file:_files'\n";
}

void write_fish(Writer& out, const Program& program) {
    for (const Option& option : program.all_options()) {
        out << "complete -c " << program.name << " -l " << option.name;
        if (!option.value.empty()) out << " -x -a '" << spaced_choices(option) << '\'';
        out << " -d '" << shell_text(option, "\\") << "'\n";
    }
}

}  // namespace

void write_completions(Writer& out, const Program& program, std::string_view shell) {
    if (shell == "bash") write_bash(out, program);
    if (shell == "zsh") write_zsh(out, program);
    if (shell == "fish") write_fish(out, program);
}

}  // namespace solverkit::cli

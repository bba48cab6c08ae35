#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "posix.hpp"

namespace warden {

/// Empty if the process has gone.
inline std::string read_proc(pid_t pid, const std::string& name) {
    const std::string path = "/proc/" + std::to_string(pid) + '/' + name;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1024> text{};
    const ssize_t count = file.is_open() ? ::read(file.get(), text.data(), text.size()) : 0;
    return {text.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

/// The number that follows the first such label, or 0.
inline std::int64_t number_after(const std::string& text, std::string_view label) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? 0 : std::atoll(&text[at + label.size()]);
}

/// A file named `stat`, whose fields are numbered as proc(5) numbers them.
class Stat {
public:
    explicit Stat(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] bool exists() const { return !text_.empty(); }
    [[nodiscard]] bool is_runnable() const { return *field(3) == 'R'; }
    [[nodiscard]] bool is_held() const { return *field(3) == 'D'; }
    [[nodiscard]] bool ignores(int signal) const { return (std::atoll(field(33)) >> (signal - 1) & 1) != 0; }
    [[nodiscard]] pid_t parent() const { return std::atoi(field(4)); }

    /// With that of its ended threads, and of the children that it has waited for.
    [[nodiscard]] double cpu_seconds() const {
        std::int64_t ticks = 0;
        for (const int number : {14, 15, 16, 17}) ticks += std::atoll(field(number));
        return static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
    }

private:
    /// Field 2 is a name in brackets, and may hold anything.
    [[nodiscard]] const char* field(int number) const {
        std::size_t at = text_.rfind(')');
        for (int passed = 2; passed < number && at != std::string::npos; ++passed)
            at = text_.find(' ', at + 1);
        return at == std::string::npos ? "" : &text_[at + 1];
    }

    std::string text_;
};

inline std::vector<pid_t> numbers_in(const std::string& folder) {
    std::vector<pid_t> numbers;
    if (DIR* const entries = ::opendir(folder.c_str())) {
        while (const dirent* const entry = ::readdir(entries)) {
            if (const pid_t number = std::atoi(entry->d_name)) numbers.push_back(number);
        }
        ::closedir(entries);
    }
    return numbers;
}

/// Finds a warden's descendants. As their subreaper it stays their ancestor, whatever sessions they make.
class ProcessFinder {
public:
    explicit ProcessFinder(pid_t warden) : warden_(warden) {}

    /// A script server belongs to no run, though its children do.
    void spare(pid_t server) { spared_.insert(server); }
    void spare_no_longer(pid_t server) { spared_.erase(server); }
    [[nodiscard]] bool spares_any() const { return !spared_.empty(); }

    /// In case an outsider's number has gone to a descendant.
    void forget_outsiders() { outsiders_.clear(); }

    std::vector<pid_t> members() {
        const std::map<pid_t, pid_t> parents = parents_of_the_unknown();
        std::vector<pid_t> descendants{warden_};
        std::vector<pid_t> members;
        for (std::size_t next = 0; next < descendants.size(); ++next) {
            for (const auto& [pid, parent] : parents) {
                if (parent != descendants[next]) continue;
                descendants.push_back(pid);
                if (spared_.count(pid) == 0) members.push_back(pid);
            }
        }
        for (const auto& [pid, parent] : parents) {
            if (parent == 0 || outsiders_.count(parent) != 0) outsiders_.insert(pid);
        }
        return members;
    }

private:
    std::map<pid_t, pid_t> parents_of_the_unknown() {
        std::map<pid_t, pid_t> parents;
        std::set<pid_t> still_there;
        for (const pid_t pid : numbers_in("/proc")) {
            if (pid == warden_) continue;
            if (outsiders_.count(pid) != 0) {
                still_there.insert(still_there.end(), pid);
            } else if (spared_.count(pid) != 0) {
                parents[pid] = warden_;
            } else if (const Stat stat(read_proc(pid, "stat")); stat.exists()) {
                parents[pid] = stat.parent();
            }
        }
        outsiders_ = std::move(still_there);
        return parents;
    }

    pid_t warden_;
    std::set<pid_t> spared_;
    std::set<pid_t> outsiders_;  // Known to be no descendants, so they need not be read again.
};

}  // namespace warden

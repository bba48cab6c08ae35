#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace boost::program_options {
class value_semantic;  // NOLINT(readability-identifier-naming)
}

// Each option is bound to the variable that it sets, so a mistyped one does not compile.
namespace solverkit::cli {

/// A bad command line: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One row of a program's table of options. The functions below make them.
struct Option {
    std::string_view name;
    std::string value;  ///< Empty for a switch, `one|two` for a choice, or a word such as `N`.
    std::string_view help;
    std::function<boost::program_options::value_semantic*()> make_parser;
    std::string expected{};  ///< What a value that is refused should have been.

    /// As it is typed: `--format text|json`.
    [[nodiscard]] std::string usage() const {
        return "--" + std::string(name) + (value.empty() ? "" : " ") + value;
    }
};

Option flag(std::string_view name, std::string_view help, bool& is_given);

/// `store` returns whether the value is a good one.
Option text(std::string_view name, std::string value, std::string_view help, std::string expected,
            std::function<bool(const std::string&)> store);

Option number(std::string_view name, std::string_view help, std::int64_t least, std::int64_t most,
              std::function<void(std::int64_t)> store);

template <typename Value, typename Target>
Option choice(std::string_view name, std::string_view help, Target& target,
              const std::vector<std::pair<std::string_view, Value>>& choices) {
    std::string words;
    for (const auto& [word, value] : choices) words.append(words.empty() ? "" : "|").append(word);
    return text(name, words, help, words, [&target, choices](const std::string& given) {
        for (const auto& [word, value] : choices) {
            if (word != given) continue;
            target = value;
            return true;
        }
        return false;
    });
}

/// Sets the options' variables, and returns the other words. Of a repeated option the last one holds.
std::vector<std::string> parse(const std::vector<Option>& options, const std::vector<std::string>& words);

/// For options that do not go together.
inline void refuse_if(bool is_wrong, const char* message) {
    if (is_wrong) throw UsageError(message);
}

}  // namespace solverkit::cli

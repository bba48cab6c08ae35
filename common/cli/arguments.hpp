#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/cli/program.hpp"

namespace solverkit::cli {

/// A bad command line: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A command line, checked against a table of options. Whatever finds a fault throws UsageError.
class Arguments {
public:
    Arguments(const std::vector<Option>& options, const std::vector<std::string>& words);

    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
    [[nodiscard]] bool has(const std::string& name) const { return values_.count(name) != 0; }
    /// Empty if the option was not given.
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                                     std::int64_t most = INT64_MAX) const;

    /// Requires an enum that lists the choices in the order of the table.
    template <typename Enum>
    [[nodiscard]] std::optional<Enum> choice(const std::string& name) const {
        if (!has(name)) return std::nullopt;
        return static_cast<Enum>(values_.at(name).choice);
    }

    /// Refuses the two options together, or only with that value of the second.
    void exclude(const std::string& one, const std::string& other, const std::string& value = {}) const;

    /// From --color, NO_COLOR and where the output goes.
    [[nodiscard]] bool wants_color() const;

private:
    struct Value {
        std::string text;
        std::ptrdiff_t choice = 0;
    };

    void store(const Option& option, const std::string& text);

    std::map<std::string, Value> values_;
    std::vector<std::string> files_;
};

bool writes_to_terminal();

}  // namespace solverkit::cli

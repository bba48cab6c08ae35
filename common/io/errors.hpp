#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <system_error>

namespace solverkit {

/// Lines and columns count from 1, and a column is a character. Line 0 is the file as a whole.
struct TextPosition {
    std::int64_t line = 0;
    std::int64_t column = 0;
};

/// A file cannot be read, or says something that has no answer.
class InputError : public std::runtime_error {
public:
    InputError(TextPosition position, const std::string& message)
        : std::runtime_error(message), position_(position) {}

    [[nodiscard]] TextPosition position() const { return position_; }

private:
    TextPosition position_;
};

class OutputError : public std::system_error {
public:
    explicit OutputError(int error_number)
        : std::system_error(error_number, std::generic_category(), "cannot write the output") {}
};

/// The error for a system call that failed, such as "cannot open: No such file or directory".
inline InputError file_error(const std::string& action, int error_number) {
    return {{}, "cannot " + action + ": " + std::generic_category().message(error_number)};
}

}  // namespace solverkit

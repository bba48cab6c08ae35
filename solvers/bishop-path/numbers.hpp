#pragma once

#include <array>
#include <vector>

#include "common/io/text_source.hpp"

namespace solverkit::bishop {

struct Number {
    std::int64_t value;  ///< 0 to max_side.
    TextPosition position;
};

using SixNumbers = std::array<Number, 6>;

/// The numbers of the current line, one at a time. All else that it may hold is separators, quotes around
/// a number, brackets around whole pairs, and a comment.
class LineOfNumbers {
public:
    explicit LineOfNumbers(const TextSource& input) : input_(input), rest_(input.line()) {}

    /// False at the end of the line. Throws InputError.
    bool next(Number& number);

private:
    std::int64_t take_number();
    std::int64_t take_quoted_number();
    void take_bracket();
    void check_end() const;
    [[noreturn]] void refuse(std::string_view found, const std::string& expected) const;
    [[noreturn]] void refuse_word() const;

    const TextSource& input_;
    std::string_view rest_;
    bool is_within_pair_ = false;
    std::vector<std::string_view> open_brackets_;
};

/// The quick way for the usual line: six numbers of up to 18 digits, one space apart. False for any other.
bool read_plain_query(const TextSource& input, SixNumbers& six);

/// Whether a line has words, and none of them is a number or a spreadsheet's error: `M,N,r1,c1,r2,c2`.
bool is_title(std::string_view line);

/// Whether a title has all six of those names, in another order: `M,N,r1,r2,c1,c2`.
bool names_the_numbers_out_of_order(std::string_view title);

/// Where a spreadsheet's row has its first empty field, if it has one. One separator at its end makes none.
std::optional<std::string_view> find_empty_field(std::string_view line);

}  // namespace solverkit::bishop

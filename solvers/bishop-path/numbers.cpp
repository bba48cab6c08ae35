#include "solvers/bishop-path/numbers.hpp"

#include "common/io/ascii.hpp"
#include "common/io/quote.hpp"
#include "solvers/bishop-path/query.hpp"

namespace solverkit::bishop {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

constexpr bool is_separator(char c) { return is_blank(c) || c == ',' || c == ';'; }

constexpr bool ends_number(char c) {
    return is_separator(c) || c == '#' || c == '(' || c == ')' || c == '[' || c == ']' || c == '{' ||
           c == '}';
}

[[noreturn]] void refuse_word(const TextSource& input, std::string_view rest) {
    const std::string_view word = take_while(rest, [](char c) { return !ends_number(c); });
    std::string expected = "a whole number from 1 to 10^18";
    if (is_letter(word[0])) {
        expected = "a number (a title or a comment needs a # before it)";
    } else if (word.find_first_of(".eE") != std::string_view::npos) {
        expected = "a whole number in plain digits, with no point or exponent";
    }
    throw InputError(input.position_of(word), "found " + quote(word) + ", expected " + expected);
}

std::int64_t take_number(const TextSource& input, std::string_view& rest) {
    std::uint64_t value = 0;
    std::size_t length = 0;
    for (; length < rest.size() && is_digit(rest[length]) && value <= max_side; ++length) {
        value = value * 10 + static_cast<std::uint64_t>(rest[length] - '0');
    }
    if (value > max_side || (length < rest.size() && !ends_number(rest[length]))) refuse_word(input, rest);
    rest.remove_prefix(length);
    return static_cast<std::int64_t>(value);
}

/// `open` holds the brackets that are not yet closed, each as the text from it to the end of the line.
void take_bracket(const TextSource& input, std::string_view& rest, std::vector<std::string_view>& open) {
    const std::size_t kind = closing_brackets.find(rest[0]);
    if (kind == std::string_view::npos) {
        constexpr std::size_t deepest = 8;
        if (open.size() == deepest) {
            throw InputError(input.position_of(rest), "found brackets more than 8 deep, expected a number");
        }
        open.push_back(rest);
    } else if (!open.empty() && open.back()[0] == opening_brackets[kind]) {
        open.pop_back();
    } else {
        throw InputError(input.position_of(rest),
                         "found " + quote(rest.substr(0, 1)) + ", expected its opening bracket before it");
    }
    rest.remove_prefix(1);
}

}  // namespace

void read_numbers(const TextSource& input, std::vector<Number>& numbers) {
    const std::size_t earlier = numbers.size();
    std::vector<std::string_view> open;
    std::string_view rest = input.line();
    for (take_while(rest, is_separator); !rest.empty() && rest[0] != '#'; take_while(rest, is_separator)) {
        if (!ends_number(rest[0])) {
            // Only ASCII can stand before a number, so its offset is its column.
            const TextPosition position{input.line_number(), rest.data() - input.line().data() + 1};
            numbers.push_back({take_number(input, rest), position});
        } else if ((numbers.size() - earlier) % 2 == 0) {
            take_bracket(input, rest, open);
        } else {
            throw InputError(input.position_of(rest),
                             "found " + quote(rest.substr(0, 1)) + ", expected the second number of a pair");
        }
    }
    if (!open.empty()) {
        throw InputError(input.position_of(open.back()),
                         "found " + quote(open.back().substr(0, 1)) + ", expected it to close on its line");
    }
}

}  // namespace solverkit::bishop

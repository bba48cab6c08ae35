#include "solvers/bishop-path/numbers.hpp"

#include <array>
#include <charconv>
#include <cstdlib>

#include "common/ascii.hpp"
#include "common/io/digits.hpp"
#include "common/io/quote.hpp"
#include "solvers/bishop-path/route.hpp"

namespace solverkit::bishop {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

constexpr bool is_comma(char c) { return c == ',' || c == ';'; }
constexpr bool is_separator(char c) { return is_blank(c) || is_comma(c); }

constexpr bool is_bracket(char c) {
    return c == '(' || c == ')' || c == '[' || c == ']' || c == '{' || c == '}';
}

constexpr bool is_gap_in_title(char c) { return is_separator(c) || is_bracket(c) || c == '"'; }
constexpr bool is_in_title_word(char c) { return !is_gap_in_title(c) && c != '#'; }

constexpr bool ends_number(char c) { return is_separator(c) || c == '#' || is_bracket(c); }

/// `#N/A` and its like, if the text opens with one. Spreadsheets translate them, but keep their shape.
std::string_view error_cell(std::string_view text) {
    constexpr std::array<std::string_view, 13> known{"#N/A",  "#REF!",  "#DIV/0!", "#VALUE!", "#NAME?",
                                                     "#NUM!", "#NULL!", "#SPILL!", "#CALC!",  "#ERROR!",
                                                     "#NV",   "#N/D",   "#Н/Д"};
    const std::string_view word = take_while(text, [](char c) { return !is_separator(c) && c != '"'; });
    const bool is_field = !text.empty() && text[0] != ' ';
    const bool has_the_shape =
        (word.back() == '!' || word.back() == '?') &&
        std::none_of(word.begin(), word.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    const bool is_known = std::find(known.begin(), known.end(), word) != known.end();
    return is_known || (is_field && has_the_shape) ? word : std::string_view();
}

/// `-8` and `1.5` are numbers too, though bad ones.
bool is_any_number(const std::string& word) {
    char* end = nullptr;
    std::strtod(word.c_str(), &end);
    return *end == '\0' && !is_letter(word[0]);
}

}  // namespace

bool LineOfNumbers::next(Number& number) {
    for (take_while(rest_, is_separator); !rest_.empty() && rest_[0] != '#';
         take_while(rest_, is_separator)) {
        if (!is_digit(rest_[0])) {
            if (take(rest_, "\"\"")) continue;
            if (is_bracket(rest_[0])) {
                take_bracket();
                continue;
            }
        }
        // Only ASCII can stand before a number, so its offset is its column.
        number.position = {input_.line_number(), rest_.data() - input_.line().data() + 1};
        number.value = rest_[0] == '"' ? take_quoted_number() : take_number();
        is_within_pair_ = !is_within_pair_;
        return true;
    }
    if (!rest_.empty() || !open_brackets_.empty()) check_end();
    return false;
}

std::int64_t LineOfNumbers::take_number() {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const auto length = static_cast<std::size_t>(end - rest_.data());
    if (error != std::errc() || value > max_side || (length < rest_.size() && !ends_number(rest_[length])))
        refuse_word();
    rest_.remove_prefix(length);
    return static_cast<std::int64_t>(value);
}

[[gnu::noinline]] std::int64_t LineOfNumbers::take_quoted_number() {
    const std::size_t end = rest_.find('"', 1);
    if (end == std::string_view::npos) refuse(rest_, "its closing quote");
    const std::string_view field = rest_.substr(0, end + 1);
    const std::string_view after = rest_.substr(field.size());
    rest_ = trimmed(field.substr(1, end - 1));
    if (rest_.empty() || !is_digit(rest_[0])) refuse(field, "a whole number from 1 to 10^18");
    const std::int64_t value = take_number();
    if (!rest_.empty() || (!after.empty() && !ends_number(after[0])))
        refuse(field, "one number in plain digits");
    rest_ = after;
    return value;
}

[[gnu::noinline]] void LineOfNumbers::take_bracket() {
    constexpr std::size_t deepest = 8;
    const std::string_view bracket = rest_.substr(0, 1);
    const std::size_t kind = closing_brackets.find(bracket);
    if (is_within_pair_) refuse(bracket, "the second number of a pair");
    if (kind == std::string_view::npos) {
        if (open_brackets_.size() == deepest) refuse(bracket, "brackets at most 8 deep");
        open_brackets_.push_back(bracket);
    } else {
        if (open_brackets_.empty() || open_brackets_.back()[0] != opening_brackets[kind])
            refuse(bracket, "its opening bracket before it");
        open_brackets_.pop_back();
    }
    rest_.remove_prefix(1);
}

[[gnu::noinline]] void LineOfNumbers::check_end() const {
    if (!open_brackets_.empty()) refuse(open_brackets_.back(), "it to close on its line");
    if (const std::string_view cell = error_cell(rest_); !cell.empty())
        refuse(cell, "a number, not a spreadsheet's error");
}

void LineOfNumbers::refuse(std::string_view found, const std::string& expected) const {
    throw InputError(input_.position_of(found), mismatch(found, expected));
}

[[gnu::noinline]] void LineOfNumbers::refuse_word() const {
    std::string_view rest = rest_;
    const std::string_view word = take_while(rest, [](char c) { return !ends_number(c); });
    if (is_letter(word[0])) refuse(word, "a number (a comment needs a # before it)");
    if (word.find_first_of(".eE") != std::string_view::npos) {
        refuse(word, "a whole number in plain digits, with no point or exponent");
    }
    refuse(word, "a whole number from 1 to 10^18");
}

bool read_plain_query(const TextSource& input, SixNumbers& six) {
    const std::string_view line = input.line();
    const char* next = line.data();
    for (Number& number : six) {
        if (&number != six.data() && *next++ != ' ') return false;
        const char* const first = next;
        number = {static_cast<std::int64_t>(detail::take_digits(next)),
                  {input.line_number(), first - line.data() + 1}};
        if (!is_digit(*first) || next - first > 18) return false;
    }
    return next == line.data() + line.size();
}

bool is_title(std::string_view line) {
    bool has_words = false;
    for (take_while(line, is_gap_in_title); !line.empty(); take_while(line, is_gap_in_title)) {
        if (line[0] == '#') return has_words && error_cell(line).empty();
        if (is_any_number(std::string(take_while(line, is_in_title_word)))) return false;
        has_words = true;
    }
    return has_words;
}

bool names_the_numbers_out_of_order(std::string_view title) {
    const std::vector<std::string> usual{"m", "n", "r1", "c1", "r2", "c2"};
    std::vector<std::string> names;
    for (take_while(title, is_gap_in_title); !title.empty() && title[0] != '#';
         take_while(title, is_gap_in_title)) {
        std::string name;
        for (const char c : take_while(title, is_in_title_word)) {
            if (c != '_') name += to_lower(c);
        }
        const auto is_among = [&](const auto& list) {
            return std::count(list.begin(), list.end(), name) > 0;
        };
        if (is_among(usual) && !is_among(names)) names.push_back(name);
    }
    const auto is_earlier = [&](const std::string& a, const std::string& b) {
        return std::find(usual.begin(), usual.end(), a) < std::find(usual.begin(), usual.end(), b);
    };
    constexpr std::size_t least_names = 4;  // The board's two may be called anything.
    return names.size() >= least_names && !std::is_sorted(names.begin(), names.end(), is_earlier);
}

[[gnu::noinline]] std::optional<std::string_view> find_empty_field(std::string_view line) {
    line = line.substr(0, line.find('#'));
    // No spreadsheet writes brackets, and a list of pairs may break after a comma.
    if (std::any_of(line.begin(), line.end(), is_bracket)) return std::nullopt;
    const bool has_commas = std::any_of(line.begin(), line.end(), is_comma);
    if (!has_commas) {
        // Tabs may as well be an indent or a trailing blank, unless they separate this line's numbers.
        const bool has_tabs = trimmed(line).find('\t') != std::string_view::npos;
        take_while(line, is_blank);
        const std::size_t at =
            std::min(has_tabs ? line.find("\t\t") : std::string_view::npos, line.find("\"\""));
        return at == std::string_view::npos ? std::nullopt : std::optional(line.substr(at));
    }
    for (line = trimmed(line); !line.empty(); line.remove_prefix(1)) {
        const std::string_view field = take_while(line, [](char c) { return !is_comma(c); });
        if (std::none_of(field.begin(), field.end(), is_digit)) return field;
        if (line.empty()) break;
    }
    return std::nullopt;
}

}  // namespace solverkit::bishop

#include "solvers/rogue-gold/reading/lines.hpp"

#include <charconv>

#include "common/io/quote.hpp"

namespace solverkit::rogue {

std::optional<Size> parse_size_line(std::string_view text) {
    const std::string_view rows = take_while(text, is_digit);
    take_while(text, is_blank);
    const std::string_view columns = take_while(text, is_digit);
    if (rows.empty() || columns.empty() || !text.empty()) return std::nullopt;

    Size size{INT64_MAX, INT64_MAX};
    std::from_chars(rows.data(), rows.data() + rows.size(), size.rows);
    std::from_chars(columns.data(), columns.data() + columns.size(), size.columns);
    return size;
}

bool is_ruler(std::string_view text) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != "1234567890"[index % 10]) return false;
    }
    return !text.empty();
}

bool is_example_number(std::string_view text) { return !take_while(text, is_digit).empty() && text == ")"; }

bool may_be_title(std::string_view text) {
    const std::string_view words = take_while(text, [](char c) { return is_letter(c) || c == ' '; });
    return text.empty() && std::count_if(words.begin(), words.end(), is_letter) >= 3;
}

std::string_view without_printed_answer(std::string_view line) {
    std::string_view rest = line;
    const auto drop_last = [&](auto test) {
        const std::size_t length = rest.size();
        while (!rest.empty() && test(rest.back())) rest.remove_suffix(1);
        return rest.size() < length;
    };
    drop_last(is_blank);
    if (!drop_last(is_digit)) return line;
    drop_last(is_blank);
    if (rest.size() < 2 || rest.substr(rest.size() - 2) != "->") return line;
    rest.remove_suffix(2);
    drop_last(is_blank);
    return rest;
}

// A map of one column is nearly all this function. Whatever it calls only rarely is kept out of line, or else
// a bundle would take a minute to compile.
[[gnu::flatten]] void LineParser::read_line() {
    line_ = without_printed_answer(input_.line());
    const std::string_view answer = input_.line().substr(line_.size());
    const std::string_view text = trimmed(line_);
    if (text.empty() && answer.empty()) return read_blank_line();
    blank_lines_ = 0;
    if (!text.empty() && is_digit(text[0])) {
        read_heading(text);
    } else if (!text.empty()) {
        read_row(text);
    }
    if (!answer.empty()) skip_printed_answer(trimmed(answer));
}

void LineParser::finish() {
    if (map_) end_map();
    if (!has_ended_a_map_ || heading_.is_given()) throw no_map_error(input_);
}

[[gnu::noinline]] void LineParser::read_blank_line() {
    if (++blank_lines_ > max_side) {
        throw InputError({input_.line_number(), 1},
                         "found more than 10^7 blank lines in a row, expected fewer");
    }
    if (options_.floor == Floor::dots) {
        if (map_) end_map();
    } else if (heading_.ruler_width == 0 && !has_seen_answer_) {
        if (!line_.empty()) return read_row(line_.substr(line_.size()));
        ++empty_lines_;
    }
}

[[gnu::noinline]] void LineParser::read_heading(std::string_view text) {
    const auto refuse = [&](const std::string& expected) {
        throw InputError(input_.position_of(text), mismatch(text, expected));
    };
    const std::optional<Size> size = parse_size_line(text);
    const bool is_number = is_example_number(text);
    if (!size && !is_number && !is_ruler(text))
        refuse("a row of the map, a size line (ROWS COLUMNS) or a ruler (1234...)");
    if (map_ && options_.floor == Floor::spaces) refuse("a row: with spaces for floor, a file is one map");
    if (map_) end_map();
    if (heading_.ruler_width != 0 || (size && heading_.size) || (is_number && heading_.is_given()))
        refuse("the first row of the map");

    empty_lines_ = 0;
    if (size) {
        if (size->rows == 0 || size->columns == 0) refuse("a size of one row and one column at least");
        check_limits(*size, input_.position_of(text));
        heading_.size = size;
    } else if (is_number) {
        heading_.is_numbered = true;
    } else {
        heading_.ruler_width = static_cast<std::int64_t>(text.size());
    }
}

[[gnu::noinline]] void LineParser::skip_printed_answer(std::string_view answer) {
    const bool follows_a_map = map_ || (has_ended_a_map_ && !heading_.is_given());
    if (!follows_a_map || has_seen_answer_)
        throw InputError(input_.position_of(answer), mismatch(answer, "a map before it"));
    has_seen_answer_ = true;
}

void LineParser::read_row(std::string_view text) {
    if (!map_ || has_seen_answer_) begin_map(text);
    std::string_view cells = text;
    bool is_title = false;
    if (heading_.ruler_width != 0) {
        cells = cells_after_label(text);
    } else {
        is_title = !has_seen_cells_ && warn_if_title(text);
        has_seen_cells_ = has_seen_cells_ || !text.empty();
        if (options_.floor == Floor::spaces) {
            if (empty_lines_ > 0) add_empty_rows();
            cells = line_;
        } else if (indent_of(text) != indent_) {
            refuse_indent(text);
        }
    }
    map_->add_row(cells, is_title && options_.floor == Floor::dots);
}

[[gnu::noinline]] void LineParser::begin_map(std::string_view text) {
    if (map_) throw InputError(input_.position_of(text), mismatch(text, "the map to end at its '->'"));
    has_seen_answer_ = false;
    map_.emplace(input_, options_, heading_, sink_);
    map_->offer_empty_rows_above(empty_lines_);
    empty_lines_ = 0;
    indent_ = indent_of(text);
}

[[gnu::noinline]] bool LineParser::warn_if_title(std::string_view text) {
    if (!may_be_title(text)) return false;
    if (diagnostics_ != nullptr)
        diagnostics_->warn(input_.position_of(text),
                           quote(text) + " may be a title, but is read as monsters");
    return true;
}

[[gnu::noinline]] void LineParser::add_empty_rows() {
    for (; empty_lines_ > 0; --empty_lines_) map_->add_row(line_.substr(0, 0));
}

std::string_view LineParser::indent_of(std::string_view text) const {
    return {line_.data(), static_cast<std::size_t>(text.data() - line_.data())};
}

[[gnu::noinline]] void LineParser::refuse_indent(std::string_view text) const {
    const auto describe = [](std::string_view blanks) {
        const bool has_tab = blanks.find('\t') != std::string_view::npos;
        return std::to_string(blanks.size()) + (has_tab ? " with a tab" : "");
    };
    throw InputError(input_.position_of(text), "found an indent of " + describe(indent_of(text)) +
                                                   ", expected " + describe(indent_) +
                                                   " like the map's first row");
}

[[gnu::noinline]] std::string_view LineParser::cells_after_label(std::string_view text) {
    constexpr std::int64_t letters = 26;
    if (map_->rows() == letters) {
        throw InputError(input_.position_of(text), "found a 27th labelled row, expected at most 26");
    }
    const auto label = static_cast<char>('a' + map_->rows());
    if (to_lower(text[0]) != label || (text.size() > 1 && text[1] != ' ')) {
        throw InputError(
            input_.position_of(text),
            "found " + quote(text) + " under a ruler, expected the label '" + label + "' and a space");
    }
    if (options_.floor == Floor::spaces) {
        text = line_.substr(static_cast<std::size_t>(text.data() - line_.data()));
    }
    return text.substr(std::min<std::size_t>(2, text.size()));
}

void LineParser::end_map() {
    map_->finish();
    map_.reset();
    heading_ = {};
    has_seen_cells_ = false;
    has_ended_a_map_ = true;
}

InputError no_map_error(const TextSource& input) {
    return {input.end_position(), "found no map before the end, expected rows of cells with one '@'"};
}

}  // namespace solverkit::rogue

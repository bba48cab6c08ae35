#include "solvers/rogue-gold/reading/line_parser.hpp"

#include "common/io/quote.hpp"
#include "solvers/rogue-gold/reading/line_forms.hpp"

namespace solverkit::rogue {

void LineParser::read_line() {
    const std::string_view text = trimmed(input_.line());
    if (text.empty() && options_.floor == Floor::dots) {
        if (map_) end_map();
    } else if (text.empty() && heading_.ruler_width != 0) {
        return;
    } else if (input_.line().empty()) {
        ++empty_lines_;
    } else if (!text.empty() && is_digit(text[0])) {
        read_heading(text);
    } else {
        read_row(text);
    }
}

void LineParser::finish() {
    if (map_) end_map();
    if (!has_ended_a_map_ || heading_.size || heading_.ruler_width != 0) throw no_map_error(input_);
}

void LineParser::read_heading(std::string_view text) {
    const auto refuse = [&](const std::string& expected) {
        throw InputError(input_.position_of(text), "found " + quote(text) + ", expected " + expected);
    };
    const std::optional<Size> size = parse_size_line(text);
    if (!size && !is_ruler(text)) refuse("a row of the map, a size line (ROWS COLUMNS) or a ruler (1234...)");
    if (map_ && options_.floor == Floor::spaces) refuse("a row: with spaces for floor, a file is one map");
    if (map_) end_map();
    if (heading_.ruler_width != 0 || (size && heading_.size)) refuse("the first row of the map");

    empty_lines_ = 0;
    if (size) {
        if (size->rows == 0 || size->columns == 0) refuse("a size of one row and one column at least");
        check_limits(*size, input_.position_of(text));
        heading_.size = size;
    } else {
        heading_.ruler_width = static_cast<std::int64_t>(text.size());
    }
}

void LineParser::read_row(std::string_view text) {
    if (!map_) {
        map_.emplace(input_, options_, heading_, sink_);
        map_->offer_empty_rows_above(empty_lines_);
        empty_lines_ = 0;
        indent_.assign(input_.line().data(), text.data());
    }
    if (heading_.ruler_width != 0) return map_->add_row(cells_after_label(text));

    const bool is_title = !has_seen_cells_ && may_be_title(text);
    has_seen_cells_ = has_seen_cells_ || !text.empty();
    if (is_title && diagnostics_ != nullptr) {
        diagnostics_->warn(input_.position_of(text),
                           quote(text) + " may be a title, but is read as monsters");
    }
    if (options_.floor == Floor::dots) {
        check_indent(text);
        map_->add_row(text, is_title);
    } else {
        for (; empty_lines_ > 0; --empty_lines_) map_->add_row(input_.line().substr(0, 0));
        map_->add_row(input_.line());
    }
}

void LineParser::check_indent(std::string_view text) {
    const std::string_view indent =
        input_.line().substr(0, static_cast<std::size_t>(text.data() - input_.line().data()));
    if (indent == indent_) return;
    const auto describe = [](std::string_view blanks) {
        const bool has_tab = blanks.find('\t') != std::string_view::npos;
        return std::to_string(blanks.size()) + (has_tab ? " with a tab" : "");
    };
    throw InputError(input_.position_of(text), "found an indent of " + describe(indent) + ", expected " +
                                                   describe(indent_) + " like the map's first row");
}

std::string_view LineParser::cells_after_label(std::string_view text) {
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
        text = input_.line().substr(static_cast<std::size_t>(text.data() - input_.line().data()));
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

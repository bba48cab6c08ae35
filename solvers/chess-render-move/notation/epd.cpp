#include "solvers/chess-render-move/notation/epd.hpp"

#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

/// The length of the string that opens the text, with both its quotes. In it `\"` is a quote, unless that
/// reading leaves the string with no proper end: programs also write `"C:\"`.
std::size_t string_length(std::string_view text) {
    std::size_t last = 1;
    while (last < text.size() && text[last] != '"') last += text[last] == '\\' ? 2U : 1U;
    const std::size_t next = last + 1;
    const bool ends_properly =
        next == text.size() || (next < text.size() && (is_blank(text[next]) || text[next] == ';'));
    if (!ends_properly) last = text.find('"', 1);
    if (last == std::string_view::npos) throw FenError(text, "its closing quote");
    return last + 1;
}

/// With no `;` on its line to vouch for it, a stray word or a list of moves must not pass for an operation.
bool is_surely_an_operation(std::string_view name, std::string_view operands) {
    constexpr std::array<std::string_view, 6> need_no_operand{"draw_accept", "draw_claim", "draw_offer",
                                                              "draw_reject", "noop",       "resign"};
    if (operands.empty())
        return std::find(need_no_operand.begin(), need_no_operand.end(), name) != need_no_operand.end();
    return operands[0] == '"' || (name != "moves" && !parse_san(name, Color::white));
}

}  // namespace

EpdOperations::EpdOperations(std::string_view text)
    : rest_(text),
      has_underscores_for_spaces_(text.substr(0, 1) == "_"),
      has_semicolon_(text.find(';') != std::string_view::npos) {}

std::optional<Tag> EpdOperations::next() {
    take_while(rest_, [this](char c) { return is_gap(c) || c == ';'; });
    if (rest_.empty() || rest_[0] == '#') return std::nullopt;
    const std::string_view name = take_while(rest_, [this](char c) { return !is_gap(c) && c != ';'; });
    const bool is_name = is_letter(name[0]) && std::all_of(name.begin(), name.end(), is_in_name);
    const std::string_view operands = is_name ? take_operands() : std::string_view();
    if (!is_name || (!has_semicolon_ && !is_surely_an_operation(name, operands)))
        throw FenError(name, "no more than six fields, or an EPD operation such as bm Nf3;");

    const bool is_lone_string = operands.substr(0, 1) == "\"" && string_length(operands) == operands.size();
    return Tag{name, is_lone_string ? operands.substr(1, operands.size() - 2) : operands};
}

bool EpdOperations::is_gap(char c) const { return is_blank(c) || (c == '_' && has_underscores_for_spaces_); }

/// They end at a `;` outside quotes. On a line with no `;`, a comment ends them too.
std::string_view EpdOperations::take_operands() {
    take_while(rest_, [this](char c) { return is_gap(c); });
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != ';') {
        if (!has_semicolon_ && rest_.substr(length, 3) == " # ") break;
        length += rest_[length] == '"' ? string_length(rest_.substr(length)) : 1;
    }
    const std::string_view operands = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return trimmed(operands);
}

}  // namespace solverkit::chess

#include "solvers/chess-render-move/notation/pgn_tag.hpp"

#include "common/ascii.hpp"

namespace solverkit::chess {
namespace {

/// Removes `[Name "` and returns the name. Returns no name if the text opens otherwise.
std::string_view take_opening(std::string_view& text) {
    if (!take(text, "[")) return {};
    take_while(text, is_blank);
    const std::string_view name =
        take_while(text, [](char c) { return !is_blank(c) && c != '"' && c != '[' && c != ']'; });
    take_while(text, is_blank);
    return take(text, "\"") ? name : std::string_view();
}

bool opens_something_else(std::string_view text) {
    take_while(text, is_blank);
    if (text.empty() || text[0] == '{' || text[0] == ';' || opens_tag(text)) return true;
    return !take_while(text, is_digit).empty() && take(text, ".");
}

}  // namespace

bool opens_tag(std::string_view text) { return !take_opening(text).empty(); }

std::optional<Tag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view name = take_opening(rest);
    if (name.empty()) return std::nullopt;

    const std::string_view body = rest;
    std::optional<Tag> tag;
    while (!rest.empty()) {
        const std::size_t length = body.size() - rest.size();
        if (tag && opens_tag(rest)) break;
        if (!take(rest, "\"")) {
            rest.remove_prefix(1);
            take_while(rest, [](char c) { return c != '"' && c != '['; });
            continue;
        }
        take_while(rest, is_blank);
        if (!take(rest, "]")) continue;
        tag = {name, body.substr(0, length)};
        text = rest;
        if (opens_something_else(rest)) break;
    }
    return tag;
}

}  // namespace solverkit::chess

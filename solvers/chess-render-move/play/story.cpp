#include "solvers/chess-render-move/play/story.hpp"

#include "common/io/encoding.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"

namespace solverkit::chess {
namespace {

/// A tag's value as safe UTF-8. Empty if it is missing or says that it is unknown.
std::string label(const Story& story, std::string_view name, std::size_t most_characters) {
    const std::string value = story.tags != nullptr ? story.tags->value_of(name) : "";
    std::string_view rest = trimmed(value);
    if (rest == "?" || rest == "*") return {};
    std::string text;
    for (; !rest.empty() && most_characters > 0; --most_characters) {
        const Character next = first_character(rest);
        append_utf8(text, next.code);
        rest.remove_prefix(next.bytes.size());
    }
    return escaped(text) + (rest.empty() ? "" : "…");
}

std::string whose_game(const Story& story, std::size_t name_length) {
    const std::string white = label(story, "White", name_length);
    const std::string black = label(story, "Black", name_length);
    const std::string result = label(story, "Result", 10);
    std::string text = label(story, "id", 2 * name_length);
    if (!white.empty() || !black.empty())
        text = (white.empty() ? "?" : white) + " - " + (black.empty() ? "?" : black);
    if (text.empty()) text = "Game " + std::to_string(story.game);
    return result.empty() ? text : text + ", " + result;
}

std::string how_it_stands(const Story& story, const State& state) {
    if (story.free_moves)
        return story.move.empty() ? "At the start"
                                  : "After " + std::to_string(*story.free_moves) + '.' + story.move;
    std::string next = name(state.turn) + " to move";
    if (story.status == Status::checkmate) next = name(state.turn) + " is checkmated";
    if (story.status == Status::stalemate) next = name(state.turn) + " is stalemated";
    if (story.move.empty()) return next;
    const std::string number = state.turn == Color::black ? std::to_string(state.move_number) + "."
                                                          : std::to_string(state.move_number - 1) + "...";
    return "After " + number + story.move + ", " + next;
}

/// Latin-1 becomes UTF-8. Controls are escaped, C1's too, since JSON is often read at a terminal.
void write_string(Output& out, std::string_view text) {
    std::string json = "\"";
    while (!text.empty()) {
        const Character next = first_character(text);
        text.remove_prefix(next.bytes.size());
        if (next.code < ' ' || (next.code >= 0x7f && next.code < 0xa0)) {
            constexpr std::string_view hex = "0123456789abcdef";
            json += {'\\', 'u', '0', '0', hex[next.code / 16], hex[next.code % 16]};
        } else {
            if (next.code == '"' || next.code == '\\') json += '\\';
            append_utf8(json, next.code);
        }
    }
    out << json << '"';
}

}  // namespace

bool is_in_captions(std::string_view tag_name) {
    return tag_name == "White" || tag_name == "Black" || tag_name == "Result" || tag_name == "id";
}

Caption caption_for(const Story& story, const State& state, std::size_t name_length) {
    return {whose_game(story, name_length), how_it_stands(story, state)};
}

void write_json(Output& out, const Story& story, const Setup& setup) {
    constexpr std::array<std::string_view, 4> statuses{"null", R"("check")", R"("checkmate")",
                                                       R"("stalemate")"};
    out << R"({"game":)" << story.game << R"(,"ply":)" << story.ply << R"(,"move":)"
        << (story.move.empty() ? "null" : '"' + story.move + '"') << R"(,"fen":")";
    write_fen_fields(out, setup);
    out << R"(","status":)" << statuses[static_cast<std::size_t>(story.status)] << R"(,"tags":{)";
    for (std::size_t index = 0; story.tags != nullptr && index < story.tags->size(); ++index) {
        if (index > 0) out << ',';
        write_string(out, (*story.tags)[index].name);
        out << ':';
        write_string(out, unescaped((*story.tags)[index].value));
    }
    out << "}}\n";
}

}  // namespace solverkit::chess

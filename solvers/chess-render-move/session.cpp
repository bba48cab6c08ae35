#include "solvers/chess-render-move/session.hpp"

#include "solvers/chess-render-move/notation/words.hpp"
#include "solvers/chess-render-move/play/players.hpp"

namespace solverkit::chess {
namespace {

Input input_by_name(std::string_view file) {
    const std::string_view suffix = file.substr(file.size() - std::min<std::size_t>(file.size(), 4));
    if (equal_ignoring_case(suffix, ".pgn")) return Input::pgn;
    return equal_ignoring_case(suffix, ".fen") || equal_ignoring_case(suffix, ".epd") ? Input::fen
                                                                                      : Input::automatic;
}

/// Leaves the first line unread that is neither blank nor a `#` comment.
Input input_by_first_line(TextSource& input) {
    while (input.next_line()) {
        std::string_view line = trimmed(input.line());
        if (line.empty() || line[0] == '#') continue;
        input.unread_line();
        if (opens_pgn(line)) return Input::pgn;
        const std::string_view word = take_while(line, [](char c) { return !is_blank(c) && c != '#'; });
        return std::count(word.begin(), word.end(), '/') == 7 ? Input::fen : Input::moves;
    }
    return Input::moves;
}

}  // namespace

bool opens_pgn(std::string_view line) {
    line = trimmed(line);
    if (take(line, "[") || take(line, "{") || take(line, "%") || take(line, ";")) return true;
    return !take_while(line, is_digit).empty() && (take(line, ".") || take(line, "…"));
}

bool Session::owes_a_greeting() const {
    const bool draws_at_once = Display::style_of(settings_.format).medium == Medium::text_board;
    const bool shows_all = !settings_.game && !settings_.ply && !settings_.final_only;
    return settings_.input == Input::automatic && draws_at_once && shows_all && !settings_.caption;
}

void Session::greet(const Streams& streams) { display_.show_start_early(streams); }

void Session::answer(const Streams& streams) {
    display_.begin_file();
    Input input = settings_.input;
    if (input == Input::automatic) input = input_by_name(streams.diagnostics.file());
    if (input == Input::automatic) input = input_by_first_line(streams.input);
    if (input == Input::fen) return play_positions(streams, settings_, display_);
    (input == Input::pgn ? play_pgn : play_commands)(streams, settings_, display_);
}

}  // namespace solverkit::chess

#include "solvers/chess-render-move/session.hpp"

#include "solvers/chess-render-move/notation/letter_case.hpp"
#include "solvers/chess-render-move/notation/pgn_lexer.hpp"
#include "solvers/chess-render-move/play/command_play.hpp"
#include "solvers/chess-render-move/play/pgn_play.hpp"

namespace solverkit::chess {
namespace {

bool is_named_pgn(std::string_view file) {
    constexpr std::string_view suffix = ".pgn";
    return file.size() >= suffix.size() &&
           equal_ignoring_case(file.substr(file.size() - suffix.size()), suffix);
}

/// Leaves the first line with any text unread.
bool reads_as_pgn(TextSource& input) {
    while (input.next_line()) {
        if (trimmed(input.line()).empty()) continue;
        const bool is_pgn = opens_pgn(input.line());
        input.hold();
        input.rewind();
        input.release();
        return is_pgn;
    }
    return false;
}

}  // namespace

bool Session::owes_a_greeting() const {
    const bool draws_at_once = settings_.format == Format::ascii || settings_.format == Format::unicode;
    const bool shows_all = !settings_.game && !settings_.ply && !settings_.final_only;
    return settings_.input == Input::automatic && draws_at_once && shows_all;
}

void Session::greet(const Streams& streams) {
    if (!is_named_pgn(streams.diagnostics.file())) display_.show_start_early(streams);
}

void Session::answer(const Streams& streams) {
    const bool is_pgn = settings_.input == Input::automatic
                            ? is_named_pgn(streams.diagnostics.file()) || reads_as_pgn(streams.input)
                            : settings_.input == Input::pgn;
    (is_pgn ? play_pgn : play_commands)(streams, settings_, display_);
}

}  // namespace solverkit::chess

#include <utility>

#include "solvers/chess-render-move/laws/history.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/play/free_play.hpp"
#include "solvers/chess-render-move/play/players.hpp"

namespace solverkit::chess {
namespace {

/// Each gives the reason why a command will change nothing, or an empty text if it will.
std::string why_ignored(const FreeGame& game, const Command& command) {
    if (!command.move) return game.last_move().is_null() ? "there is no move to take back" : "";
    const Move move = *command.move;
    const Piece moved = game.placement()[move.from];
    const Piece met = game.placement()[move.to];
    if (!moved) return move.from.name() + " is empty";
    if (move.is_null()) return "the piece is there already";
    return met && met.color() == moved.color() ? move.to.name() + " has a piece of the same colour" : "";
}

std::string why_ignored(const History& history, const Command& command) {
    return !command.move && history.last_move().is_null() ? "there is no move to take back" : "";
}

/// Obeys the commands of one file, on a FreeGame or a legal History.
template <typename Board>
class CommandPlayer {
public:
    CommandPlayer(const Streams& streams, const Settings& settings, Display& display, Board board)
        : streams_(streams), settings_(settings), display_(display), board_(std::move(board)) {}

    void play() {
        if (shows_ply(settings_, 0)) show(board_);
        for_each_line(streams_, [&](std::string_view rest) {
            while (obey_next(rest)) {
                if (shows_ply(settings_, ++ply_)) show(board_);
                if (!note_.empty()) streams_.diagnostics.say(std::exchange(note_, {}));
                if (is_past_last_ply()) board_.forget_history();
            }
        });
        if (settings_.final_only) show(board_);
        if (const std::string fault = missing_ply(settings_, ply_); !fault.empty())
            throw InputError(streams_.input.end_position(), fault);
    }

private:
    static constexpr bool is_legal = std::is_same_v<Board, History>;

    [[nodiscard]] bool is_past_last_ply() const { return ply_ >= last_ply_; }

    /// False at the end of the line.
    bool obey_next(std::string_view& rest) {
        if constexpr (is_legal) {
            if (const std::string_view san = take_san(rest); !san.empty()) {
                play_legally(san, [&] { return resolve_word(san); });
                return true;
            }
        }
        const std::optional<Command> command = next_command(rest);
        if (!command) return false;
        has_lost_track_ = has_lost_track_ || (!command->move && is_past_last_ply());
        if (has_lost_track_) return true;
        if (streams_.diagnostics.is_typed()) {
            const std::string reason = why_ignored(board_, *command);
            if (!reason.empty()) note_ = quote(command->text) + " is ignored: " + reason + '.';
        }
        obey(board_, *command);
        return true;
    }

    /// Whoever writes SAN in free play needs to hear of --legal.
    std::optional<Command> next_command(std::string_view& rest) const {
        std::string_view start = rest;
        try {
            return take_command(streams_.input, rest);
        } catch (const InputError& error) {
            const std::string_view word = take_san(start);
            if (is_legal || !is_san(settings_.letters.spell(word))) throw;
            throw InputError(error.position(),
                             error.what() + (" (SAN such as " + quote(word) + " needs --legal)"));
        }
    }

    void obey(FreeGame& game, const Command& command) { play_freely(game, command, streams_); }

    void obey(History& history, const Command& command) {
        if (!command.move) return void(history.undo());
        const Move move = *command.move;
        const Kind promotion = reaches_promotion(history.position().placement()[move.from], move.to)
                                   ? move.promotion
                                   : Kind::none;
        play_legally(command.text, [&] {
            return resolve(history.position(), {Kind::none, bit(move.from), move.to, promotion});
        });
        if (promotion != move.promotion) warn_of_idle_promotion(streams_, command);
    }

    /// Null moves belong to PGN alone.
    [[nodiscard]] Move resolve_word(std::string_view word) const {
        const std::string spelling = settings_.letters.spell(word);
        if (!is_san(spelling))
            throw ChessError("is no move" + code_point_note(word) +
                             ": expected undo, or one such as Nf3, O-O or B1 C3");
        return has_lost_track_ ? Move{} : resolve_san(board_.position(), spelling);
    }

    template <typename Resolve>
    void play_legally(std::string_view text, const Resolve& resolve_move) {
        try {
            const Move move = resolve_move();
            if (!has_lost_track_) board_.play(move);
        } catch (const ChessError& error) {
            throw InputError(streams_.input.position_of(text), quote(text) + ' ' + error.what());
        }
    }

    void show(const FreeGame& game) { display_.show(streams_, game, {1, ply_}); }

    void show(const History& history) {
        Story story{1, ply_};
        if (display_.tells_stories() && !history.last_move().is_null())
            story.move = to_san(history.before_last_move(), history.last_move());
        display_.show(streams_, history.position(), history.last_move(), std::move(story));
    }

    const Streams& streams_;
    const Settings& settings_;
    Display& display_;
    Board board_;
    std::string note_;  // For a person. It follows the board, which would push it off the screen.
    std::int64_t ply_ = 0;
    std::int64_t last_ply_ = last_ply_shown(settings_);
    // An undo came after the history was dropped, so only the syntax is checked.
    bool has_lost_track_ = false;
};

}  // namespace

void play_commands(const Streams& streams, const Settings& settings, Display& display) {
    if (shows_game(settings, 1) && settings.legal) {
        CommandPlayer(streams, settings, display, History(Position(settings.start))).play();
    } else if (shows_game(settings, 1)) {
        CommandPlayer(streams, settings, display, FreeGame(settings.start.placement)).play();
    }
    if (const std::string fault = missing_game(settings, 1); !fault.empty()) throw InputError({1, 1}, fault);
}

}  // namespace solverkit::chess

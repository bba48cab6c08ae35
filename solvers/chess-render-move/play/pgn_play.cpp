#include "solvers/chess-render-move/play/players.hpp"

#include <utility>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/notation/pgn.hpp"
#include "solvers/chess-render-move/notation/san.hpp"
#include "solvers/chess-render-move/notation/words.hpp"
#include "solvers/chess-render-move/play/settings.hpp"

namespace solverkit::chess {
namespace {

bool is_ordinary_chess(std::string_view variant) {
    constexpr std::array names{"Standard", "Chess", "Classical", "Regular", "normal", "From Position"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return equal_ignoring_case(variant, name); });
}

/// How far a game has come, from the start of move 0.
std::int64_t half_moves_in(const Position& position) {
    return 2 * position.state().move_number + (position.turn() == Color::black ? 1 : 0);
}

/// Plays the games that the reader finds, and shows the positions that are wanted.
class PgnPlayer final : public PgnVisitor {
public:
    PgnPlayer(const Streams& streams, const Settings& settings, Display& display)
        : streams_(streams), settings_(settings), display_(display) {}

    void on_game_start(const PgnGame& game) override {
        game_ = &game;
        game_number_ = game.number;
        is_playing_ = shows_game(settings_, game.number);
        fen_.reset();
        variant_.reset();
        latin1_tag_.reset();
        last_move_ = {};
    }

    void on_tag(const Tag& tag) override {
        numbering_ = {};
        if (equal_ignoring_case(tag.name, "FEN")) keep(tag, fen_);
        if (equal_ignoring_case(tag.name, "Variant")) keep(tag, variant_);
        if (tells_stories_ && !latin1_tag_ && display_.prints_as_latin1(tag))
            latin1_tag_ = position_of(tag.value);
    }

    void on_tags_end() override {
        if (is_playing_ && variant_ && !is_ordinary_chess(variant_->value)) {
            refuse_game(variant_->position,
                        "found the variant " + quote(variant_->value) + ", expected standard chess");
        }
        try {
            if (is_playing_) position_ = Position(fen_ ? parse_fen(fen_->value) : settings_.start);
        } catch (const ChessError& error) {
            refuse_game(fen_ ? fen_->position : TextPosition{game_->first_line, 1},
                        (fen_ ? "FEN tag: " : "--fen: ") + std::string(error.what()));
        }
        first_move_number_ = position_.state().move_number;
        half_moves_at_start_ = half_moves_in(position_);
        if (is_playing_ && shows_ply(settings_, 0)) show();
    }

    void on_number(std::string_view written, std::int64_t number, bool has_ellipsis) override {
        if (!is_among_moves()) {
            // The game's start is not known until its first move.
            if (!numbering_.first) numbering_.first = number;
            if (number != *numbering_.first) warn_of_number(written, number, has_ellipsis, *numbering_.first);
            return;
        }
        if (!is_playing_) return;
        const std::int64_t moves = position_.state().move_number - first_move_number_;
        if (!numbering_.first) numbering_.first = number - moves;
        const bool is_wrong_side = has_ellipsis && position_.turn() == Color::white;
        if (number == *numbering_.first + moves && !is_wrong_side) return;
        warn_of_number(written, number, has_ellipsis, *numbering_.first + moves);
    }

    void on_move_after_novelty(std::string_view written, std::string_view spelling,
                               const std::string& joined) override {
        const auto origins_of = [&](std::string_view move) {
            const std::optional<Intent> intent = parse_san(move, position_.turn());
            return intent ? legal_origins(position_, *intent) : 0;
        };
        if (!is_playing_ || origins_of(joined) == 0 || origins_of(joined) == origins_of(spelling))
            return on_move(written, spelling);
        on_fault(position_of(written), numbered(written) + " is ambiguous after a lone 'N': write N" +
                                           std::string(spelling) + " for the " +
                                           name(kind_of_letter(joined[0])) + ", or TN to mark a novelty");
    }

    // With all but the rare paths inlined, a move stays in registers from its text to the board.
    [[gnu::flatten]] void on_move(std::string_view written, std::string_view spelling) override {
        if (!is_playing_) return;
        if (tells_stories_) before_last_move_ = position_;
        const Move move = play_usual_san(position_, spelling);
        if (!move.is_null()) {
            last_move_ = move;
        } else if (!play_unusual_move(written, spelling)) {
            return;
        }
        if (shows_ply(settings_, ply())) show();
    }

    void on_result() override { numbering_ = {}; }

    void on_game_end() override {
        if (is_playing_ && settings_.final_only) show();
        if (const std::string fault = missing_ply(settings_, ply()); is_playing_ && !fault.empty())
            refuse_game({game_->first_line, 1}, fault);
        game_ = nullptr;
        is_playing_ = false;
    }

    [[gnu::noinline]] void on_warning(TextPosition position, const std::string& message) override {
        if (wants_more()) streams_.diagnostics.warn(position, message);
    }

    [[gnu::noinline]] void on_fault(TextPosition position, const std::string& message) override {
        if (streams_.diagnostics.is_typed()) return streams_.diagnostics.forgive({position, message});
        if (game_ == nullptr && wants_more()) {
            if (game_before_faulty_gap_ != game_number_) streams_.diagnostics.fail({position, message});
            game_before_faulty_gap_ = game_number_;
            return;
        }
        if (is_playing_) streams_.diagnostics.fail({position, in_game(message)});
        is_playing_ = false;
    }

    [[nodiscard]] bool wants_more() const override { return is_playing_ || game_number_ < last_game_; }

    void finish() const {
        if (const std::string fault = missing_game(settings_, game_number_); !fault.empty()) {
            throw InputError(streams_.input.end_position(), fault);
        }
    }

private:
    /// A tag that decides how the game is played. It is obeyed at the first move, since a later one may
    /// replace it.
    struct Rule {
        std::string value;
        TextPosition position;
    };

    struct Numbering {
        std::optional<std::int64_t> first;  ///< The number of the game's first move.
        bool has_warned = false;
    };

    [[nodiscard]] bool is_among_moves() const { return game_ != nullptr && game_->is_past_its_tags; }
    [[nodiscard]] std::int64_t ply() const { return half_moves_in(position_) - half_moves_at_start_; }

    [[nodiscard]] std::string in_game(const std::string& message) const {
        return "game " + std::to_string(game_number_) + ": " + message;
    }

    [[gnu::noinline]] bool play_unusual_move(std::string_view written, std::string_view spelling) {
        try {
            last_move_ = resolve_san(position_, spelling);
        } catch (const ChessError& error) {
            on_fault(position_of(written), numbered(written) + ' ' + error.what());
            return false;
        }
        position_.play(last_move_);
        return true;
    }

    [[gnu::noinline]] void warn_of_number(std::string_view written, std::int64_t number, bool has_ellipsis,
                                          std::int64_t due) {
        if (std::exchange(numbering_.has_warned, true)) return;
        const std::string whose = is_among_moves() ? name(position_.turn()) + "'s " : "";
        const std::int64_t game = game_ != nullptr ? game_number_ : game_number_ + 1;
        on_warning(position_of(written), "game " + std::to_string(game) + ": found the move number " +
                                             std::to_string(number) + (has_ellipsis ? "..." : ".") +
                                             " where " + whose + "move " + std::to_string(due) + " is due");
    }

    void keep(const Tag& tag, std::optional<Rule>& rule) {
        const std::string_view value = trimmed(tag.value);
        if (is_playing_ && rule && rule->value != value) {
            on_warning(position_of(tag.value), in_game("this " + quote(tag.name) + " tag replaces another"));
        }
        rule = {std::string(value), position_of(tag.value)};
    }

    /// For the faults that even a person at a terminal cannot play on from.
    void refuse_game(TextPosition position, const std::string& message) {
        on_fault(position, message);
        is_playing_ = false;
    }

    /// `14...Nd7`, or `14...'text'` if it needs care.
    [[nodiscard]] std::string numbered(std::string_view written) const {
        const std::string quoted = quote(written);
        const bool is_plain = quoted.size() == written.size() + 2;
        return std::to_string(position_.state().move_number) +
               (position_.turn() == Color::white ? "." : "...") +
               (is_plain ? quoted.substr(1, written.size()) : quoted);
    }

    [[nodiscard]] TextPosition position_of(std::string_view part) const {
        return streams_.input.position_of(part);
    }

    [[gnu::noinline]] void show() {
        Story story{game_number_, ply(), &game_->tags};
        story.latin1_tag = latin1_tag_;
        if (tells_stories_ && ply() > 0) story.move = to_san(before_last_move_, last_move_);
        display_.show(streams_, position_, last_move_, std::move(story));
    }

    const Streams& streams_;
    const Settings& settings_;
    Display& display_;
    bool tells_stories_ = display_.tells_stories();
    std::int64_t last_game_ = last_game_shown(settings_);
    const PgnGame* game_ = nullptr;  // None between games.
    std::int64_t game_number_ = 0;   // Between games, of the last one.
    bool is_playing_ = false;        // The current game is wanted, and has had no fault.
    // Like a game, the text after one gets only one message.
    std::optional<std::int64_t> game_before_faulty_gap_;
    std::optional<Rule> fen_;
    std::optional<Rule> variant_;
    std::optional<TextPosition> latin1_tag_;
    Numbering numbering_;
    std::int64_t first_move_number_ = 1;  // As the position counts.
    std::int64_t half_moves_at_start_ = 0;
    Position position_;
    Position before_last_move_;
    Move last_move_;
};

}  // namespace

void play_pgn(const Streams& streams, const Settings& settings, Display& display) {
    PgnPlayer player(streams, settings, display);
    read_pgn(streams.input, player, settings.letters);
    player.finish();
}

}  // namespace solverkit::chess

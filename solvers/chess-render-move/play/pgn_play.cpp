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

class PgnPlayer final : public PgnVisitor {
public:
    PgnPlayer(const Streams& streams, const Settings& settings, Display& display)
        : streams_(streams), settings_(settings), display_(display) {}

    void on_tag(const Tag& tag) override {
        const std::size_t earlier = stage_ == Stage::tags ? tags_.index_of(tag.name) : tags_.size();
        const bool is_repeated = earlier < tags_.size();
        if (stage_ == Stage::moves || (is_repeated && (earlier == 0 || follows_blank_line_))) end_game();
        if (stage_ == Stage::between_games) open_game();
        follows_blank_line_ = false;
        numbering_ = {};
        if (!tags_.set({tag.name, tells_stories_ ? tag.value : ""})) {
            throw InputError(position_of(tag.name),
                             "found more than 1000 tags or 32 MiB of them in one game, expected fewer");
        }
        if (equal_ignoring_case(tag.name, "FEN")) keep(tag, fen_);
        if (equal_ignoring_case(tag.name, "Variant")) keep(tag, variant_);
    }

    void on_blank_line() override { follows_blank_line_ = true; }

    void on_number(std::string_view written, std::int64_t number, bool has_ellipsis) override {
        if (stage_ != Stage::moves) {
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

    // With all but the rare paths inlined, a move stays in registers from its text to the board.
    [[gnu::flatten]] void on_move(std::string_view written, std::string_view spelling) override {
        if (stage_ != Stage::moves) begin_moves();
        if (!is_playing_) return;
        if (tells_stories_) before_last_move_ = position_;
        const Move move = play_usual_san(position_, spelling);
        if (!move.is_null()) {
            last_move_ = move;
        } else if (!play_unusual_move(written, spelling)) {
            return;
        }
        if (shows_ply(settings_, ++ply_)) show();
    }

    void on_result() override {
        // A result straight after another is the same one written twice.
        if (games_ == 0) open_game();
        end_game();
    }

    [[gnu::noinline]] void on_warning(TextPosition position, const std::string& message) override {
        if (wants_more()) streams_.diagnostics.warn(position, message);
    }

    [[gnu::noinline]] void on_fault(TextPosition position, const std::string& message) override {
        if (streams_.diagnostics.is_typed()) return streams_.diagnostics.forgive({position, message});
        if (stage_ == Stage::between_games && wants_more()) {
            if (last_faulty_gap_ != games_) streams_.diagnostics.fail({position, message});
            last_faulty_gap_ = games_;
            return;
        }
        if (is_playing_)
            streams_.diagnostics.fail({position, "game " + std::to_string(games_) + ": " + message});
        is_playing_ = false;
    }

    [[nodiscard]] bool wants_more() const override {
        return !settings_.game || games_ < *settings_.game || is_playing_;
    }

    void finish() {
        end_game();
        if (const std::string fault = missing_game(settings_, games_); !fault.empty()) {
            throw InputError(streams_.input.end_position(), fault);
        }
    }

private:
    enum class Stage { between_games, tags, moves };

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
        const std::string whose = stage_ == Stage::moves ? name(position_.turn()) + "'s " : "";
        const std::int64_t game = games_ + (stage_ == Stage::between_games ? 1 : 0);
        on_warning(position_of(written), "game " + std::to_string(game) + ": found the move number " +
                                             std::to_string(number) + (has_ellipsis ? "..." : ".") +
                                             " where " + whose + "move " + std::to_string(due) + " is due");
    }

    void open_game() {
        ++games_;
        stage_ = Stage::tags;
        is_playing_ = shows_game(settings_, games_);
        first_line_ = streams_.input.line_number();
        fen_.reset();
        variant_.reset();
        ply_ = 0;
        last_move_ = {};
    }

    void keep(const Tag& tag, std::optional<Rule>& rule) {
        const std::string_view value = trimmed(tag.value);
        if (is_playing_ && rule && rule->value != value) {
            on_warning(position_of(tag.value), "game " + std::to_string(games_) + ": this " +
                                                   quote(tag.name) + " tag replaces another");
        }
        rule = {std::string(value), position_of(tag.value)};
    }

    [[gnu::noinline]] void begin_moves() {
        if (stage_ == Stage::between_games) open_game();
        stage_ = Stage::moves;
        if (is_playing_ && variant_ && !is_ordinary_chess(variant_->value)) {
            refuse_game(variant_->position,
                        "found the variant " + quote(variant_->value) + ", expected standard chess");
        }
        try {
            if (is_playing_) position_ = Position(fen_ ? parse_fen(fen_->value) : settings_.start);
        } catch (const ChessError& error) {
            refuse_game(fen_ ? fen_->position : TextPosition{first_line_, 1},
                        (fen_ ? "FEN tag: " : "--fen: ") + std::string(error.what()));
        }
        first_move_number_ = position_.state().move_number;
        if (is_playing_ && shows_ply(settings_, 0)) show();
    }

    void end_game() {
        if (stage_ == Stage::tags) begin_moves();
        if (is_playing_ && settings_.final_only) show();
        if (const std::string fault = missing_ply(settings_, ply_); is_playing_ && !fault.empty()) {
            refuse_game({first_line_, 1}, fault);
        }
        stage_ = Stage::between_games;
        is_playing_ = false;
        tags_.clear();
        numbering_ = {};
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
        Story story{games_, ply_, &tags_};
        if (tells_stories_ && ply_ > 0) story.move = to_san(before_last_move_, last_move_);
        display_.show(streams_, position_, last_move_, std::move(story));
    }

    const Streams& streams_;
    const Settings& settings_;
    Display& display_;
    bool tells_stories_ = display_.tells_stories();
    Stage stage_ = Stage::between_games;
    std::int64_t games_ = 0;
    std::int64_t last_faulty_gap_ = -1;  // Like a game, the text after one gets only one message.
    bool is_playing_ = false;            // The current game is wanted, and has had no fault.
    std::int64_t first_line_ = 0;
    Tags tags_;
    bool follows_blank_line_ = false;
    std::optional<Rule> fen_, variant_;
    Numbering numbering_;
    std::int64_t first_move_number_ = 1;  // As the position counts.
    Position position_, before_last_move_;
    Move last_move_;
    std::int64_t ply_ = 0;
};

}  // namespace

void play_pgn(const Streams& streams, const Settings& settings, Display& display) {
    PgnPlayer player(streams, settings, display);
    read_pgn(streams.input, player, settings.letters);
    player.finish();
}

}  // namespace solverkit::chess

#include "solvers/chess-render-move/play/pgn_play.hpp"

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/fen.hpp"
#include "solvers/chess-render-move/notation/letter_case.hpp"
#include "solvers/chess-render-move/notation/pgn_lexer.hpp"
#include "solvers/chess-render-move/notation/referee.hpp"
#include "solvers/chess-render-move/play/selection.hpp"

namespace solverkit::chess {
namespace {

constexpr std::size_t max_tags = 1000;

bool is_ordinary_chess(std::string_view variant) {
    return equal_ignoring_case(variant, "Standard") || equal_ignoring_case(variant, "normal") ||
           equal_ignoring_case(variant, "From Position");
}

class PgnPlayer final : public PgnVisitor {
public:
    PgnPlayer(const Streams& streams, const Settings& settings, Display& display)
        : streams_(streams), settings_(settings), display_(display) {}

    void on_tag(const Tag& tag) override {
        const bool is_repeated =
            std::find(tag_names_.begin(), tag_names_.end(), tag.name) != tag_names_.end();
        if (stage_ == Stage::moves || is_repeated) end_game();
        if (stage_ == Stage::between_games) open_game();
        if (tag_names_.size() == max_tags) {
            throw InputError(position_of(tag.name), "found more than 1000 tags in one game, expected fewer");
        }
        tag_names_.emplace_back(tag.name);
        if (is_playing_) obey(tag);
    }

    // With all but the rare paths inlined, a move stays in registers from its text to the board.
    [[gnu::flatten]] void on_move(std::string_view written, std::string_view spelling) override {
        if (stage_ != Stage::moves) begin_moves();
        if (!is_playing_) return;
        try {
            last_move_ = resolve_san(position_, spelling);
        } catch (const ChessError& error) {
            return on_fault(position_of(written), numbered(written) + ' ' + error.what());
        }
        position_.play(last_move_);
        if (shows_ply(settings_, ++ply_)) show();
    }

    void on_result() override {
        // A result straight after another is the same one written twice.
        if (games_ == 0) open_game();
        end_game();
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

    void open_game() {
        ++games_;
        stage_ = Stage::tags;
        is_playing_ = settings_.game.value_or(games_) == games_;
        first_line_ = streams_.input.line_number();
        has_fen_tag_ = false;
        ply_ = 0;
        last_move_ = {};
    }

    void obey(const Tag& tag) {
        if (equal_ignoring_case(tag.name, "Variant") && !is_ordinary_chess(trimmed(tag.value))) {
            refuse_game(position_of(tag.value),
                        "found the variant " + quote(tag.value) + ", expected standard chess");
        } else if (equal_ignoring_case(tag.name, "FEN")) {
            has_fen_tag_ = true;
            try {
                position_ = Position(parse_fen(tag.value));
            } catch (const ChessError& error) {
                refuse_game(position_of(tag.value), std::string("FEN tag: ") + error.what());
            }
        }
    }

    [[gnu::noinline]] void begin_moves() {
        if (stage_ == Stage::between_games) open_game();
        stage_ = Stage::moves;
        try {
            if (is_playing_ && !has_fen_tag_) position_ = Position(settings_.start);
        } catch (const ChessError& error) {
            refuse_game({first_line_, 1}, std::string("--fen: ") + error.what());
        }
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
        tag_names_.clear();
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
    [[gnu::noinline]] void show() { display_.show(streams_, position_, last_move_); }

    const Streams& streams_;
    const Settings& settings_;
    Display& display_;
    Stage stage_ = Stage::between_games;
    std::int64_t games_ = 0;
    std::int64_t last_faulty_gap_ = -1;  // Like a game, the text after one gets only one message.
    bool is_playing_ = false;            // The current game is wanted, and has had no fault.
    std::int64_t first_line_ = 0;
    std::vector<std::string> tag_names_;
    bool has_fen_tag_ = false;
    Position position_;
    Move last_move_;
    std::int64_t ply_ = 0;
};

}  // namespace

void play_pgn(const Streams& streams, const Settings& settings, Display& display) {
    PgnPlayer player(streams, settings, display);
    read_pgn(streams.input, player);
    player.finish();
}

}  // namespace solverkit::chess

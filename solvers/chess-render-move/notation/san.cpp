#include "solvers/chess-render-move/notation/san.hpp"

#include <cstdlib>

#include "common/io/quote.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

/// Removes the last character if it passes the test, and returns it. Returns 0 if not.
template <typename Test>
char take_last(std::string_view& text, Test test) {
    if (text.empty() || !test(text.back())) return 0;
    const char last = text.back();
    text.remove_suffix(1);
    return last;
}

constexpr bool is_mark(char c) {
    return c == '+' || c == '#' || c == '!' || c == '?' || c == '=' || c == '-' || c == '/';
}

constexpr bool is_capture_sign(char c) { return c == 'x' || c == ':' || c == 'X'; }

std::optional<Intent> parse_castling(std::string_view text, Color mover) {
    int noughts = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0') {
            ++noughts;
        } else if (c != '-') {
            return std::nullopt;
        }
    }
    if (noughts != 2 && noughts != 3) return std::nullopt;
    return Intent{Kind::king, bit(king_home(mover)), {noughts == 2 ? 6 : 2, home_rank(mover)}};
}

std::optional<Intent> parse_iccf(std::string_view text) {
    const std::optional<Square> from = take_square(text);
    take(text, "-");
    const std::optional<Square> to = take_square(text);
    const Kind promotion = text.size() == 1 ? promotion_of_digit(text[0]) : Kind::none;
    if (!from || !to || (!text.empty() && promotion == Kind::none)) return std::nullopt;
    return Intent{Kind::none, bit(*from), *to, promotion};
}

/// Removes `Q`, `=Q`, `/Q`, `(Q)` or `ep` from the end.
Kind take_promotion(std::string_view& text) {
    if (text.size() > 2 && text.substr(text.size() - 2) == "ep") text.remove_suffix(2);
    take_last(text, [](char c) { return c == ')'; });
    const char letter = take_last(text, [](char c) { return is_promotion_choice(kind_of_letter(c)); });
    if (letter != 0) take_last(text, [](char c) { return c == '=' || c == '/' || c == '('; });
    return kind_of_letter(letter);
}

/// Read from the end, where the target stands, because all that comes before it is optional.
std::optional<Intent> parse_algebraic(std::string_view text) {
    Intent intent;
    if (!is_rank_digit(text.back())) intent.promotion = take_promotion(text);
    const char to_rank = take_last(text, is_rank_digit);
    const char to_file = take_last(text, is_file_letter);
    if (to_rank == 0 || to_file == 0) return std::nullopt;
    intent.to = {to_file - 'a', to_rank - '1'};

    const char link = take_last(text, [](char c) { return is_capture_sign(c) || c == '-'; });
    const char rank = take_last(text, is_rank_digit);
    const char file = take_last(text, is_file_letter);  // So a small b is a file, never a bishop.
    if (rank != 0) intent.origins &= rank_squares(rank - '1');
    if (file != 0) intent.origins &= file_squares(file - 'a');
    if (!text.empty()) {
        intent.kind = kind_of_letter(text[0]);
        if (text.size() > 1 || intent.kind == Kind::none) return std::nullopt;
    } else if (rank == 0 || file == 0) {
        if (file == 0 && (rank != 0 || link != 0)) return std::nullopt;
        intent.kind = Kind::pawn;
    }
    if (intent.kind == Kind::pawn && file == 0 && link == 0) intent.origins &= file_squares(intent.to.file());
    return intent;
}

/// What a character says of a move: the kind if it comes first, and the squares if it is part of the origin.
struct Hint {
    Kind kind = Kind::none;
    Bits squares = 0;
};

constexpr std::array<Hint, 256> hints = [] {
    std::array<Hint, 256> table{};
    for (std::uint8_t line = 0; line < 8; ++line) {
        table[std::size_t{'a'} + line] = {Kind::pawn, file_squares(line)};
        table[std::size_t{'1'} + line].squares = rank_squares(line);
    }
    for (const char letter : std::string_view("KQRBN"))
        table[static_cast<unsigned char>(letter)].kind = kind_of_letter(letter);
    return table;
}();

constexpr std::string_view without_marks(std::string_view text) {
    while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
    return text;
}

/// A last `N` marks a novelty wherever it cannot be a promotion.
std::string_view without_novelty(std::string_view text) {
    if (text.size() < 3) return text;
    const char before = text[text.size() - 2];
    if (before == 'T') return without_marks(text.substr(0, text.size() - 2));
    const bool is_pawn_move = is_file_letter(text[0]) || text[0] == 'P';
    const bool may_promote =
        before == '=' || before == '/' || (is_pawn_move && (before == '1' || before == '8'));
    return may_promote ? text : without_marks(text.substr(0, text.size() - 1));
}

/// The SAN of a move that is not castling, with as much of its origin as tells it from the other origins.
std::string distinct_san(const Position& position, Square from, Bits origins, Square to) {
    const Kind kind = position.placement()[from].kind();
    std::string origin = from.name();
    if (kind == Kind::pawn) return (from.file() == to.file() ? "" : origin.substr(0, 1) + 'x') + to.name();
    const Bits others = origins & ~bit(from);
    if (others == 0) {
        origin.clear();
    } else if ((others & file_squares(from.file())) == 0) {
        origin.pop_back();
    } else if ((others & rank_squares(from.rank())) == 0) {
        origin.erase(0, 1);
    }
    return capital_letter(kind) + origin + (position.placement()[to] ? "x" : "") + to.name();
}

/// Whether it names both squares of a king that moves from home onto its own rook in a corner.
bool takes_own_rook(const Position& position, const Intent& intent) {
    const Color mover = position.turn();
    return intent.origins == bit(king_home(mover)) && intended_kind(position, intent) == Kind::king &&
           (bit(intent.to) & position.pieces(mover, Kind::rook) & corners & rank_squares(home_rank(mover))) !=
               0;
}

/// For an intent with no legal origin or several: it is another way to castle, or a fault.
[[gnu::noinline]] Move resolve_unclear(const Position& position, Intent intent, Bits origins) {
    if (takes_own_rook(position, intent)) {
        intent.to = {intent.to.file() == 0 ? 2 : 6, intent.to.rank()};
        return resolve(position, intent);
    }
    if (origins == 0) throw ChessError("is illegal: " + why_illegal(position, intent));
    std::string choices;
    for (const int from : EachBit{origins}) {
        choices += (choices.empty() ? "" : " or ") + distinct_san(position, Square(from), origins, intent.to);
    }
    throw ChessError("is ambiguous: " + choices);
}

/// A pawn's capture as old books write it, with no rank: `ed`, `exd` or `ed=Q`.
struct FileCapture {
    int from;
    int to;
    Kind promotion;
};

std::optional<FileCapture> parse_file_capture(std::string_view text) {
    text = without_marks(text);
    if (text.size() < 2) return std::nullopt;
    const std::size_t length = is_capture_sign(text[1]) && text.size() > 2 ? 3 : 2;
    const char from = text[0];
    const char to = text[length - 1];
    if (!is_file_letter(from) || !is_file_letter(to) || std::abs(from - to) != 1) return std::nullopt;
    text.remove_prefix(length);
    const Kind promotion = text == "ep" ? Kind::none : take_promotion(text);
    if (!text.empty() && text != "ep") return std::nullopt;
    return FileCapture{from - 'a', to - 'a', promotion};
}

Move resolve_file_capture(const Position& position, FileCapture capture) {
    const auto capture_on = [&](Square to) {
        return Intent{Kind::pawn, file_squares(capture.from), to, capture.promotion};
    };
    Bits targets = 0;
    for (int rank = 0; rank < 8; ++rank) {
        const Square to(capture.to, rank);
        if (legal_origins(position, capture_on(to)) != 0) targets |= bit(to);
    }
    if (targets == 0) throw ChessError("is illegal: no pawn can capture from the one file on the other");
    // Where none agrees with the promotion or its lack, resolve() says so.
    const Bits agreeing = targets & (capture.promotion == Kind::none ? ~end_ranks : end_ranks);
    if (without_lowest(agreeing) == 0)
        return resolve(position, capture_on(first_square(agreeing != 0 ? agreeing : targets)));
    std::string choices;
    for (const int to : EachBit{agreeing})
        choices +=
            (choices.empty() ? "" : " or ") + to_san(position, resolve(position, capture_on(Square(to))));
    throw ChessError("is ambiguous: " + choices);
}

}  // namespace

bool is_file_capture(std::string_view text) { return parse_file_capture(text).has_value(); }

bool is_san(std::string_view text) { return parse_san(text, Color::white) || is_file_capture(text); }

std::optional<Intent> parse_san(std::string_view text, Color mover) {
    text = without_marks(text);
    if (!text.empty() && text.back() == 'N') text = without_novelty(text);
    if (text.empty()) return std::nullopt;
    if (text[0] == 'O' || text[0] == 'o' || text[0] == '0') return parse_castling(text, mover);
    return is_digit(text[0]) ? parse_iccf(text) : parse_algebraic(text);
}

Move resolve(const Position& position, const Intent& intent) {
    const Bits origins = legal_origins(position, intent);
    if (origins == 0 || without_lowest(origins) != 0) return resolve_unclear(position, intent, origins);
    const Move move{first_square(origins), intent.to, intent.promotion};
    const bool promotes = reaches_promotion(position.placement()[move.from], move.to);
    if (promotes != (move.promotion != Kind::none)) {
        throw ChessError(promotes ? "is illegal: a promotion needs its letter: Q, R, B or N"
                                  : "is illegal: only a pawn that reaches its last rank is promoted");
    }
    return move;
}

bool is_null_move(std::string_view text) {
    const std::string_view move = take_while(text, [](char c) { return c != '!' && c != '?'; });
    return without_marks(text).empty() && (move == "--" || move == "Z0" || move == "0000" || move == "@@@@");
}

Move resolve_san(const Position& position, std::string_view text) {
    if (const std::optional<Intent> intent = parse_san(text, position.turn()))
        return resolve(position, *intent);
    if (const std::optional<FileCapture> capture = parse_file_capture(text))
        return resolve_file_capture(position, *capture);
    if (!is_null_move(text)) {
        throw ChessError("is no move" + code_point_note(text) +
                         ": expected one such as e4, Nf3, O-O or e7e8=Q");
    }
    if (position.checkers() != 0) throw ChessError("is illegal: a null move leaves the king in check");
    return {};
}

Move play_usual_san(Position& position, std::string_view text) {
    const auto hint = [](char c) { return hints[static_cast<unsigned char>(c)]; };
    const std::optional<std::string_view> opening = before_short_move_target(text);
    if (!opening) return {};
    const Square to(text[opening->size()] - 'a', text[opening->size() + 1] - '1');
    const Kind kind = hint(text[0]).kind;
    if (kind == Kind::none) return {};

    std::string_view origin = *opening;
    if (kind != Kind::pawn) origin.remove_prefix(1);
    take_last(origin, [](char c) { return c == 'x'; });
    if (origin.size() > 1) return {};
    const Bits unnamed_origins = kind == Kind::pawn ? file_squares(to.file()) : ~Bits{0};
    return position.play_if_ordinary(kind, origin.empty() ? unnamed_origins : hint(origin[0]).squares, to);
}

std::string to_san(const Position& position, Move move) {
    if (move.is_null()) return "--";
    const Piece piece = position.placement()[move.from];
    assert(legal_origins(position, {Kind::none, bit(move.from), move.to}) != 0);
    std::string san = move.to.file() == 6 ? "O-O" : "O-O-O";
    if (!is_castling(piece, move)) {
        san = distinct_san(position, move.from, legal_origins(position, {piece.kind(), ~Bits{0}, move.to}),
                           move.to);
    }
    if (move.promotion != Kind::none) san += {'=', capital_letter(move.promotion)};
    Position after = position;
    after.play(move);
    if (after.checkers() != 0) san += status_of(after) == Status::checkmate ? '#' : '+';
    return san;
}

}  // namespace solverkit::chess

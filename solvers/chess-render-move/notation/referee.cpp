#include "solvers/chess-render-move/notation/referee.hpp"

#include "solvers/chess-render-move/laws/explain.hpp"
#include "solvers/chess-render-move/notation/san.hpp"

namespace solverkit::chess {
namespace {

/// The shortest SAN that tells one of the origins from the others.
std::string distinct_san(const Position& position, Square from, Bits origins, Square to) {
    const Bits others = origins & ~bit(from);
    std::string origin = from.name();
    if ((others & file_squares(from.file())) == 0) {
        origin.pop_back();
    } else if ((others & rank_squares(from.rank())) == 0) {
        origin.erase(0, 1);
    }
    const Kind kind = position.placement()[from].kind();
    if (kind == Kind::pawn) return origin + 'x' + to.name();
    return capital_letter(kind) + origin + (position.placement()[to] ? "x" : "") + to.name();
}

[[noreturn, gnu::noinline]] void refuse(const Position& position, const Intent& intent, Bits origins) {
    if (origins == 0) throw ChessError("is illegal: " + why_illegal(position, intent));
    std::string choices;
    for (const int from : EachBit{origins}) {
        choices += (choices.empty() ? "" : " or ") + distinct_san(position, Square(from), origins, intent.to);
    }
    throw ChessError("is ambiguous: " + choices);
}

}  // namespace

Move resolve(const Position& position, const Intent& intent) {
    const Bits origins = legal_origins(position, intent);
    if (origins == 0 || without_lowest(origins) != 0) refuse(position, intent, origins);
    const Move move{first_square(origins), intent.to, intent.promotion};
    const bool promotes = reaches_promotion(position.placement()[move.from], move.to);
    if (promotes != (move.promotion != Kind::none)) {
        throw ChessError(promotes ? "is illegal: a promotion needs its letter: Q, R, B or N"
                                  : "is illegal: only a pawn that reaches its last rank is promoted");
    }
    return move;
}

Move resolve_san(const Position& position, std::string_view text) {
    if (const std::optional<Intent> intent = parse_san(text, position.turn()))
        return resolve(position, *intent);
    if (text != "--" && text != "Z0" && text != "0000" && text != "@@@@") {
        throw ChessError("is no move: expected one such as e4, Nf3, O-O or e7e8=Q");
    }
    if (position.checkers() != 0) throw ChessError("is illegal: a null move leaves the king in check");
    return {};
}

}  // namespace solverkit::chess

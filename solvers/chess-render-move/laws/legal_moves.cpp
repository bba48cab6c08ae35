#include "solvers/chess-render-move/laws/legal_moves.hpp"

#include "solvers/chess-render-move/laws/move_generator.hpp"

namespace solverkit::chess {
namespace {

struct MoveCounter {
    int count = 0;

    void from_square(Square /*from*/, Bits targets) { count += count_bits(targets); }

    void by_step(int /*step*/, Bits targets) {
        count += count_bits(targets);
        constexpr int underpromotions = 3;
        if ((targets & end_ranks) != 0) count += underpromotions * count_bits(targets & end_ranks);
    }
};

struct MoveLister {
    std::vector<Move>& moves;

    void from_square(Square from, Bits targets) {
        for (const int to : EachBit{targets}) moves.push_back({from, Square(to)});
    }

    void by_step(int step, Bits targets) {
        for (const int to : EachBit{targets & ~end_ranks}) moves.push_back({Square(to - step), Square(to)});
        for (const int to : EachBit{targets & end_ranks}) {
            for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight}) {
                moves.push_back({Square(to - step), Square(to), kind});
            }
        }
    }
};

void append_moves(const Position& position, std::vector<Move>& moves) {
    MoveLister lister{moves};
    MoveGenerator(position, lister).generate();
}

// Counting bits is one instruction on all but the oldest x86-64, which get a copy of their own.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("popcnt", "default"), gnu::flatten]]
#endif
int count_moves(const Position& position) {
    MoveCounter counter;
    MoveGenerator(position, counter).generate();
    return counter.count;
}

/// `stack` holds the moves still to try at every level, so that no level allocates.
std::int64_t count_paths(Position& position, int depth, std::vector<Move>& stack) {
    if (depth == 1) return count_moves(position);
    std::int64_t paths = 0;
    const std::size_t bottom = stack.size();
    for (append_moves(position, stack); stack.size() > bottom; stack.pop_back()) {
        const Position::Undo undo = position.play(stack.back());
        paths += count_paths(position, depth - 1, stack);
        position.undo(undo);
    }
    return paths;
}

}  // namespace

std::vector<Move> legal_moves(const Position& position) {
    std::vector<Move> moves;
    append_moves(position, moves);
    return moves;
}

Status status_of(const Position& position) {
    const bool can_move = count_moves(position) > 0;
    if (position.checkers() == 0) return can_move ? Status::quiet : Status::stalemate;
    return can_move ? Status::check : Status::checkmate;
}

std::string announcement(const Position& position) {
    switch (status_of(position)) {
        case Status::check: return "Check.";
        case Status::checkmate: return "Checkmate: " + name(opponent(position.turn())) + " wins.";
        case Status::stalemate: return "Stalemate: a draw.";
        default: return "";
    }
}

std::int64_t perft(Position position, int depth) {
    assert(depth >= 0);
    std::vector<Move> stack;
    return depth == 0 ? 1 : count_paths(position, depth, stack);
}

}  // namespace solverkit::chess

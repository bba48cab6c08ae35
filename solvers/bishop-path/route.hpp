#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "common/grid/grid.hpp"

// The core: a shortest route, in constant time and space. docs/bishop-path.md proves that none is shorter.
namespace solverkit::bishop {

/// With sides up to this, no sum in the solution overflows 64 bits.
inline constexpr std::int64_t max_side = 1'000'000'000'000'000'000;

struct Query {
    Size board;
    Cell from;
    Cell to;
};

enum class Outcome { route, already_there, other_color, board_one_cell_wide };

inline Outcome outcome_of(const Query& query) {
    const auto [board, from, to] = query;
    assert(board.contains(from) && board.contains(to) && std::max(board.rows, board.columns) <= max_side);
    if (from == to) return Outcome::already_there;
    if ((from.row + from.column + to.row + to.column) % 2 != 0) return Outcome::other_color;
    return board.rows == 1 || board.columns == 1 ? Outcome::board_one_cell_wide : Outcome::route;
}

/// A zigzag along the axis on which the bishop has further to go, between the walls across it.
class Route {
public:
    explicit Route(const Query& query) : outcome_(outcome_of(query)) {
        if (outcome_ != Outcome::route) return;
        const auto [board, from, to] = query;
        along_rows_ = std::abs(to.row - from.row) > std::abs(to.column - from.column);
        crossing_ = (along_rows_ ? board.columns : board.rows) - 1;
        from_ = turned(from);
        to_ = turned(to);
        // The first move's direction decides which wall the last one leaves, so both are tried.
        const Zigzag up = shortest_zigzag(true, crossing_ - from_.row, crossing_ - to_.row);
        const Zigzag down = shortest_zigzag(false, from_.row, to_.row);
        best_ = up.moves <= down.moves ? up : down;
        if (std::abs(to.row - from.row) == std::abs(to.column - from.column)) best_.moves = 1;
    }

    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool is_reachable() const { return moves() > 0 || outcome_ == Outcome::already_there; }
    /// 0 where there is no route.
    [[nodiscard]] std::int64_t moves() const { return best_.moves; }

    /// Where the bishop stands after so many moves. Turning one cell early shortens two moves by one.
    [[nodiscard]] Cell stop(std::int64_t move) const {
        assert(move > 0 && move < moves());
        const std::int64_t early = move == moves() - 1 ? best_.overshoot / 2 : 0;
        const std::int64_t advance = best_.first_leg + (move - 1) * crossing_ - early;
        const bool at_high_wall = (move % 2 == 1) == best_.starts_upwards;
        return turned({at_high_wall ? crossing_ - early : early,
                       from_.column + (to_.column > from_.column ? advance : -advance)});
    }

private:
    struct Zigzag {
        bool starts_upwards;
        std::int64_t first_leg;
        std::int64_t moves;
        std::int64_t overshoot;  // How far past the target it would end, turning only at the walls.
    };

    /// Swaps rows and columns if need be, so that the bishop always travels along the columns.
    [[nodiscard]] Cell turned(Cell cell) const { return along_rows_ ? Cell{cell.column, cell.row} : cell; }

    /// The fewest moves, two at least, that go far enough. `first` and `last` are how far the two ends
    /// are from the wall that the first move heads for.
    [[nodiscard]] Zigzag shortest_zigzag(bool upwards, std::int64_t first, std::int64_t last) const {
        const std::int64_t remaining = std::abs(to_.column - from_.column) - first;
        const auto overshoot = [&](std::int64_t crossings) {
            return crossings * crossing_ + (crossings % 2 == 0 ? last : crossing_ - last) - remaining;
        };
        std::int64_t crossings = std::max<std::int64_t>(remaining - 1, 0) / crossing_;
        if (overshoot(crossings) < 0) ++crossings;
        return {upwards, first, crossings + 2, overshoot(crossings)};
    }

    Outcome outcome_;
    bool along_rows_ = false;
    std::int64_t crossing_ = 0;  // The length of a move from wall to wall.
    Cell from_;
    Cell to_;
    Zigzag best_{};
};

}  // namespace solverkit::bishop

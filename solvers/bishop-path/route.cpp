#include "solvers/bishop-path/route.hpp"

#include <algorithm>
#include <cstdlib>

namespace solverkit::bishop {
namespace {

/// The distances of the two ends from the wall that the first move heads for.
struct Ends {
    std::int64_t from;
    std::int64_t to;
};

struct Zigzag {
    std::int64_t moves;
    std::int64_t overshoot;  // How far past the target it would end, turning only at the walls.
};

/// The fewest moves, two at least, that advance by `distance` or more and end in line with the target.
Zigzag shortest_zigzag(std::int64_t distance, Ends ends, std::int64_t crossing) {
    const std::int64_t remaining = distance - ends.from;
    const auto overshoot = [&](std::int64_t crossings) {
        const std::int64_t last_leg = crossings % 2 == 0 ? ends.to : crossing - ends.to;
        return crossings * crossing + last_leg - remaining;
    };
    std::int64_t crossings = std::max<std::int64_t>(remaining - 1, 0) / crossing;
    if (overshoot(crossings) < 0) ++crossings;
    return {crossings + 2, overshoot(crossings)};
}

Query transposed(const Query& query) {
    return {{query.board.columns, query.board.rows},
            {query.from.column, query.from.row},
            {query.to.column, query.to.row}};
}

}  // namespace

Route::Route(const Query& query) {
    const std::int64_t rows_apart = std::abs(query.to.row - query.from.row);
    const std::int64_t columns_apart = std::abs(query.to.column - query.from.column);
    if (query.from == query.to) {
        outcome_ = Outcome::already_there;
    } else if ((rows_apart + columns_apart) % 2 != 0) {
        outcome_ = Outcome::other_color;
    } else if (query.board.rows == 1 || query.board.columns == 1) {
        outcome_ = Outcome::board_one_cell_wide;
    } else if (rows_apart == columns_apart) {
        moves_ = 1;
    } else {
        travels_down_rows_ = rows_apart > columns_apart;
        const auto [board, from, to] = travels_down_rows_ ? transposed(query) : query;
        const std::int64_t distance = std::max(rows_apart, columns_apart);
        start_ = from.column;
        heading_ = to.column > from.column ? 1 : -1;
        crossing_ = board.rows - 1;

        // The first move's direction decides which wall the last one leaves, so both are tried.
        const Zigzag up = shortest_zigzag(distance, {crossing_ - from.row, crossing_ - to.row}, crossing_);
        const Zigzag down = shortest_zigzag(distance, {from.row, to.row}, crossing_);
        starts_upwards_ = up.moves <= down.moves;
        const Zigzag best = starts_upwards_ ? up : down;
        moves_ = best.moves;
        first_leg_ = starts_upwards_ ? crossing_ - from.row : from.row;
        last_turn_early_ = best.overshoot / 2;
    }
}

}  // namespace solverkit::bishop

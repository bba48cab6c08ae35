#include "solvers/rogue-gold/exploring/exploration.hpp"

#include <queue>

#include "common/grid/grid.hpp"
#include "solvers/rogue-gold/reading/pack.hpp"

namespace solverkit::rogue {
namespace {

constexpr bool is_open(char c) { return c == '.' || c == '$' || c == '@'; }

bool share_a_monster(const Map& map, Cell a, Cell b) {
    const Cell first{std::max(a.row, b.row) - 1, std::max(a.column, b.column) - 1};
    const Cell last{std::min(a.row, b.row) + 1, std::min(a.column, b.column) + 1};
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
            if (is_monster(map.at(cell))) return true;
        }
    }
    return false;
}

}  // namespace

Exploration::Exploration(const Map& map) : map_(map), marks_(map.cells.size()) {
    marks_[map.index_of(map.rogue)] = reached | leads_to_gold;
    std::queue<Cell> frontier;
    for (frontier.push(map.rogue); !frontier.empty(); frontier.pop()) {
        const Cell from = frontier.front();
        for (std::size_t step = 0; step < eight_directions.size(); ++step) {
            const Cell to = from + eight_directions[step];
            if (!is_open(map.at(to)) || reaches(to) || share_a_monster(map, from, to)) continue;
            marks_[map.index_of(to)] = static_cast<std::uint8_t>(reached | step);
            frontier.push(to);
            if (map.at(to) == '$') mark_way_to(to);
        }
    }
}

void Exploration::mark_way_to(Cell gold) {
    ++collected_;
    for (Cell cell = gold; (marks_[map_.index_of(cell)] & leads_to_gold) == 0;) {
        std::uint8_t& mark = marks_[map_.index_of(cell)];
        mark |= leads_to_gold;
        cell = cell - eight_directions[mark & arrival];
    }
}

void Exploration::walk(const std::function<void(Cell)>& visit) const {
    Cell cell = map_.rogue;
    visit(cell);
    std::size_t step = 0;  // The next to try from this cell. On the way back, a mark says where to go on.
    for (std::int64_t missing = collected_; missing > 0;) {
        if (step == eight_directions.size()) {
            step = marks_[map_.index_of(cell)] & arrival;
            cell = cell - eight_directions[step++];
            visit(cell);
            continue;
        }
        const Cell next = cell + eight_directions[step];
        if (map_.size.contains(next) && next != map_.rogue &&
            marks_[map_.index_of(next)] == (reached | leads_to_gold | step)) {
            cell = next;
            step = 0;
            visit(cell);
            if (map_.at(cell) == '$') --missing;
        } else {
            ++step;
        }
    }
}

}  // namespace solverkit::rogue

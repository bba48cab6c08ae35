#include "solvers/rogue-gold/exploring/walk.hpp"

namespace solverkit::rogue {

Exploration::Exploration(const Grid<char>& map) : rogue_(find_rogue(map)), marks_(search(map)) {
    marks_[rogue_] = leads_to_gold;
    for (const Cell gold : Cells(map.size())) {
        if (map[gold] != '$' || !reaches(gold)) continue;
        ++collected_;
        marks_[gold] |= has_gold;
        for (Cell cell = gold; (marks_[cell] & leads_to_gold) == 0;
             cell = cell - eight_directions[step_to(cell)])
            marks_[cell] |= leads_to_gold;
    }
}

bool Exploration::is_branch_to_gold(Cell from, std::size_t step) const {
    const Cell to = from + eight_directions[step];
    const std::uint8_t mark = marks_.at_or(to, unreached);
    return to != rogue_ && mark != unreached && (mark & leads_to_gold) != 0 && step_to(to) == step;
}

void Exploration::walk(const std::function<void(Cell)>& visit) const {
    Cell cell = rogue_;
    visit(cell);
    std::size_t step = 0;  // The next to try from this cell.
    for (std::int64_t missing = collected_; missing > 0;) {
        if (step == eight_directions.size()) {
            // Back along the step that came here, to go on with the one after it.
            const std::size_t step_here = step_to(cell);
            cell = cell - eight_directions[step_here];
            step = step_here + 1;
            visit(cell);
        } else if (is_branch_to_gold(cell, step)) {
            cell = cell + eight_directions[step];
            step = 0;
            visit(cell);
            if ((marks_[cell] & has_gold) != 0) --missing;
        } else {
            ++step;
        }
    }
}

}  // namespace solverkit::rogue

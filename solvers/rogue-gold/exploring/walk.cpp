#include "solvers/rogue-gold/exploring/walk.hpp"

namespace solverkit::rogue {

Exploration::Exploration(const Grid<char>& map) : rogue_(find_rogue(map)), marks_(search(map)) {
    marks_[rogue_] = leads_to_gold;
    for (const Cell gold : Cells(map.size())) {
        if (map[gold] != '$' || !reaches(gold)) continue;
        ++collected_;
        marks_[gold] |= has_gold;
        for (Cell cell = gold; (marks_[cell] & leads_to_gold) == 0;
             cell = cell - eight_directions[marks_[cell] & arrival]) {
            marks_[cell] |= leads_to_gold;
        }
    }
}

void Exploration::walk(const std::function<void(Cell)>& visit) const {
    Cell cell = rogue_;
    visit(cell);
    std::size_t step = 0;  // The next to try from this cell. On the way back, a mark says where to go on.
    for (std::int64_t missing = collected_; missing > 0;) {
        if (step == eight_directions.size()) {
            step = marks_[cell] & arrival;
            cell = cell - eight_directions[step++];
            visit(cell);
            continue;
        }
        const Cell next = cell + eight_directions[step];
        if (next != rogue_ && (marks_.at_or(next, unreached) | has_gold) ==
                                  (leads_to_gold | has_gold | static_cast<int>(step))) {
            cell = next;
            step = 0;
            visit(cell);
            if ((marks_[cell] & has_gold) != 0) --missing;
        } else {
            ++step;
        }
    }
}

}  // namespace solverkit::rogue

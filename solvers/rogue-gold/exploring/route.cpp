#include "solvers/rogue-gold/exploring/route.hpp"

#include "solvers/rogue-gold/exploring/pathfinder.hpp"
#include "solvers/rogue-gold/exploring/whole_map.hpp"

namespace solverkit::rogue {
namespace {

/// How many times over the searches for near gold may cover a map. The largest random maps need about 10.
constexpr std::int64_t max_searches_of_a_cell = 32;

/// The fewest steps between each two stops.
using StepTable = std::vector<std::vector<std::int64_t>>;

StepTable steps_between(const Grid<char>& map, const std::vector<Cell>& stops) {
    StepTable table(stops.size(), std::vector<std::int64_t>(stops.size()));
    for (std::size_t from = 1; from < stops.size(); ++from) {
        const Grid<int> steps = steps_from(map, stops[from]);
        for (std::size_t to = 0; to < from; ++to) table[from][to] = table[to][from] = steps[stops[to]];
    }
    return table;
}

/// The best order in which to visit the other stops from stop 0, by Bellman, Held and Karp's method:
/// how best to go on depends only on where we are, and on which stops are left.
std::vector<std::size_t> best_order(const StepTable& steps) {
    struct Plan {
        std::int64_t steps = 0;
        std::size_t next = 0;
    };
    const std::size_t stops = steps.size();
    const auto only = [](std::size_t stop) { return std::size_t{1} << (stop - 1); };
    const std::size_t all = only(stops) - 1;
    std::vector<Plan> plans((all + 1) * stops);
    const auto plan = [&](std::size_t left, std::size_t at) -> Plan& { return plans[left * stops + at]; };
    for (std::size_t left = 1; left <= all; ++left) {
        for (std::size_t at = 0; at < stops; ++at) {
            Plan best{INT64_MAX};
            for (const int index : EachBit{left}) {
                const auto next = static_cast<std::size_t>(index) + 1;
                const std::int64_t total = steps[at][next] + plan(left - only(next), next).steps;
                if (total < best.steps) best = {total, next};
            }
            plan(left, at) = best;
        }
    }
    std::vector<std::size_t> order{0};
    for (std::size_t left = all; left != 0; left -= only(order.back()))
        order.push_back(plan(left, order.back()).next);
    return order;
}

void walk_shortest_route(const Grid<char>& marked, const VisitCell& visit) {
    std::vector<Cell> stops{find_rogue(marked)};
    for_each_cell_with(marked, '$', [&](Cell gold) { stops.push_back(gold); });
    const std::vector<std::size_t> order = best_order(steps_between(marked, stops));
    Pathfinder pathfinder(marked);
    visit(stops[0]);
    for (std::size_t leg = 1; leg < order.size(); ++leg) {
        const Cell goal = stops[order[leg]];
        pathfinder.find_nearest(stops[order[leg - 1]], [&](Cell cell) { return cell == goal; });
        pathfinder.walk_to(goal, visit);
    }
}

/// Goes along each branch of one search's tree that leads to gold, and back: fewer steps than twice the
/// cells.
void walk_branches(Pathfinder& pathfinder, Cell start, const Grid<bool>& has_gold, const VisitCell& visit) {
    pathfinder.find_nearest(start, [](Cell) { return false; });
    Grid<bool> is_to_visit(has_gold.size(), false);
    std::int64_t to_visit = 0;
    for (const Cell gold : Cells(has_gold.size())) {
        if (!has_gold[gold]) continue;
        for (Cell cell = gold; cell != start && !is_to_visit[cell]; cell = pathfinder.before(cell)) {
            is_to_visit[cell] = true;
            ++to_visit;
        }
    }
    for (Cell at = start; to_visit > 0; visit(at)) {
        const auto is_branch = [&](Direction step) {
            return is_to_visit.at_or(at + step, false) && pathfinder.before(at + step) == at;
        };
        const auto* const branch =
            std::find_if(Pathfinder::steps.begin(), Pathfinder::steps.end(), is_branch);
        if (branch == Pathfinder::steps.end()) {
            at = pathfinder.before(at);
        } else {
            at = at + *branch;
            is_to_visit[at] = false;
            --to_visit;
        }
    }
}

}  // namespace

void walk_to_nearest_gold(const Grid<char>& marked, std::int64_t max_cells_searched, const VisitCell& visit) {
    Grid<bool> has_gold(marked.size(), false);
    for_each_cell_with(marked, '$', [&](Cell gold) { has_gold[gold] = true; });
    Pathfinder pathfinder(marked);
    Cell at = find_rogue(marked);
    visit(at);
    for (std::int64_t left = count_of(marked, '$'); left > 0; --left) {
        if (pathfinder.cells_searched() > max_cells_searched)
            return walk_branches(pathfinder, at, has_gold, visit);
        at = pathfinder.find_nearest(at, [&](Cell cell) -> bool { return has_gold[cell]; }).value();
        pathfinder.walk_to(at, visit);
        has_gold[at] = false;
    }
}

void walk_route(const Grid<char>& marked, const VisitCell& visit) {
    if (count_of(marked, '$') <= max_gold_for_shortest_route) return walk_shortest_route(marked, visit);
    walk_to_nearest_gold(marked, max_searches_of_a_cell * marked.size().rows * marked.size().columns, visit);
}

}  // namespace solverkit::rogue

#include "common/io/judge_main.hpp"
#include "solvers/bishop-path/default_output.hpp"

namespace solverkit::bishop {

void answer_for_judge(const Streams& streams) {
    for_each_query(streams, [&](const LocatedQuery& located) {
        const Route route(located.query);
        refuse_long_route(route, default_max_stops, located.position);
        write_route(streams.output, route);
    });
}

}  // namespace solverkit::bishop

int main() { return solverkit::judge_main("bishop-path", solverkit::bishop::answer_for_judge); }

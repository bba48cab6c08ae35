// Wrong: it always opens with the longest climb. The route is legal, but sometimes a move too long.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

struct Point {
    int across = 0;
    int along = 0;
};

std::vector<Point> stops_between(Point at, Point target, int width) {
    const int heading = target.along > at.along ? 1 : -1;
    std::vector<Point> stops;
    for (int climb = width - at.across >= at.across - 1 ? 1 : -1;; climb = -climb) {
        const int distance = std::abs(target.along - at.along);
        if (distance == std::abs(target.across - at.across)) return stops;
        const int to_wall = climb > 0 ? width - at.across : at.across - 1;
        const int length = std::min(to_wall, (distance + climb * (target.across - at.across)) / 2);
        at = {at.across + climb * length, at.along + heading * length};
        stops.push_back(at);
    }
}

}  // namespace

int main() {
    Point size;
    Point from;
    Point to;
    std::cin >> size.across >> size.along >> from.across >> from.along >> to.across >> to.along;
    const int rows_apart = std::abs(from.across - to.across);
    const int columns_apart = std::abs(from.along - to.along);
    if ((rows_apart + columns_apart) % 2 != 0 || rows_apart + columns_apart == 0 ||
        std::min(size.across, size.along) == 1) {
        std::cout << "0\n";
        return 0;
    }
    const auto turned = [&](Point point) {
        return rows_apart > columns_apart ? Point{point.along, point.across} : point;
    };
    const std::vector<Point> stops = stops_between(turned(from), turned(to), turned(size).across);
    std::cout << stops.size() + 1 << '\n';
    for (const Point stop : stops) std::cout << turned(stop).across << ' ' << turned(stop).along << '\n';
}

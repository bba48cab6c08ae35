// Merges ever longer sorted runs, and counts the pairs that each merge turns round.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <vector>

int main() {
    long long count = 0;
    std::cin >> count;
    std::vector<int> numbers(std::istream_iterator<int>(std::cin), {});
    const auto at = [&](long long place) { return numbers.begin() + std::min(place, count); };
    long long inversions = 0;
    for (long long length = 1; length < count; length *= 2) {
        for (long long start = 0; start + length < count; start += 2 * length) {
            const auto middle = at(start + length);
            for (auto right = middle; right != at(start + 2 * length); ++right) {
                inversions += middle - std::upper_bound(at(start), middle, *right);
            }
            std::inplace_merge(at(start), middle, at(start + 2 * length));
        }
    }
    std::cout << inversions << '\n';
}

// Counts each pair at the highest bit in which its numbers differ.
#include <iostream>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> seen_with_prefix(1 << 20);
    long long inversions = 0;
    for (int number = 0; std::cin >> number;) {
        for (int prefix = number | 1 << 19; prefix > 1; prefix /= 2) {
            if (prefix % 2 == 0) inversions += seen_with_prefix[prefix + 1];
            ++seen_with_prefix[prefix];
        }
    }
    std::cout << inversions << '\n';
}

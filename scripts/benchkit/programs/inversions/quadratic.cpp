// Too slow: it looks at every pair.
#include <iostream>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> earlier;
    long long inversions = 0;
    for (int number = 0; std::cin >> number; earlier.push_back(number)) {
        for (const int other : earlier) inversions += other > number ? 1 : 0;
    }
    std::cout << inversions << '\n';
}

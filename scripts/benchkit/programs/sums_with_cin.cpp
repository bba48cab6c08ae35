// The peer of sums.cpp.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    for (std::cin >> pairs; pairs > 0; --pairs) {
        long long a = 0;
        long long b = 0;
        std::cin >> a >> b;
        std::cout << a + b << '\n';
    }
}

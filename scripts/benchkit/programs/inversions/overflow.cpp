// Wrong: the answer needs more than 32 bits.
#include <iostream>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> tree(count + 1);
    unsigned inversions = 0;
    for (int number = 0; std::cin >> number;) {
        for (int node = number; node <= count; node += node & -node) inversions += tree[node];
        for (int node = number; node > 0; node -= node & -node) ++tree[node];
    }
    std::cout << inversions << '\n';
}

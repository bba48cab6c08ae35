// Reads a count and so many pairs, and prints their sums.
#include <solverkit/io.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
    solverkit::Input in;
    solverkit::Output out;
    for (int pairs = in.read<int>(); pairs > 0; --pairs) {
        long long a = 0;
        long long b = 0;
        in >> a >> b;
        out << a + b << '\n';
    }
}

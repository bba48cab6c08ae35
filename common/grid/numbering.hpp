#pragma once

#include <cstdio>
#include <cstdlib>

#include "cell.hpp"

// Between cells and their numbers in reading order, with the checks that keep both on the grid.
namespace solverkit::detail {

/// Ends the program as a failed assertion does, but with the numbers that show the fault.
template <typename... Numbers>
[[noreturn, gnu::cold, gnu::noinline]] void stop(const char* format, Numbers... numbers) {
    std::fflush(nullptr);
    std::fprintf(stderr, format, static_cast<long long>(numbers)...);
    std::abort();
}

inline std::size_t area_of(Size size) { return static_cast<std::size_t>(size.rows * size.columns); }

/// A search numbers its cells or states with an int.
inline std::size_t countable(std::int64_t count) {
    if (count < 0 || count >= INT32_MAX) stop("no search has %lld cells or states\n", count);
    return static_cast<std::size_t>(count);
}

inline std::int64_t number_of(Cell cell, Size size) {
    if (!size.contains(cell))
        stop("the cell {%lld, %lld} is off a grid of %lld rows and %lld columns\n", cell.row, cell.column,
             size.rows, size.columns);
    return cell.row * size.columns + cell.column;
}

/// An int is divided sooner than a wider number.
template <typename Number>
Cell cell_at(Number number, Size size) {
    return {number / static_cast<Number>(size.columns), number % static_cast<Number>(size.columns)};
}

}  // namespace solverkit::detail

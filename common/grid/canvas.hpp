#pragma once

#include <string>
#include <string_view>

#include "common/grid/grid.hpp"

namespace solverkit {

/// A rectangle of ASCII characters, stored with its line feeds so that printing it is one copy.
class Canvas {
public:
    Canvas(Size size, char fill) : lines_({size.rows, size.columns + 1}, fill) {
        for (std::int64_t row = 0; row < size.rows; ++row) lines_[{row, size.columns}] = '\n';
    }

    [[nodiscard]] Size size() const { return {lines_.size().rows, lines_.size().columns - 1}; }
    [[nodiscard]] std::string_view text() const { return {lines_.values().data(), lines_.values().size()}; }
    [[nodiscard]] char at(Cell cell) const { return lines_[cell]; }

    void put(Cell cell, char c) { lines_[cell] = c; }

    void put(Cell first, std::string_view text) {
        assert(first.column + static_cast<std::int64_t>(text.size()) < lines_.size().columns);
        text.copy(&lines_[first], text.size());
    }

private:
    Grid<char> lines_;
};

}  // namespace solverkit

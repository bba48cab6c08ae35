#pragma once

#include <string>
#include <string_view>

#include "common/grid/cell.hpp"

namespace solverkit {

/// A rectangle of ASCII characters, stored with its line feeds so that printing it is one copy.
class Canvas {
public:
    Canvas(Size size, char fill) : size_(size), text_(offset({size.rows, 0}), fill) {
        for (std::int64_t row = 0; row < size.rows; ++row) put({row, size.columns}, '\n');
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::string_view text() const { return text_; }

    // Each of these requires cells on the canvas.
    [[nodiscard]] char at(Cell cell) const { return text_[offset(cell)]; }
    void put(Cell cell, char c) { text_[offset(cell)] = c; }
    void put(Cell first, std::string_view text) { text.copy(&text_[offset(first)], text.size()); }

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
        return static_cast<std::size_t>(cell.row * (size_.columns + 1) + cell.column);
    }

    Size size_;
    std::string text_;
};

}  // namespace solverkit

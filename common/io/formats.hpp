#pragma once

#include <cassert>
#include <iosfwd>

#include "output.hpp"

namespace solverkit {

/// For `out << fixed(x, 6)`: so many digits after the point, rounded as printf rounds.
inline std::string fixed(long double number, int decimals) {
    assert(decimals >= 0);
    std::string text(32, 0);
    for (std::size_t room = 0; room < text.size();) {  // It goes round again if the number was cut short.
        room = text.size();
        text.resize(
            static_cast<std::size_t>(std::snprintf(text.data(), room + 1, "%.*Lf", decimals, number)));
    }
    // The locale's point may be a comma, or several bytes. An infinity has none.
    const std::size_t point = text.find_first_not_of("-0123456789");
    const std::size_t fraction = text.find_first_of("0123456789", point);
    if (fraction < text.size()) text.replace(point, fraction - point, ".");
    return text;
}

}  // namespace solverkit

/// std::endl and std::flush are templates that call these three on any stream. So they need no <ostream>
/// here.
template <>
class std::basic_ostream<char, solverkit::Output> {
public:
    solverkit::Output& out;

    static char widen(char c) { return c; }

    basic_ostream& put(char c) {
        out << c;
        return *this;
    }

    basic_ostream& flush() {
        out.flush();
        return *this;
    }
};

namespace solverkit {

inline Output& operator<<(
    Output& out, std::basic_ostream<char, Output>& (*manipulator)(std::basic_ostream<char, Output>&)) {
    std::basic_ostream<char, Output> stream{out};
    return manipulator(stream).out;
}

}  // namespace solverkit

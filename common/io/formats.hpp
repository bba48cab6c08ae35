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

/// Runs std::endl or std::flush on a stream that passes all that it gets to the Output.
/// As a template, it needs <ostream> only in a program that has included it.
template <typename Char = char>
Output& operator<<(Output& out, std::ostream& (*manipulator)(std::ostream&)) {
    struct Recorder : std::basic_streambuf<Char> {
        std::string text;
        bool is_flushed = false;

        int overflow(int byte) override {
            text += static_cast<char>(byte);
            return byte;
        }

        int sync() override {
            is_flushed = true;
            return 0;
        }
    } recorder;
    std::basic_ostream<Char> stream(&recorder);
    manipulator(stream);
    out << recorder.text;
    if (recorder.is_flushed) out.flush();
    return out;
}

}  // namespace solverkit

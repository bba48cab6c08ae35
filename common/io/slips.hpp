#pragma once

#include "formats.hpp"
#include "input.hpp"

// What works with cin and cout but not here. Each gets one compile error, which says what to write.
namespace solverkit {
namespace detail {

/// An operator that does not compile gives this, so that the rest of its statement adds no more errors.
struct Refused {
    template <typename T>
    Refused& operator<<(const T&);
    Refused& operator<<(std::ostream& (*)(std::ostream&));
};

}  // namespace detail

template <typename Out, typename T, typename = detail::IfStream<Out, Output>,
          std::enable_if_t<!detail::is_written<T>, bool> = true>
detail::Refused operator<<(Out&&, const T&) {
    static_assert(!std::is_floating_point_v<T>, "say how many decimals: out << fixed(x, 6)");
    static_assert(std::is_floating_point_v<T>,
                  "Output does not know this type T: define Output& operator<<(Output& out, const T& value). "
                  "For setprecision, write out << fixed(x, 6)");
    return {};
}

template <typename T = void>
detail::Refused operator<<(Output&, std::ios_base& (*)(std::ios_base&)) {
    static_assert(detail::never<T>, "Output has no fixed or setprecision, so write: out << fixed(x, 6)");
    return {};
}

template <typename T = void>
Input& operator>>(Input& in, std::istream& (*)(std::istream&)) {
    static_assert(detail::never<T>, "leave out ws: >> skips blanks, and line() the end of a token's line");
    return in;
}

template <typename Text, typename... End>
bool getline(Input&, Text&, End...) {
    static_assert(detail::never<Text>, "write: text = in.line()");
    return true;
}

}  // namespace solverkit

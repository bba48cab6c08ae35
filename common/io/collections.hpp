#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "input.hpp"
#include "output.hpp"

// Vectors, arrays, pairs and tuples are read and written as their values, with spaces between those.
namespace solverkit {
namespace detail {

template <typename Values>
Input& read_each(Input& in, Values& values) {
    for (auto&& value : values) in >> value;
    return in;
}

template <typename Values>
Output& write_each(Output& out, const Values& values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (index > 0) out << ' ';
        out << values[index];
    }
    return out;
}

}  // namespace detail

template <typename In, typename T>
detail::IfStream<In, Input> operator>>(In&& in, std::vector<T>& values) {
    return detail::read_each(in, values);
}

template <typename In, typename T, std::size_t Count>
detail::IfStream<In, Input> operator>>(In&& in, std::array<T, Count>& values) {
    return detail::read_each(in, values);
}

template <typename In, typename First, typename Second>
detail::IfStream<In, Input> operator>>(In&& in, std::pair<First, Second>& pair) {
    in >> pair.first;
    in >> pair.second;
    return in;
}

template <typename In, typename... Parts>
detail::IfStream<In, Input> operator>>(In&& in, std::tuple<Parts...>& tuple) {
    std::apply([&](auto&... parts) { ((in >> parts), ...); }, tuple);
    return in;
}

template <typename Out, typename T>
detail::IfStream<Out, Output> operator<<(Out&& out, const std::vector<T>& values) {
    return detail::write_each(out, values);
}

template <typename Out, typename T, std::size_t Count>
detail::IfStream<Out, Output> operator<<(Out&& out, const std::array<T, Count>& values) {
    return detail::write_each(out, values);
}

template <typename Out, typename First, typename Second>
detail::IfStream<Out, Output> operator<<(Out&& out, const std::pair<First, Second>& pair) {
    out << pair.first << ' ' << pair.second;
    return out;
}

template <typename Out, typename... Parts>
detail::IfStream<Out, Output> operator<<(Out&& out, const std::tuple<Parts...>& tuple) {
    std::string_view gap;
    std::apply([&](const auto&... parts) { ((out << std::exchange(gap, " ") << parts), ...); }, tuple);
    return out;
}

}  // namespace solverkit

#pragma once

#include <tuple>
#include <vector>

#include "input.hpp"
#include "output.hpp"

// A collection is read and written as its values, with spaces between them.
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
    return in >> pair.first >> pair.second;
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

}  // namespace solverkit

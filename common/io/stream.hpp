#pragma once

#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>

#include "digits.hpp"
#include "window.hpp"

// What Input and Output share.

/// As a base of Input and Output, it lets their templates find an operator that is declared later and in the
/// global namespace, such as a contestant's own for a std::pair.
struct SolverkitStream {};

namespace solverkit::detail {

/// Our operators are templates of their stream too, so that any operator of a user's is a better match.
template <typename Given, typename Stream>
using IfStream = std::enable_if_t<std::is_convertible_v<Given&, Stream&>, Stream&>;

template <typename T>
constexpr bool is_integer = std::is_integral_v<T>;

#ifdef __SIZEOF_INT128__
template <>
inline constexpr bool is_integer<__int128_t> = true;
template <>
inline constexpr bool is_integer<__uint128_t> = true;
#endif

/// A vector of bool, a Grid of bool and a bitset each give an object that stands for one bit.
template <typename T, typename = void>
constexpr bool is_bit = false;
template <typename T>
inline constexpr bool is_bit<T, std::void_t<decltype(std::declval<T>().flip())>> =
    std::is_convertible_v<T, bool>;

/// A static_assert of this fails only in a template that is used.
template <typename>
constexpr bool never = false;

}  // namespace solverkit::detail

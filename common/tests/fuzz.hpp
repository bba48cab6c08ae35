#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace solverkit::testing {

/// Each fuzz target defines this, and throws if the text shows a fault.
void fuzz(std::string_view text);

inline void require(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

}  // namespace solverkit::testing

// NOLINTNEXTLINE(misc-definitions-in-headers): libFuzzer's entry, once a target
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    solverkit::testing::fuzz({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

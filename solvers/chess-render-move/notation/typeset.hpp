#pragma once

#include <string>
#include <string_view>

namespace solverkit::chess {

/// A typeset word of movetext in ASCII: figurines become letters, `½` becomes `1/2`, dashes and `×` become
/// `-` and `x`. A move number before `…` and evaluation signs such as `±` are dropped. Anything else stays.
std::string plain_spelling(std::string_view word);

}  // namespace solverkit::chess

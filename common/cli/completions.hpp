#pragma once

#include "common/cli/program.hpp"

namespace solverkit::cli {

/// Requires `bash`, `zsh` or `fish` for the shell.
void write_completions(Writer& out, const Program& program, std::string_view shell);

}  // namespace solverkit::cli

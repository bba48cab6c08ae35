#pragma once

#include "common/cli/program.hpp"

namespace solverkit::cli {

/// Each of these is written from the program's table of options.
using Document = void (*)(Output& out, const Program& program);

void write_help(Output& out, const Program& program);
void write_man_page(Output& out, const Program& program);
void write_bash_completions(Output& out, const Program& program);
void write_zsh_completions(Output& out, const Program& program);
void write_fish_completions(Output& out, const Program& program);

}  // namespace solverkit::cli

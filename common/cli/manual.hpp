#pragma once

#include "common/cli/program.hpp"

namespace solverkit::cli {

/// Each of these is written from the program's table of options.
using Document = void (*)(Writer& out, const Program& program);

void write_help(Writer& out, const Program& program);
void write_man_page(Writer& out, const Program& program);
void write_bash_completions(Writer& out, const Program& program);
void write_zsh_completions(Writer& out, const Program& program);
void write_fish_completions(Writer& out, const Program& program);

}  // namespace solverkit::cli

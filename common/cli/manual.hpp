#pragma once

#include "common/cli/program.hpp"

namespace solverkit::cli {

std::string_view version();

void write_help(Writer& out, const Program& program);
void write_man_page(Writer& out, const Program& program);

}  // namespace solverkit::cli

#pragma once

// <solverkit/io.hpp>. What it and <solverkit/grid.hpp> include is named by relative paths, so that an
// installed copy needs one -I. A contestant's `using namespace solverkit` sees every name outside `detail`.
#include "io/input.hpp"
#include "io/output.hpp"

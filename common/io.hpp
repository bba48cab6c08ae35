#pragma once

// <solverkit/io.hpp>. What it and <solverkit/grid.hpp> include is named by relative paths, so that an
// installed copy needs one -I. A contestant's `using namespace solverkit` sees every name outside `detail`.

// Many templates have `#define int long long`, which must not reach our headers or the standard ones.
#pragma push_macro("int")
#pragma push_macro("double")
#undef int
#undef double
#include "io/collections.hpp"
#include "io/formats.hpp"
#include "io/slips.hpp"
#pragma pop_macro("double")
#pragma pop_macro("int")

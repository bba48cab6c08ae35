#pragma once

// <solverkit/grid.hpp>. It keeps a template's macros away as <solverkit/io.hpp> does.
#pragma push_macro("int")
#pragma push_macro("double")
#undef int
#undef double
#include "grid/costs.hpp"
#include "grid/neighbours.hpp"
#include "grid/regions.hpp"
#include "grid/search.hpp"
#include "grid/text.hpp"
#pragma pop_macro("double")
#pragma pop_macro("int")

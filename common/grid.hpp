#pragma once

// <solverkit/grid.hpp>
#include "grid/grid.hpp"
#include "grid/reading.hpp"
#include "grid/search.hpp"

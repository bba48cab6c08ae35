#pragma once

#include "solvers/bishop-path/bishop.hpp"

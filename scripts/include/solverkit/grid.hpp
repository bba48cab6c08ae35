#pragma once

#include "common/grid.hpp"

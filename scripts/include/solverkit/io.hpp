#pragma once

#include "common/io.hpp"

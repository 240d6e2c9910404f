// libcu++'s standard library is the C++ library.
#pragma once

#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#include "../host_defines.h"
#include "portable/qualifiers.hpp"

namespace cuda {
#include "portable/cxx_functional.inc"
}

// libcu++'s standard library: its own on CUDA, and elsewhere the C++ library's.
#pragma once

#include <kp/detail/config.hpp>
#include <kp/portable/qualifiers.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#define KP_DETAIL_NATIVE_CXX
#include <cuda/std/array>
#include <cuda/std/cassert>
#include <cuda/std/cfloat>
#include <cuda/std/climits>
#include <cuda/std/cmath>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#else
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
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cxx {

#ifdef KP_DETAIL_NATIVE_CXX
using namespace ::cuda;
#endif
#include <kp/portable/cxx_functional.inc>

}  // namespace cxx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

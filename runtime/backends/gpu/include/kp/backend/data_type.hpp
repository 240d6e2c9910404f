// The type of the constants in <kp/data_type.hpp>.
#pragma once

#include <kp/backend/handles.hpp>

#ifdef KP_BACKEND_CUDA
#include <library_types.h>
#else
#include <hip/library_types.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using DataType = KP_NATIVE_NAME(DataType);
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

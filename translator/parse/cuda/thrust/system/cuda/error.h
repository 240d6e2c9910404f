#pragma once

#include <driver_types.h>
#include <thrust/system_error.h>

namespace thrust {
namespace system {
const error_category& cuda_category();
}
using system::cuda_category;
}  // namespace thrust

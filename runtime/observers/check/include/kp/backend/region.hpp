// The checker runs block form as a GPU does, with a call for each thread.
#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
// No part has runs here, so their count is free to say this.
inline bool has_caller(const Block& block) { return block.run_count_ == 0; }
inline void leave_out_caller(Block& block) { block.run_count_ = -1; }
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include "../../../../../backends/gpu/include/kp/backend/region.hpp"

// The checker runs block form as a GPU does, with a call for each thread.
#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
// No part has runs here, so their count is free to say this.
inline bool has_caller(const Block& block) { return block.run_count_ == 0; }
inline void make_part(Block& block, bool with_caller) { block.run_count_ = with_caller ? 0 : -1; }
inline bool follows(const Block& part) { return has_caller(part); }
struct RegionScope {
  explicit RegionScope(const Block&) {}
};
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include "../../../../../backends/gpu/include/kp/backend/region.hpp"

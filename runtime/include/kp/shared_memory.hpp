// The shared memory that is sized at the launch.
#pragma once

#include <stddef.h>

#include <type_traits>

#include <kp/backend/shared_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// `auto& tile = kp::dynamic_shared<float[]>();`. Every view starts at the same address, which has
// at least this alignment.
template <class Array, size_t Alignment = 16>
KP_FN_ACC KP_DETAIL_TAG("pure") inline Array& dynamic_shared() {
  constexpr size_t of_element = alignof(std::remove_all_extents_t<Array>);
  constexpr size_t wanted = Alignment > of_element ? Alignment : of_element;
  return *static_cast<Array*>(detail::dynamic_shared_memory<(wanted > 16 ? wanted : 16)>());
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

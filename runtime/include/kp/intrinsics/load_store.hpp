// Loads and stores with a cache hint. Only CUDA acts on the hint.
#pragma once

#include <kp/backend/native_or_portable.hpp>
#include <kp/intrinsics/bit_cast.hpp>
#include <type_traits>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

// A volatile load, which a vector struct's copy constructor cannot make.
template <class T>
KP_FN_ACC inline T load_afresh(const T* address) {
  if constexpr (std::is_arithmetic_v<T>) {
    return *static_cast<const volatile T*>(address);
  } else if constexpr (alignof(T) == sizeof(T) && (sizeof(T) == 2 || sizeof(T) == 4)) {
    using Word = std::conditional_t<sizeof(T) == 2, unsigned short, unsigned>;
    return bit_cast<T>(load_afresh(reinterpret_cast<const Word*>(address)));
  } else if constexpr (sizeof(T) == 2 * sizeof(address->x)) {
    return {load_afresh(&address->x), load_afresh(&address->y)};
  } else {
    return {load_afresh(&address->x), load_afresh(&address->y), load_afresh(&address->z),
            load_afresh(&address->w)};
  }
}

}  // namespace detail::portable

#define KP_DETAIL_LOAD(name, result)                     \
  template <class T>                                     \
  KP_FN_ACC inline T name(const T* address) {            \
    return KP_DETAIL_ON_CUDA(__##name(address), result); \
  }
#define KP_DETAIL_STORE(name)                                         \
  template <class T>                                                  \
  KP_FN_ACC inline void name(T* address, std::remove_cv_t<T> value) { \
    KP_DETAIL_ON_CUDA(__##name(address, value), *address = value);    \
  }

KP_DETAIL_LOAD(ldg, *address)
KP_DETAIL_LOAD(ldca, *address)
KP_DETAIL_LOAD(ldcs, *address)
KP_DETAIL_LOAD(ldlu, *address)
// These two bypass the first-level cache, so programs use them to see other blocks' stores.
KP_DETAIL_LOAD(ldcg, detail::portable::load_afresh(address))
KP_DETAIL_LOAD(ldcv, detail::portable::load_afresh(address))

KP_DETAIL_STORE(stwb)
KP_DETAIL_STORE(stcg)
KP_DETAIL_STORE(stcs)
KP_DETAIL_STORE(stwt)

#undef KP_DETAIL_STORE
#undef KP_DETAIL_LOAD

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

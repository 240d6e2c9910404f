// The intrinsics, shuffles and atomics of the 16-bit type that KP_TABLE describes.

#define KP_ATOMIC(name, T, Word, sum)                              \
  KP_FN_ACC inline T name##_add(T* address, T value) {             \
    return KP_DETAIL_ON_CUDA(::atomicAdd(address, value),          \
        detail::update_bits<Word>(address, [=](T old) { return kp::sum(old, value); }, \
            [](Word* word, Word expected, Word next) { return kp::name##_cas(word, expected, next); })); \
  }
#define KP_EXTRAS(h, T, T2, ...)                                   \
  KP_ATOMIC(atomic, T, unsigned short, hadd)                       \
  KP_ATOMIC(shared_atomic, T, unsigned short, hadd)                \
  KP_ATOMIC(atomic, T2, unsigned, hadd2)                           \
  KP_ATOMIC(shared_atomic, T2, unsigned, hadd2)
#define KP_LANE_TYPES(h, T, T2, ...) \
  template <> struct LaneType<T> { using Type = T; }; \
  template <> struct LaneType<T2> { using Type = T2; };

#define KP_DEFINE(qualifier, R, name, parameters, arguments, ...) \
  qualifier inline R name parameters { return KP_DETAIL_ON_CUDA(::__##name arguments, (__VA_ARGS__)); }
#define KP_ANYWHERE(...) KP_DEFINE(KP_FN_HOST_ACC, __VA_ARGS__)
#if KP_DETAIL_HAS_TOOLKIT && !KP_GPU_COMPILER
#define KP_DEVICE_ONLY(...)
#else
#define KP_DEVICE_ONLY(...) KP_DEFINE(KP_FN_ACC, __VA_ARGS__)
#endif
#if KP_DETAIL_HAS_TOOLKIT && defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#define KP_RECENT(...)
#else
#define KP_RECENT KP_DEVICE_ONLY
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#include <kp/portable/narrow_functions.inc>

namespace detail {
KP_TABLE(KP_LANE_TYPES)
}
#ifdef KP_KERNEL_UNIT
KP_TABLE(KP_EXTRAS)
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DEFINE
#undef KP_LANE_TYPES
#undef KP_EXTRAS
#undef KP_ATOMIC
#undef KP_TABLE

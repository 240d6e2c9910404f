// Assertions for a program that defines NDEBUG for the device alone. KP_DEVICE_NDEBUG stands for
// that, and counts as it is at each use. It is defined as nothing or as 1.
#pragma once

#ifdef NDEBUG
#define KP_DEVICE_NDEBUG
#endif

#define KP_DEVICE_ASSERT(...) KP_DETAIL_ASSERT_UNLESS(KP_DEVICE_NDEBUG)(#__VA_ARGS__, __VA_ARGS__)
// For code that both sides run. SYCL refuses the host's assert even where it is not reached.
#ifdef __SYCL_DEVICE_ONLY__
#define KP_HOST_DEVICE_ASSERT(...) KP_DEVICE_ASSERT(__VA_ARGS__)
#else
#define KP_HOST_DEVICE_ASSERT(...) \
  (::kp::in_kernel() ? KP_DEVICE_ASSERT(__VA_ARGS__) : assert((__VA_ARGS__)))
#endif

#define KP_DETAIL_ASSERT_UNLESS(value) KP_DETAIL_ASSERT_NAMED(value)
#define KP_DETAIL_ASSERT_NAMED(value) KP_DETAIL_ASSERT_##value
#define KP_DETAIL_ASSERT_(...) static_cast<void>(0)
#define KP_DETAIL_ASSERT_1(...) static_cast<void>(0)
#define KP_DETAIL_ASSERT_KP_DEVICE_NDEBUG(text, ...) \
  (static_cast<bool>((__VA_ARGS__)) ? static_cast<void>(0) : KP_DETAIL_FAIL_ASSERTION(text))

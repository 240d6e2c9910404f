// A kernel's parameter types, and the copy of its arguments that a launch keeps.
#pragma once

#include <stddef.h>

#include <type_traits>
#include <utility>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A slot for a reference holds an address, which is also what a GPU launch expects.
template <size_t Index, class T>
struct Slot {
  T value;
};

template <class Indices, class... Parameters>
struct Slots;
template <size_t... Indices, class... Parameters>
struct Slots<std::index_sequence<Indices...>, Parameters...> : Slot<Indices, Parameters>... {};

template <class... Parameters>
using Arguments = Slots<std::index_sequence_for<Parameters...>, Parameters...>;

template <size_t Index, class T>
Slot<Index, T> slot_at(const Slot<Index, T>*);

// The argument for a parameter `T&&`. It travels as its bytes, as any does in CUDA, so none of T's
// constructors and destructors runs in the kernel.
template <class T>
class Bitwise {
 public:
  KP_FN_HOST_ACC Bitwise(const T& value) {
    __builtin_memcpy(bytes_, __builtin_addressof(value), sizeof(T));
  }
  KP_FN_HOST_ACC operator T&&() && { return static_cast<T&&>(*reinterpret_cast<T*>(bytes_)); }

 private:
  alignas(T) unsigned char bytes_[sizeof(T)];
};

// For a parameter of operator(): what a launch keeps, and how an entry function and a GPU's native
// kernel declare it.
template <class Parameter>
struct Passing {
  using Kept = Parameter;
  using ToEntry = Parameter;
  using Qualified = Parameter;
};

// A function's type drops the qualifiers of its parameters, so for a GPU KP_RESTRICT and
// KP_GRID_CONSTANT put them behind a reference.
template <class T>
struct Unrestricted {
  using Type = T;
};
template <class T>
struct Unrestricted<T* __restrict__> {
  using Type = T*;
};

template <class T>
struct Passing<T&&> {
  using Mutable = std::remove_const_t<T>;
  using ToEntry = typename Unrestricted<Mutable>::Type;
  static constexpr bool is_plain =
      std::is_pointer_v<ToEntry> ||
      (std::is_const_v<T> && std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>);
  using Kept = std::conditional_t<is_plain && KP_GPU_COMPILER, ToEntry, Bitwise<T>>;
  // A native kernel is launched by address, which copies bytes whatever the type.
  using Qualified = std::conditional_t<is_plain && !std::is_pointer_v<ToEntry>, T, Mutable>;
};

// What a thread is passed. It may change its bytes, so those are a copy.
template <size_t Index, class T>
KP_DETAIL_INLINE const T& passed(const Slot<Index, T>& slot) {
  return slot.value;
}
template <size_t Index, class T>
KP_DETAIL_INLINE Bitwise<T> passed(const Slot<Index, Bitwise<T>>& slot) {
  return slot.value;
}

// The parameters of a kernel's operator() after its Acc or Block.
template <class Call>
struct SignatureOfCall;
template <class Kernel, class Place, class... Parameters, bool NoThrow>
struct SignatureOfCall<void (Kernel::*)(Place, Parameters...) const noexcept(NoThrow)> {
  using Entry = void (*)(typename Passing<Parameters>::ToEntry...);
  using Packed = Arguments<typename Passing<Parameters>::Kept...>;

  template <size_t Index, class Argument>
  using Parameter = decltype(detail::slot_at<Index>(static_cast<Packed*>(nullptr)).value);

  template <size_t Index, class Kept>
  using Qualified = typename decltype(detail::slot_at<Index>(
                                          static_cast<Arguments<Passing<Parameters>...>*>(nullptr))
                                          .value)::Qualified;
};

// nvcc gives the host compiler another type for such a lambda, and hides a device lambda's
// operator(). Both sides must agree.
#if defined(__CUDACC_EXTENDED_LAMBDA__) && !defined(__CUDA__)
template <class Kernel>
inline constexpr bool shows_signature = !__nv_is_extended_device_lambda_closure_type(Kernel);
template <class Kernel>
inline constexpr bool is_extended_lambda =
    !shows_signature<Kernel> || __nv_is_extended_host_device_lambda_closure_type(Kernel);
#else
template <class Kernel>
inline constexpr bool shows_signature = true;
template <class Kernel>
inline constexpr bool is_extended_lambda = false;
#endif

// Where operator() is a template or overloaded, arguments travel in their own types.
template <class Kernel, class = void>
struct Signature {
  template <size_t Index, class Argument>
  using Parameter = std::decay_t<Argument>;
  template <size_t Index, class Kept>
  using Qualified = Kept;
};
template <class Kernel>
struct Signature<Kernel,
                 std::enable_if_t<shows_signature<Kernel> &&
                                  std::is_member_function_pointer_v<decltype(&Kernel::operator())>>>
    : SignatureOfCall<decltype(&Kernel::operator())> {};

// Converts as a call would. Forwarding turns NULL and 0 into plain integers, and no other integer
// converts to a pointer, so an integer for a pointer means null.
template <class Parameter, class Argument>
KP_DETAIL_INLINE Parameter convert(Argument&& argument) {
  if constexpr (std::is_pointer_v<Parameter> && std::is_integral_v<std::decay_t<Argument>>) {
    static_cast<void>(argument);
    return nullptr;
  } else {
    return static_cast<Argument&&>(argument);
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

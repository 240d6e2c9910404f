// The functions that run a kernel are compiled for the device, which only derived text can ask for.
#pragma once

#include <kp/backend/closure.hpp>
#include <kp/backend/kernel_work.hpp>

#if KP_DETAIL_HAS_WORKERS
#include <kp/backend/block_loops.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// <kp/backend/unit.hpp> defines it.
template <class Kernel, class Packed>
void set_entry_points(KernelWork& work, const WorkDiv& workdiv);

#ifdef KP_DERIVE_SEPARABLE
// By this text a link step knows an object whose device code is still to be linked.
[[gnu::used]] static const char* const unlinked_mark = "kernport.unlinked-device-code";
// The object with the linked code defines this, so that a linker takes it out of an archive.
asm(".comm kernport_device_code, 1");
#endif

// A closure on its way to the device, as bytes whatever its type.
template <class T>
struct Travelling {
  explicit Travelling(const void* object) { __builtin_memcpy(bytes, object, sizeof(T)); }
  const T& operator*() const { return *reinterpret_cast<const T*>(bytes); }

  alignas(T) unsigned char bytes[sizeof(T)];
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

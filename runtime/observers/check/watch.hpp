// What each load and store of the program consults first.
//
// The compiler calls us at every access because the program is compiled for ThreadSanitizer, whose
// library we stand in for. AddressSanitizer's own instrumentation would not do: it leaves out
// accesses that cannot be out of bounds, such as those to a shared scalar, and a store that follows
// a load. Its library is linked, and its shadow says which bytes are valid.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

inline uintptr_t number_of(const volatile void* address) {
  return reinterpret_cast<uintptr_t>(address);
}
inline char* pointer_to(uintptr_t address) {
  return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

// A range of addresses, which may wrap round.
struct Window {
  bool holds(uintptr_t address) const { return address - start < bytes; }
  uintptr_t end() const { return start + bytes; }

  uintptr_t start, bytes;
};

// A set of these bits.
enum Manner : unsigned { reading = 0, writing = 1, by_volatile = 2, by_atomic = 4 };

struct Access {
  uintptr_t address;
  size_t bytes;
  unsigned manner;
  const void* site;  // An address in the code that makes it.
};

struct Running;

struct Watch {
  Window open;  // This thread may touch whatever is not poisoned here.
  uintptr_t shadow;
  const void* last_store;  // The site of the last store to `open` or to shared memory.
  Window stack, shared;
  Running* running;  // Null in host code.
  int pauses;
};

extern __thread Watch watch __attribute__((tls_model("initial-exec")));

// While one lives, nothing is checked. The linker may give the checker the program's instrumented
// copy of a standard container's code.
struct Pause {
  Pause() { ++watch.pauses; }
  Pause(const Pause&) = delete;
  ~Pause() { --watch.pauses; }
};

// A byte for each eight: 0 if all are valid, or how many are, or negative if none is.
inline signed char shadow_of(uintptr_t address) {
  return *reinterpret_cast<signed char*>(pointer_to((address >> 3) + watch.shadow));
}

// For at most 16 bytes at their natural alignment.
inline bool is_addressable(uintptr_t address, size_t bytes) {
  const signed char valid = shadow_of(address);
  if (bytes == 16) return valid == 0 && shadow_of(address + 8) == 0;
  return __builtin_expect(valid == 0, 1) || static_cast<int>(address % 8 + bytes) <= valid;
}

// These stop the program if the access is wrong.
void examine(uintptr_t address, size_t bytes, unsigned manner, const void* site);
// The same for a plain, aligned access within `watch.shared`, faster.
template <size_t Bytes, unsigned How>
void examine_shared(uintptr_t address, const void* site);

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

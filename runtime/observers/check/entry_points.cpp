// The functions that an instrumented program calls.
#include <stdio.h>

#include "running.hpp"
#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

__thread Watch watch;

namespace {

template <size_t Bytes, unsigned How>
KP_DETAIL_INLINE void check_plain(const void* pointer, const void* site) {
  const uintptr_t address = number_of(pointer);
  if (__builtin_expect(watch.open.holds(address) && is_addressable(address, Bytes), 1)) {
    if (How == writing) watch.last_store = site;
  } else if (watch.shared.holds(address)) {
    examine_shared<Bytes, How>(address, site);
  } else if (!watch.stack.holds(address)) {
    examine(address, Bytes, How, site);
  }
}

KP_DETAIL_INLINE void check_range(const volatile void* pointer, size_t bytes, unsigned manner,
                                  const void* site) {
  if (bytes != 0 && !watch.stack.holds(number_of(pointer)))
    examine(number_of(pointer), bytes, manner, site);
}

// `change` gives the value that was there.
template <class T, class Change>
KP_DETAIL_INLINE T update(volatile T* address, const void* site, const Change& change) {
  check_range(address, sizeof(T), by_atomic | writing, site);
  const T old = change();
  if (watch.running && old != *address) watch.running->stalls.note_progress();
  return old;
}

}  // namespace

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

using namespace kp::detail::check;

#define KP_SITE __builtin_return_address(0)

// clang-format off
// NOLINTBEGIN(bugprone-reserved-identifier)
#define KP_ACCESS(name, bytes, manner)                                                       \
  void __tsan_##name##bytes(void* at) { check_plain<bytes, manner>(at, KP_SITE); }           \
  void __tsan_unaligned_##name##bytes(void* at) { check_range(at, bytes, manner, KP_SITE); } \
  void __tsan_volatile_##name##bytes(void* at) {                                             \
    check_range(at, bytes, manner | by_volatile, KP_SITE);                                   \
  }                                                                                          \
  void __tsan_unaligned_volatile_##name##bytes(void* at) {                                   \
    check_range(at, bytes, manner | by_volatile, KP_SITE);                                   \
  }
#define KP_ACCESSES(bytes) KP_ACCESS(read, bytes, reading) KP_ACCESS(write, bytes, writing)

// The strongest order serves for any that is asked for.
#define KP_UPDATE(bits, name, builtin)                                                      \
  uint##bits##_t __tsan_atomic##bits##_##name(volatile uint##bits##_t* at,                  \
                                              uint##bits##_t value, int) {                  \
    return update(at, KP_SITE, [=] { return builtin(at, value, __ATOMIC_SEQ_CST); });       \
  }
#define KP_SWAP(bits, name)                                                                 \
  int __tsan_atomic##bits##_##name(volatile uint##bits##_t* at, uint##bits##_t* expected,   \
                                   uint##bits##_t value, int, int) {                        \
    const uint##bits##_t wanted = *expected;                                                \
    *expected = update(at, KP_SITE,                                                         \
                       [=] { return __sync_val_compare_and_swap(at, wanted, value); });     \
    return *expected == wanted;                                                             \
  }
#define KP_ATOMICS(bits)                                                                    \
  uint##bits##_t __tsan_atomic##bits##_load(const volatile uint##bits##_t* at, int) {       \
    check_range(at, bits / 8, by_atomic, KP_SITE);                                          \
    return __atomic_load_n(at, __ATOMIC_SEQ_CST);                                           \
  }                                                                                         \
  void __tsan_atomic##bits##_store(volatile uint##bits##_t* at, uint##bits##_t value, int) { \
    update(at, KP_SITE, [=] { return __atomic_exchange_n(at, value, __ATOMIC_SEQ_CST); });  \
  }                                                                                         \
  uint##bits##_t __tsan_atomic##bits##_compare_exchange_val(                                \
      volatile uint##bits##_t* at, uint##bits##_t wanted, uint##bits##_t value, int, int) { \
    return update(at, KP_SITE,                                                              \
                  [=] { return __sync_val_compare_and_swap(at, wanted, value); });          \
  }                                                                                         \
  KP_SWAP(bits, compare_exchange_strong)                                                    \
  KP_SWAP(bits, compare_exchange_weak)                                                      \
  KP_UPDATE(bits, exchange, __atomic_exchange_n)                                            \
  KP_UPDATE(bits, fetch_add, __atomic_fetch_add)                                            \
  KP_UPDATE(bits, fetch_sub, __atomic_fetch_sub)                                            \
  KP_UPDATE(bits, fetch_and, __atomic_fetch_and)                                            \
  KP_UPDATE(bits, fetch_or, __atomic_fetch_or)                                              \
  KP_UPDATE(bits, fetch_xor, __atomic_fetch_xor)                                            \
  KP_UPDATE(bits, fetch_nand, __atomic_fetch_nand)

// The linker sends the program's calls to the first of these, and Clang calls the second.
#define KP_BOTH_NAMES(name, Source, check_source)                                           \
  void* __real_##name(void* target, Source source, size_t bytes);                           \
  void* __wrap_##name(void* target, Source source, size_t bytes) {                          \
    check_source;                                                                           \
    check_range(target, bytes, writing, KP_SITE);                                           \
    return __real_##name(target, source, bytes);                                            \
  }                                                                                         \
  void* __tsan_##name(void*, Source, size_t) __attribute__((alias("__wrap_" #name)));

extern "C" {

KP_ACCESSES(1) KP_ACCESSES(2) KP_ACCESSES(4) KP_ACCESSES(8) KP_ACCESSES(16)
KP_ATOMICS(8) KP_ATOMICS(16) KP_ATOMICS(32) KP_ATOMICS(64)

KP_BOTH_NAMES(memcpy, const void*, check_range(source, bytes, reading, KP_SITE))
KP_BOTH_NAMES(memmove, const void*, check_range(source, bytes, reading, KP_SITE))
KP_BOTH_NAMES(memset, int, )
    // clang-format on

    void __tsan_init() {
  start_checking();
}

void __tsan_read_range(void* at, size_t bytes) { check_range(at, bytes, reading, KP_SITE); }
void __tsan_write_range(void* at, size_t bytes) { check_range(at, bytes, writing, KP_SITE); }
void __tsan_vptr_read(void* at) { check_plain<sizeof at, reading>(at, KP_SITE); }
void __tsan_vptr_update(void* at, void*) { check_plain<sizeof at, writing>(at, KP_SITE); }

void __tsan_atomic_signal_fence(int) { kp::detail::checked_handshake(); }
void __tsan_atomic_thread_fence(int) {
  kp::detail::checked_handshake();
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

// Libraries tell ThreadSanitizer of their locks, which mean nothing here.
void __tsan_acquire(void*) {}
void __tsan_release(void*) {}
void __tsan_func_entry(void*) {}
void __tsan_func_exit() {}

int __real_memcmp(const void* one, const void* other, size_t bytes);
int __wrap_memcmp(const void* one, const void* other, size_t bytes) {
  // A comparison stops at a difference, so only its first bytes are sure to be read.
  check_range(one, bytes != 0, reading, KP_SITE);
  check_range(other, bytes != 0, reading, KP_SITE);
  return __real_memcmp(one, other, bytes);
}

size_t __real_fread(void* target, size_t size, size_t count, FILE* file);
size_t __wrap_fread(void* target, size_t size, size_t count, FILE* file) {
  check_range(target, size * count != 0, writing, KP_SITE);
  return __real_fread(target, size, count, file);
}

size_t __real_fwrite(const void* source, size_t size, size_t count, FILE* file);
size_t __wrap_fwrite(const void* source, size_t size, size_t count, FILE* file) {
  check_range(source, size * count, reading, KP_SITE);
  return __real_fwrite(source, size, count, file);
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier)

#include "thread_stacks.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <stdint.h>
#include <time.h>

#include "../../../src/sizes.hpp"

// Before 2.34, dlsym and timer_create are in libraries of their own.
#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 34
#define KP_DETAIL_INTERPOSES 1
#else
#define KP_DETAIL_INTERPOSES 0
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// Less than this is what any C++ program has, and what a thread's size already allows for.
constexpr size_t usual_storage_bytes = 16 << 10;

size_t with_room_for_storage(size_t stack_bytes) {
  size_t storage = 0;
  const auto add_module = [](dl_phdr_info* module, size_t, void* sum) {
    for (int i = 0; i < module->dlpi_phnum; ++i)
      if (const auto& segment = module->dlpi_phdr[i]; segment.p_type == PT_TLS)
        *static_cast<size_t*>(sum) += segment.p_memsz + segment.p_align;
    return 0;
  };
  dl_iterate_phdr(add_module, &storage);
  if (storage < usual_storage_bytes || stack_bytes > SIZE_MAX / 2) return stack_bytes;
  return stack_bytes + round_up(storage, 64 << 10);
}

}  // namespace

void enlarge_default_stack() {
  pthread_attr_t attributes;
  if (pthread_getattr_default_np(&attributes) != 0) return;
  size_t bytes = 0;
  pthread_attr_getstacksize(&attributes, &bytes);
  if (!KP_DETAIL_INTERPOSES) bytes = with_room_for_storage(bytes);
  pthread_attr_setstacksize(&attributes, bytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#if KP_DETAIL_INTERPOSES
// In a static program dlsym finds nothing, and the C library's function has this name. It is linked
// because timer_create calls it.
extern "C" [[gnu::weak]] int static_set_stack_size(pthread_attr_t*,
                                                   size_t) __asm__("__pthread_attr_setstacksize");
[[gnu::used]] static const auto links_static_set_stack_size = &timer_create;

// OpenMP's libraries, TBB and the program itself all choose sizes through this. It is weak, since a
// program may hold several back ends.
extern "C" [[gnu::weak, gnu::visibility("default")]] int pthread_attr_setstacksize(
    pthread_attr_t* attributes, size_t bytes) noexcept {
  auto* set = reinterpret_cast<int (*)(pthread_attr_t*, size_t)>(
      dlsym(RTLD_NEXT, "pthread_attr_setstacksize"));
  return (set ? set : static_set_stack_size)(attributes, kp::detail::with_room_for_storage(bytes));
}
#endif

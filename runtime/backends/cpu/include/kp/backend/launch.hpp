// Turns a kernel into the function that the core calls: one for a range of blocks where the marks
// allow a plain loop, or else one for a single thread, which the core runs on a fiber.
#pragma once

#include <kp/backend/kernel_info.hpp>
#include <kp/backend/thread_loop.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/marks.hpp>
#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// `closure` is the kernel with its arguments. It lives until submit returns.
struct KernelWork {
  const void* closure;
  void (*run_blocks)(const void* closure, Block first, unsigned long long count);
  void (*run_thread)(const void* closure, const Acc& acc);
  bool in_index_order;
};

Error submit(QueueHandle queue, const WorkDiv& workdiv, const KernelInfo& kernel,
             const KernelWork& work);

template <class Kernel, class Packed>
struct Closure;
template <class Kernel, size_t... Indices, class... Parameters>
struct Closure<Kernel, Slots<std::index_sequence<Indices...>, Parameters...>> {
  template <class Place>
  KP_DETAIL_FLATTEN void operator()(const Place& place) const {
    if constexpr (is_marked<Kernel, UsesAmbient> && std::is_same_v<Place, Acc>)
      thread_state.ambient = &place;
    kernel(place, static_cast<const Slot<Indices, Parameters>&>(arguments).value...);
  }

  static void run_thread(const void* erased, const Acc& acc) {
    const Closure& self = *static_cast<const Closure*>(erased);
    self.kernel(acc, static_cast<const Slot<Indices, Parameters>&>(self.arguments).value...);
  }

  Kernel kernel;
  Slots<std::index_sequence<Indices...>, Parameters...> arguments;
};

KP_FORCE_INLINE Block next_block(const Block& block) {
  uint3 index = block.index();
  if (++index.x == block.grid_size().x) {
    index.x = 0;
    if (++index.y == block.grid_size().y) {
      index.y = 0;
      ++index.z;
    }
  }
  return {index, block.size(), block.grid_size()};
}

template <class Kernel, class Packed>
__attribute__((flatten)) void run_blocks(const void* erased, Block first,
                                         unsigned long long count) {
  // No store of the kernel's can reach this copy, so the arguments stay in registers.
  const Closure<Kernel, Packed> closure = *static_cast<const Closure<Kernel, Packed>*>(erased);
  for (Block block = first; count != 0; --count, block = next_block(block)) {
    if constexpr (is_marked<Kernel, BlockForm>) {
      closure(block);
    } else if constexpr (is_marked<Kernel, Vectorizable> && !is_marked<Kernel, UsesAmbient>) {
      detail::simd_loop_over_threads(block, closure);
    } else {
      detail::loop_over_threads(block, closure);
    }
  }
}

template <class Kernel, class... Parameters>
KernelInfo* kernel_info() {
  static KernelInfo info = {BoundsOf<Kernel>::max_threads};
  return &info;
}

template <class Kernel, class Indices, class... Parameters>
Error dispatch(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
               const Slots<Indices, Parameters...>& arguments) {
  using Packed = Slots<Indices, Parameters...>;
  constexpr bool never_waits = is_marked<Kernel, NeverWaits> || is_marked<Kernel, Vectorizable>;
  const Closure<Kernel, Packed> closure = {kernel, arguments};
  KernelWork work = {&closure, nullptr, nullptr, !never_waits};
  if constexpr (never_waits || is_marked<Kernel, BlockForm>) {
    work.run_blocks = run_blocks<Kernel, Packed>;
  } else {
    work.run_thread = Closure<Kernel, Packed>::run_thread;
  }
  return submit(queue, workdiv, *kernel_info<Kernel, Parameters...>(), work);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

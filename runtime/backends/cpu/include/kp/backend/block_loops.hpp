// Turns a kernel into the function that the core calls: one for a range of blocks where the marks
// allow a plain loop, or else one for a single thread, which the core runs on a fiber.
#pragma once

#include <kp/backend/closure.hpp>
#include <kp/backend/kernel_work.hpp>
#include <kp/backend/lambda_names.hpp>
#include <kp/backend/thread_loop.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Room for the gangs of one OS thread, until its next call.
void* gang_frames(size_t bytes);
// The most bytes that any allocation or registered range has had.
size_t largest_allocation();
// Of the one that holds the address, or else null.
const void* end_of_allocation(const void* address);
// Room for one OS thread, which is zero at first and keeps its contents.
void* tally_room(size_t bytes);

#ifdef KP_DETAIL_ANALYSED
// How a vector form's indices reach the kernel.
KP_DETAIL_TAG("gang.index") unsigned gang_index(int which);
KP_DETAIL_TAG("gang.acc") __attribute__((__used__)) inline void make_gang_acc(Acc& acc) {
  const auto three = [](int x) {
    return uint3{gang_index(x), gang_index(x + 1), gang_index(x + 2)};
  };
  acc = Acc(Block(three(3), three(6), three(9)), three(0));
}
#endif

KP_DETAIL_INLINE Block next_block(const Block& block) {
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

template <class Kernel, class Packed, class Refine>
KP_DETAIL_FLATTEN void run_blocks_as(const void* erased, Block block, unsigned long long count,
                                     const Refine& refine) {
  assume_on_device();
  // No store of the kernel's can reach this copy, so the arguments stay in registers.
  const Closure<Kernel, Packed> closure = *static_cast<const Closure<Kernel, Packed>*>(erased);
  constexpr bool simd = is_marked<Kernel, Vectorizable> && !is_marked<Kernel, UsesAmbient>;
  for (; count != 0; --count, block = next_block(block)) {
    if constexpr (is_marked<Kernel, BlockForm>)
      closure(refine(block));
    else
      detail::loop_over_threads<simd>(refine(block), closure);
  }
}

// In a grid no wider than this, a global index fits an int.
inline constexpr unsigned modest_grid_width = INT_MAX / max_block_threads;

// Shows the compiler that no sum of indices wraps round and, unless Width is 0, the block's size.
template <class Kernel, class Packed, unsigned Width, unsigned Height, unsigned Depth>
KP_DETAIL_KERNEL_ENTRY void run_modest_blocks(const void* erased, Block first,
                                              unsigned long long count) {
  run_blocks_as<Kernel, Packed>(
      erased, first, count, [](const Block& block) KP_DETAIL_INLINE_LAMBDA {
        const uint3 index = block.index();
        dim3 size = block.size();
        size.x = size.x < max_block_threads ? size.x : max_block_threads;
        return Block({index.x & modest_grid_width, index.y & 0xffff, index.z & 0xffff},
                     Width == 0 ? size : dim3(Width, Height, Depth), block.grid_size());
      });
}

template <class Kernel, class Packed>
KP_DETAIL_KERNEL_ENTRY void run_any_blocks(const void* erased, Block first,
                                           unsigned long long count) {
  run_blocks_as<Kernel, Packed>(erased, first, count, [](const Block& block) {
    return Block(block.index(), block.size(), block.grid_size());
  });
}

template <class Kernel, class Packed>
KP_DETAIL_KERNEL_ENTRY KP_DETAIL_LESS_EFFORT void run_untuned_blocks(const void* erased,
                                                                     Block first,
                                                                     unsigned long long count) {
  run_blocks_as<Kernel, Packed>(erased, first, count, [](const Block& block) { return block; });
}

// With no usual size, the one fast copy of the kernel serves every size.
template <class Kernel, class Packed, unsigned Width = 0, unsigned Height = 0, unsigned Depth = 0,
          unsigned... Others>
auto choose_among(dim3 size) {
  if (Width == 0 || (size.x == Width && size.y == Height && size.z == Depth))
    return run_modest_blocks<Kernel, Packed, Width, Height, Depth>;
  if constexpr (sizeof...(Others) > 0)
    return detail::choose_among<Kernel, Packed, Others...>(size);
  else
    return run_any_blocks<Kernel, Packed>;
}

template <class Kernel, class Packed, unsigned... Extents>
auto choose_loop(const WorkDiv& workdiv, Sizes<Extents...>) {
  return workdiv.grid.x > modest_grid_width
             ? run_any_blocks<Kernel, Packed>
             : detail::choose_among<Kernel, Packed, Extents...>(workdiv.block);
}

template <class Kernel, class Packed>
void set_loops(KernelWork& work, [[maybe_unused]] const WorkDiv& workdiv) {
  constexpr bool never_waits = needs_no_fibers<Kernel>;
  const auto vector_form =
      vector_form_of(static_cast<const Closure<Kernel, Packed>*>(work.closure));
  work.vector_form = vector_form;
#ifdef KP_DETAIL_ANALYSED
  // kernport makes vector form from this function.
  if constexpr (!std::is_base_of_v<BlockForm, Kernel>)
    work.run_thread = Closure<Kernel, Packed>::run_thread;
#endif
  if constexpr (never_waits && is_marked<Kernel, ManyInstances> && !KP_CHECKED) {
    work.run_blocks = run_untuned_blocks<Kernel, Packed>;
  } else if constexpr (never_waits &&
                       std::is_same_v<decltype(vector_form), const UsualVectorForm>) {
    work.run_blocks = run_any_blocks<Kernel, Packed>;
  } else if constexpr (never_waits && !KP_CHECKED) {
    const typename MarksOf<Kernel>::Type* const marks = nullptr;
    work.run_blocks = detail::choose_loop<Kernel, Packed>(workdiv, decltype(sizes_of(marks)){});
  } else if constexpr (!KP_CHECKED) {
    work.run_thread = Closure<Kernel, Packed>::run_thread;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

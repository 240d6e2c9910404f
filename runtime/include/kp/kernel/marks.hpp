// Marks are empty bases of a kernel functor that tell the runtime what the kernel never does.
// A functor with no mark is always safe. They have no members, which would hide a user's globals.
#pragma once

#include <type_traits>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

// Reaches no barrier, warp operation or wait, so a CPU runs its threads as a plain loop.
struct NeverWaits {};

// Never waits, and its threads are independent, so that loop may run them in SIMD lanes.
struct Vectorizable {};

// Beside NeverWaits: reaches current_acc().
struct UsesAmbient {};

// Its operator() takes a Block, and a CPU calls it once a block. It never waits for another block.
struct BlockForm {};

// A block of more than MaxThreads threads is a launch error. MinBlocks is a hint for GPUs.
template <int MaxThreads, int MinBlocks = 0>
struct LaunchBounds {};

// The most registers that nvcc may give a thread, as __maxnreg__ says. It excludes LaunchBounds.
template <int Count>
struct MaxRegisters {};

// The block sizes that the kernel is usually launched with, each as x, y and z. A CPU compiles a
// copy of the kernel for each. Any other size works too.
template <unsigned... Extents>
struct UsualBlockSizes {};

// A template with so many instantiations that a CPU compiles each once, and with less effort.
struct ManyInstances {};

}  // namespace types

namespace detail {

inline constexpr int max_block_threads = 1024;

// The class whose bases are the kernel's marks. Derived text gives a functor one as a member, which
// says nothing of a class that inherits it.
template <class Kernel, class = void>
struct MarksOf {
  using Type = Kernel;
};
template <class Kernel>
struct MarksOf<Kernel, std::enable_if_t<std::is_same_v<typename Kernel::kp_marks::Of, Kernel>>> {
  using Type = typename Kernel::kp_marks;
};

template <class Kernel, class Mark>
inline constexpr bool is_marked = std::is_base_of_v<Mark, typename MarksOf<Kernel>::Type>;

template <int MaxThreads, int MinBlocks, int Registers = 0>
struct Bounds {
  static constexpr bool given = MaxThreads > 0;
  static constexpr int max_threads =
      given && MaxThreads < max_block_threads ? MaxThreads : max_block_threads;
  static constexpr int min_blocks = MinBlocks;
  static constexpr int max_registers = Registers;
};

template <int MaxThreads, int MinBlocks>
Bounds<MaxThreads, MinBlocks> bounds_of(const LaunchBounds<MaxThreads, MinBlocks>*);
template <int Count>
Bounds<0, 0, Count> bounds_of(const MaxRegisters<Count>*);
Bounds<0, 0> bounds_of(const void*);

template <class Kernel>
struct BoundsOf : decltype(detail::bounds_of(static_cast<const Kernel*>(nullptr))){};

template <unsigned... Extents>
struct Sizes {};
template <unsigned... Extents>
Sizes<Extents...> sizes_of(const UsualBlockSizes<Extents...>*);
Sizes<> sizes_of(const void*);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// The target regions of a unit. Derived text includes this, once it has defined KP_DETAIL_UNIT.
//
// Clang names a region after the function that holds it, and a linker merges those of one name. So
// each such function has the unit's number in its own name.
#pragma once

#include <omp.h>

#include <kp/backend/entry_points.hpp>
#include <kp/backend/team.hpp>
#include <kp/backend/teams.hpp>
#include <kp/backend/thread_loop.hpp>
#include <kp/backend/variables.hpp>

#define KP_DETAIL_JOIN(first, second, third) KP_DETAIL_PASTE(first, second, third)
#define KP_DETAIL_PASTE(first, second, third) first##second##_##third
#define KP_DETAIL_OWN(prefix, number) KP_DETAIL_JOIN(prefix, KP_DETAIL_UNIT, number)

// Follows the first declaration of a variable that device code uses.
#define KP_DETAIL_DECLARE_TARGET(...) KP_PRAGMA(omp declare target(__VA_ARGS__))

// Round declarations that no list can name.
#define KP_DETAIL_BEGIN_DEVICE KP_PRAGMA(omp begin declare target)
#define KP_DETAIL_END_DEVICE KP_PRAGMA(omp end declare target)

// Follows the definition of one that the host can name. A static variable is in no table of the
// device's, so a region has to tell its address.
#define KP_DETAIL_VARIABLE(name, number)                                               \
  static void* KP_DETAIL_OWN(kp_find_, number)() {                                     \
    const volatile void* kp_address = nullptr;                                         \
    KP_PRAGMA(omp target map(from : kp_address) device(::kp::detail::target_device())) \
    kp_address = __builtin_addressof(name);                                            \
    return const_cast<void*>(kp_address);                                              \
  }                                                                                    \
  static const ::kp::detail::VariableRecord KP_DETAIL_OWN(kp_variable_, number)(       \
      ::kp::detail::symbol_of(name), KP_DETAIL_OWN(kp_find_, number))

#define KP_DETAIL_POINTER(pointer, variable, number)                                      \
  static void* pointer;                                                                   \
  KP_DETAIL_DECLARE_TARGET(pointer)                                                       \
  static void KP_DETAIL_OWN(kp_set_, number)(void*, void* kp_address) {                   \
    KP_PRAGMA(omp target is_device_ptr(kp_address) device(::kp::detail::target_device())) \
    pointer = kp_address;                                                                 \
  }                                                                                       \
  static const ::kp::detail::VariableRecord KP_DETAIL_OWN(kp_pointer_, number)(           \
      __builtin_addressof(variable), KP_DETAIL_OWN(kp_set_, number))
#define KP_DETAIL_VALUE_OF(pointer) pointer

// Follows the pointer of a managed variable, which has been renamed to `first_value`. A function
// for both sides uses the pointer on the host too.
#define KP_DETAIL_MANAGED(name, pointer, first_value)       \
  static auto& name = *static_cast<decltype(&first_value)>( \
      pointer = ::kp::detail::managed_storage(::kp::detail::symbol_of(first_value)))
#define KP_DETAIL_AT(name, pointer, first_value) KP_DETAIL_THROUGH(pointer, first_value)

// Round a device function that other units may call.
#ifdef KP_DERIVE_SEPARABLE
#define KP_DETAIL_EXTERNAL KP_DETAIL_BEGIN_DEVICE
#define KP_DETAIL_END_EXTERNAL KP_DETAIL_END_DEVICE
#else
#define KP_DETAIL_EXTERNAL
#define KP_DETAIL_END_EXTERNAL
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#if KP_DETAIL_HAS_WORKERS

using SetLoops = void (*)(KernelWork& work, const WorkDiv& workdiv);

// The device's copy of set_loops, which names the device's copies of the kernel.
template <class Kernel, class Packed, unsigned long long Unit>
SetLoops device_loops() {
  SetLoops found = nullptr;
#pragma omp target map(from : found) device(target_device())
  found = set_loops<Kernel, Packed>;
  return found;
}

// Each member is a team of one thread, which takes blocks in turn.
template <unsigned long long Unit>
void run_teams(int size, TeamWork work) {
  // The device shares the process's addresses.
  const auto call = reinterpret_cast<size_t>(work.call),
             closure = reinterpret_cast<size_t>(work.closure);
  // LLVM's library warns of more teams than processors.
  static const int most = omp_get_num_procs();
#pragma omp target teams distribute num_teams(size < most ? size : most) thread_limit(1) \
    device(target_device())
  for (int member = 0; member < size; ++member) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    reinterpret_cast<decltype(TeamWork::call)>(call)(reinterpret_cast<const void*>(closure), member,
                                                     size);
  }
}

template <class Kernel, class Packed>
void set_entry_points(KernelWork& work, const WorkDiv& workdiv) {
  static const SetLoops set = detail::device_loops<Kernel, Packed, KP_DETAIL_UNIT>();
  set(work, workdiv);
  work.run_teams = run_teams<KP_DETAIL_UNIT>;
}

#else

inline Block enter_block(const WorkDiv& workdiv, unsigned long long number, TeamRoom& room) {
  ThreadState& state = thread_state;
  state.dynamic_shared = room.shared;
  state.dynamic_shared_bytes = static_cast<unsigned>(workdiv.shared_bytes);
  state.free_runs = room.runs;
  state.runs_end = room.runs + sizeof room.runs / sizeof(Run);
  in_team_memory<RunningBlock>().number = number;
  const dim3 grid = workdiv.grid;
  const auto rows = static_cast<unsigned>(number / grid.x);
  return {
      {static_cast<unsigned>(number % grid.x), rows % grid.y, rows / grid.y}, workdiv.block, grid};
}

template <class Kernel, class Packed>
void run_block(const Closure<Kernel, Packed>& closure, const Block& block) {
  // Regions gain a GPU nothing where no thread waits.
  if constexpr (is_marked<Kernel, BlockForm> && !is_marked<Kernel, NeverWaits>) {
    closure.call(block);
  } else {
    detail::share_among_team(block, [&](const Run& run) {
      const Acc acc = acc_at(block, run, run.begin);
      set_ambient(acc);
      closure.call(acc);
    });
  }
}

template <class Kernel, class Packed, unsigned long long Unit>
void run_on_teams(void* native, const void* erased, const WorkDiv& workdiv) {
  const Travelling<Closure<Kernel, Packed> > closure(erased);
  const Travelling<WorkDiv> shape(&workdiv);
  const unsigned long long blocks = 1ULL * workdiv.grid.x * workdiv.grid.y * workdiv.grid.z;
  const int block_threads = workdiv.block.x * workdiv.block.y * workdiv.block.z;
  const int threads = block_threads < most_team_threads ? block_threads : most_team_threads;
  const Teams& teams = *static_cast<const Teams*>(native);
  const int count =
      blocks < static_cast<unsigned>(teams.count) ? static_cast<int>(blocks) : teams.count;
  TeamRoom* rooms = teams.rooms;
#pragma omp target teams distribute num_teams(count) thread_limit(threads) firstprivate( \
        closure, shape) is_device_ptr(rooms) device(target_device()) dist_schedule(static, 1)
  for (unsigned long long number = 0; number < blocks; ++number) {
    detail::run_block(*closure, enter_block(*shape, number, rooms[omp_get_team_num()]));
  }
}

template <class Kernel, class Packed>
void set_entry_points(KernelWork& work, const WorkDiv&) {
  work.offload = run_on_teams<Kernel, Packed, KP_DETAIL_UNIT>;
}

#endif

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#if !KP_DETAIL_HAS_WORKERS
#include <kp/backend/device_report.hpp>
#endif

// A launch, as the core takes it.
#pragma once

#include <kp/acc.hpp>
#include <kp/backend/kernel_info.hpp>
#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct LaunchNote;
struct TeamWork;

using RunBlocks = void (*)(const void* closure, Block first, unsigned long long count);

// The kernel in vector lanes, which derived text may add. A launch takes it if it suits.
struct VectorForm {
  RunBlocks run_blocks = nullptr;
  bool (*suits)(const void* closure, dim3 block, dim3 grid) = nullptr;
};

// It suits the kernel's usual launches, so no other form is compiled for those.
struct UsualVectorForm : VectorForm {};

// Derived text has an overload for each closure that has one, at the end of the unit.
constexpr VectorForm vector_form_of(const void*) { return {}; }

// `closure` is the kernel with its arguments. It lives until submit returns, so a launch that runs
// later takes a copy.
struct KernelWork {
  const void* closure;
  RunBlocks run_blocks;
  void (*run_thread)(const void* closure, const Acc& acc);
  bool in_index_order;
  const void* (*copy)(const void* closure) = nullptr;
  void (*destroy)(const void* closure) = nullptr;
  const LaunchNote* note = nullptr;  // For an observer.
  VectorForm vector_form = {};
  const KernelInfo* kernel = nullptr;
  bool is_in_block_form = false;
  // Takes the place of run_team, where the workers are the teams of an offload device.
  void (*run_teams)(int size, TeamWork work) = nullptr;
  // Where there are no workers, this hands the whole grid to the device, through what the back end
  // has for that.
  void (*offload)(void* commands, const void* closure, const WorkDiv& workdiv) = nullptr;
};

Error submit(QueueHandle queue, const WorkDiv& workdiv, const KernelWork& work);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

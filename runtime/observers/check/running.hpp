// What the checker keeps for an OS thread that runs blocks.
#pragma once

#include <kp/acc.hpp>
#include <kp/detail/handshake.hpp>

#include "../launch_note.hpp"
#include "races.hpp"
#include "shared_layout.hpp"
#include "stalls.hpp"
#include "waits.hpp"
#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

struct Running {
  unsigned rank = 0;
  bool is_on_fibers = false;
  const LaunchNote* note = nullptr;  // Null for a kernel of the core's own.
  Block block;
  Window arguments = {};
  // Ranges outside the arena that this launch was found to be allowed, the latest in turn.
  Window allowed[8] = {};
  unsigned allowed_count = 0;
  Window outer_stack = {};  // As AddressSanitizer knew it, while fibers run.

  Stalls stalls;
  SharedLayout shared;
  Races races;
  Waits waits{*this};
};

// Does nothing after the first call.
void start_checking();

// A kernel's malloc gives memory that kernels may use.
void note_kernel_allocation(Window bytes);
// For an access that AddressSanitizer has refused. Returns if the checker knows no more about it.
void explain_invalid(uintptr_t address, const std::string& access, const Trace& trace);

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

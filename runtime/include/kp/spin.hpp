// Waiting for other threads without a barrier. A CPU runs one thread of a block at a time, so such
// code has to say where it waits. On a GPU and on the host only nanosleep does anything.
//
//   yield()            lets the block's other threads run
//   nanosleep(ns)      pauses for at most about that long, and yields
//   converge_warp()    waits until no lane of the warp can run; the lanes that wait at the lowest
//                      source line then go on, which models reconvergence
#pragma once

#include <kp/backend/spin.hpp>
#include <kp/detail/handshake.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// For the condition of a spin loop: `while (kp::yielding(*flag == 0));`.
template <class T>
KP_FN_HOST_ACC inline bool yielding(T&& condition) {
  detail::note_handshake();
  if (!static_cast<bool>(condition)) return false;
  kp::yield();
  return true;
}

namespace detail {

struct ConvergeAfterwards {
  KP_FN_HOST_ACC explicit ConvergeAfterwards(int source_line) : line(source_line) {}
  ConvergeAfterwards(const ConvergeAfterwards&) = delete;
  KP_FN_HOST_ACC ~ConvergeAfterwards() { converge(line, true); }

  int line;
};

// For derived text. Lanes that are still inside the branch go first, wherever its code is.
KP_FN_HOST_ACC inline void meet_after_branch(int depth) { converge((1 << 28) - depth, false); }

}  // namespace detail

// For warp-synchronous code: in `part[tid] += kp::lockstep(part[tid + 16]);` every lane reads
// before any writes, and writes before any starts the next statement.
template <class T>
KP_FN_HOST_ACC inline T lockstep(T value, const detail::ConvergeAfterwards& statement =
                                              detail::ConvergeAfterwards(KP_DETAIL_CALLER_LINE)) {
  detail::converge(statement.line, false);
  return value;
}

KP_FN_HOST_ACC inline void converge_warp(int line = KP_DETAIL_CALLER_LINE) {
  detail::converge(line, false);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

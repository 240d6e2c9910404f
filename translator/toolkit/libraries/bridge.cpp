// The few functions of the core that the libraries call, over whichever core the program links.
#include "bridge.h"

#include <kp/backend/team.hpp>
#include <kp/pitched_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace {

cudaStream_t stream(QueueHandle queue) { return reinterpret_cast<cudaStream_t>(queue); }

}  // namespace

int get_thread_count() { return kernport_core_thread_count(); }

Error synchronize_queue(QueueHandle queue) {
  return static_cast<Error>(cudaStreamSynchronize(stream(queue)));
}

Error memcpy_2d(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                size_t height, MemcpyKind kind) {
  return static_cast<Error>(cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height,
                                         static_cast<cudaMemcpyKind>(kind)));
}

Error memcpy_2d_async(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                      size_t height, MemcpyKind kind, QueueHandle queue) {
  return static_cast<Error>(cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height,
                                              static_cast<cudaMemcpyKind>(kind), stream(queue)));
}

void detail::run_team(int size, TeamWork work) {
  kernport_core_run_team(size, work.call, work.closure);
}

Error detail::submit_team_task(QueueHandle queue, HostTask* task) {
  return static_cast<Error>(kernport_core_enqueue(
      stream(queue), task, [](void* own) { static_cast<HostTask*>(own)->run(); },
      [](void* own) { delete static_cast<HostTask*>(own); }));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

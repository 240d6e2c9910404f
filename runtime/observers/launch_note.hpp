// Which kernel a launch runs, and where the program made it.
#pragma once

#include <string>

#include <kp/backend/kernel_description.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Return addresses, innermost first.
struct Trace {
  static constexpr int capacity = 40;

  // By the unwinding tables, which takes microseconds.
  static Trace here();
  static Trace of(const void* address);
  // By frame pointers, from `frame` to the last frame below `limit`.
  void take_frames(const void* frame, const void* limit);

  const void* const* begin() const { return frames; }
  const void* const* end() const { return frames + size; }
  bool operator==(const Trace& other) const;
  bool operator<(const Trace& other) const;

  int size = 0;
  const void* frames[capacity];
};

struct LaunchNote {
  const KernelDescription& kernel;
  Trace trace;
  std::string name;
  bool is_from_library;
};

// Equal launches share a note, which lives as long as the program.
const LaunchNote* note_for(const KernelDescription& kernel, const Trace& trace);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

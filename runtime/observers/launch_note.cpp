#include "launch_note.hpp"

#include <execinfo.h>
#include <stdint.h>

#include <map>
#include <mutex>

#include "../backends/cpu/src/profile.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Trace Trace::here() {
  Trace trace;
  trace.size = backtrace(const_cast<void**>(trace.frames), capacity);
  return trace;
}

// Code without frame pointers leaves anything in their place, so each is looked at with suspicion.
void Trace::take_frames(const void* frame, const void* limit) {
  for (size = 0; frame < limit && size < capacity;) {
    const auto* words = static_cast<const void* const*>(frame);
    frames[size++] = words[1];
    if (words[0] <= frame || reinterpret_cast<uintptr_t>(words[0]) % 16 != 0) break;
    frame = words[0];
  }
}

Trace Trace::of(const void* address) {
  Trace trace;
  trace.frames[trace.size++] = address;
  return trace;
}

bool Trace::operator==(const Trace& other) const { return !(*this < other || other < *this); }

bool Trace::operator<(const Trace& other) const {
  if (size != other.size) return size < other.size;
  for (int index = 0; index < size; ++index)
    if (frames[index] != other.frames[index]) return frames[index] < other.frames[index];
  return false;
}

const LaunchNote* note_for(const KernelDescription& kernel, const Trace& trace) {
  static std::mutex mutex;
  static auto& notes = *new std::map<const KernelDescription*, std::map<Trace, LaunchNote>>;
  const std::lock_guard lock(mutex);
  auto& of_kernel = notes[&kernel];
  if (const auto found = of_kernel.find(trace); found != of_kernel.end()) return &found->second;
  const char* entry = __atomic_load_n(kernel.entry, __ATOMIC_RELAXED);
  const std::string name = name_in(entry ? entry : kernel.functor);
  const bool is_from_library = name.rfind("kp::", 0) == 0 || name.rfind("thrust::", 0) == 0;
  return &of_kernel.emplace(trace, LaunchNote{kernel, trace, name, is_from_library}).first->second;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// The program's variables, from the symbol tables of its files.
//
// In an observed build, device and shared variables have KP_DETAIL_OBSERVED_ALIGNMENT, and the
// linker sorts by alignment. So they come first in their sections, with only padding between.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <string>
#include <vector>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Variable {
  std::string name() const;

  const char* symbol;
  uintptr_t start;  // For a thread-local one, an offset in its module's storage.
  size_t bytes;
  bool is_on_device = false;
  size_t padding_before = 0;  // Known only for one that is on the device.
  bool is_writable = false;
};

// The program or a shared library. Both lists are sorted, and are empty if it is not observed.
struct Module {
  uintptr_t start, end;
  uintptr_t load_bias;
  size_t thread_local_id, thread_local_bytes;
  std::vector<Variable> statics, thread_locals;
};

// Those that were loaded at the first call. The program is first.
const std::vector<Module>& modules();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

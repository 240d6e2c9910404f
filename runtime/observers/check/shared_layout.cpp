#include "shared_layout.hpp"

#include <algorithm>

#include "../../backends/cpu/src/launch.hpp"
#include "report.hpp"
#include "sanitizer.hpp"

// The loader's way to a module's thread-local storage.
extern "C" void* __tls_get_addr(const size_t* module_and_offset);  // NOLINT(*-reserved-identifier)

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

// As the last shared variable that is linked, it also keeps other data out of the red zone of the
// one before. Its own red zone is within it.
alignas(KP_DETAIL_OBSERVED_ALIGNMENT) __thread char dynamic_storage[max_shared_limit + (16 << 10)];

}  // namespace

SharedLayout::SharedLayout() {
  for (const Module& module : modules()) {
    if (module.thread_local_bytes == 0) continue;
    const size_t request[] = {module.thread_local_id, 0};
    const uintptr_t base = number_of(__tls_get_addr(request));
    storage_.push_back({base, module.thread_local_bytes});
    for (Variable variable : module.thread_locals) {
      if (!variable.is_on_device) continue;
      variable.start += base;
      const uintptr_t red_zone = variable.start - variable.padding_before;
      __asan_poison_memory_region(pointer_to(red_zone), variable.padding_before);
      if (areas_.empty() || areas_.back().end() != red_zone) areas_.push_back({red_zone, 0});
      areas_.back().bytes = variable.start + variable.bytes - areas_.back().start;
      variables_.push_back(variable);
    }
  }
  // Cells are for aligned words.
  for (Window& area : areas_) area = {area.start / 4 * 4, area.bytes + area.start % 4};
  __asan_poison_memory_region(dynamic_storage, sizeof dynamic_storage);
}

Window SharedLayout::storage_at(uintptr_t address) const {
  for (const Window& range : storage_)
    if (range.holds(address)) return range;
  return {};
}

void* SharedLayout::resize_dynamic(size_t bytes) {
  if (bytes != dynamic_bytes_) {
    __asan_poison_memory_region(dynamic_storage, dynamic_bytes_);
    __asan_unpoison_memory_region(dynamic_storage, bytes);
    dynamic_bytes_ = bytes;
  }
  return dynamic_storage;
}

std::string SharedLayout::position_of(uintptr_t address) const {
  const auto is_dynamic = [](const Variable& variable) {
    return variable.start == number_of(dynamic_storage);
  };
  const auto distance = [&](const Variable& variable) {
    return address < variable.start ? variable.start - address
                                    : address - std::min(address, variable.start + variable.bytes);
  };
  const Variable* nearest = nullptr;
  for (const Variable& variable : variables_)
    if (!nearest || distance(variable) < distance(*nearest)) nearest = &variable;
  if (!nearest) return "an unknown variable";
  return format(
      "offset %td of %s, which has %zu bytes", static_cast<ptrdiff_t>(address - nearest->start),
      (is_dynamic(*nearest) ? "dynamic shared memory" : "'" + nearest->name() + "'").c_str(),
      is_dynamic(*nearest) ? dynamic_bytes_ : nearest->bytes);
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

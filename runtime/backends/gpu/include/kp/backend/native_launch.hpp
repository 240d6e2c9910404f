// A kernel's handle and arguments as the vendor's runtime takes them.
#pragma once

#include <vector>

#include <kp/detail/entry_record.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// An address that is no entry function may be an untranslated kernel's.
inline const void* native_kernel(const void* handle) {
  const KernelInfo* info = find_entry(handle).kernel;
  return info ? info->native : handle;
}

// The native kernel of an entry function first takes the functor, which holds no data.
class NativeArguments {
 public:
  NativeArguments(const void* handle, void** arguments) : given_(arguments) {
    const EntryRecord entry = find_entry(handle);
    if (!entry.kernel || (!arguments && entry.parameter_count != 0)) return;
    shifted_.push_back(functor_);
    shifted_.insert(shifted_.end(), arguments, arguments + entry.parameter_count);
  }
  NativeArguments(const NativeArguments&) = delete;

  void** data() { return shifted_.empty() ? given_ : shifted_.data(); }

 private:
  void** given_;
  char functor_[64] = {};
  std::vector<void*> shifted_;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

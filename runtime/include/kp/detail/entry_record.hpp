// What the calls of <kp/kernel_handle.hpp> find from an entry function's address.
#pragma once

#include <stddef.h>

#include <kp/backend/kernel_info.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct EntryRecord {
  KernelInfo* kernel;
  void (*call)(const void* entry, void** arguments);
  size_t parameter_count;
};

void register_entry(const void* entry, const EntryRecord& record);
// Empty if the address is no entry function's.
EntryRecord find_entry(const void* entry);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

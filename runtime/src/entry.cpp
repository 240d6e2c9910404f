// Entry functions: the configuration that waits for one, and the table of their addresses.
#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>

#include <kp/detail/entry_record.hpp>
#include <kp/hints.hpp>
#include <kp/kernel/entry.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

thread_local PendingLaunch* innermost_launch = nullptr;

struct EntryTable {
  std::mutex mutex;
  std::unordered_map<const void*, EntryRecord> records;
};

}  // namespace

EntryRecord find_entry(const void* entry) {
  EntryTable& table = immortal<EntryTable>();
  const std::lock_guard lock(table.mutex);
  const auto found = table.records.find(entry);
  return found == table.records.end() ? EntryRecord{} : found->second;
}

PendingLaunch::PendingLaunch(QueueHandle in_queue, const WorkDiv& with_workdiv)
    : queue(in_queue), workdiv(with_workdiv), outer(innermost_launch) {
  innermost_launch = this;
}

PendingLaunch::~PendingLaunch() { innermost_launch = outer; }

PendingLaunch* take_pending_launch() {
  if (!innermost_launch || innermost_launch->taken) {
    // A unit that stays CUDA has its configuration where nvcc puts it.
    static thread_local std::optional<PendingLaunch> foreign;
    QueueHandle queue = nullptr;
    WorkDiv workdiv = {};
    if (take_foreign_configuration(workdiv, queue)) {
      PendingLaunch* const outer = innermost_launch;
      foreign.emplace(queue, workdiv);
      innermost_launch = outer;
      return &*foreign;
    }
    record(error_missing_configuration);
    return nullptr;
  }
  innermost_launch->taken = true;
  return innermost_launch;
}

void reject_null_entry() { record(error_invalid_device_function); }

void register_entry(const void* entry, const EntryRecord& record) {
  EntryTable& table = immortal<EntryTable>();
  const std::lock_guard lock(table.mutex);
  table.records[entry] = record;
}

KernelInfo* find_kernel(const void* entry) { return find_entry(entry).kernel; }

static Error launch_by_address(const void* kernel, const WorkDiv& workdiv, void** arguments,
                               QueueHandle queue) {
  const EntryRecord entry = find_entry(kernel);
  if (!entry.kernel) return launch_foreign(kernel, workdiv, arguments, queue);
  if (!arguments && entry.parameter_count != 0) return record(error_invalid_value);
  PendingLaunch pending(queue, workdiv);
  entry.call(kernel, arguments);
  return pending.status;
}

}  // namespace detail

// Of the attributes, only that of a cooperative launch can change a result. With no others, a grid
// starts once the one before it has ended.
Error launch_configured_kernel(const LaunchConfiguration* configuration, const void* kernel,
                               void** arguments) {
  if (!configuration || (configuration->numAttrs != 0 && !configuration->attrs))
    return detail::record(error_invalid_value);
  constexpr QueueAttribute hints[] = {launch_no_attribute, queue_access_policy_window,
                                      launch_may_overlap, launch_priority, launch_shared_carveout};
  bool is_cooperative = false;
  for (unsigned at = 0; at < configuration->numAttrs; ++at) {
    const LaunchAttribute& attribute = configuration->attrs[at];
    if (attribute.id == launch_cooperative)
      is_cooperative = attribute.val.cooperative != 0;
    else if (std::find(std::begin(hints), std::end(hints), attribute.id) == std::end(hints))
      return detail::record(error_not_supported);
  }
  return detail::launch_by_address(kernel,
                                   {configuration->gridDim, configuration->blockDim,
                                    configuration->dynamicSmemBytes, is_cooperative},
                                   arguments, configuration->stream);
}

Error launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                    size_t shared_bytes, QueueHandle queue) {
  return detail::launch_by_address(kernel, {grid, block, shared_bytes}, arguments, queue);
}

Error launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                size_t shared_bytes, QueueHandle queue) {
  return detail::launch_by_address(kernel, {grid, block, shared_bytes, true}, arguments, queue);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

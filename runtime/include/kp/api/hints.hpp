// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// What a program has said about where its memory is best kept and how its kernels are best run. A
// hint changes no result, so a device with no use for one only remembers it.
#pragma once

#include <stddef.h>
#include <kp/managed_memory.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum RangeAttribute {
  range_read_mostly = 1,
  range_preferred_location = 2,
  range_accessed_by = 3,
  range_last_prefetch_location = 4,
};

enum AccessProperty {
  access_normal = 0,
  access_streaming = 1,
  access_persisting = 2,
};

struct AccessPolicyWindow {
  void* base_ptr;
  size_t num_bytes;
  float hitRatio;
  AccessProperty hitProp;
  AccessProperty missProp;
};

enum QueueAttribute {
  queue_access_policy_window = 1,
  launch_no_attribute = 0,
  launch_access_policy_window = 1,
  launch_cooperative = 2,
  launch_may_overlap = 6,
  launch_priority = 8,
  launch_shared_carveout = 14,
};

union QueueAttributeValue {
  char pad[64];
  AccessPolicyWindow accessPolicyWindow;
  int cooperative;
  struct { unsigned x, y, z; } clusterDim;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
};

struct LaunchAttribute {
  QueueAttribute id;
  char pad[4];
  QueueAttributeValue val;
};

struct LaunchConfiguration {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  QueueHandle stream;
  LaunchAttribute* attrs;
  unsigned numAttrs;
};
}

Error launch_configured_kernel(const LaunchConfiguration* configuration, const void* kernel, void** arguments);
// What advise_memory and prefetch_async have said of all of a range of managed memory, as ints.
Error get_range_attribute(void* data, size_t data_bytes, RangeAttribute attribute, const void* pointer, size_t bytes);
Error get_range_attributes(void** data, size_t* data_bytes, RangeAttribute* attributes, size_t count, const void* pointer, size_t bytes);
Error get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) KP_DETAIL_QUEUED(get_queue_attribute);
Error set_queue_attribute(QueueHandle queue, QueueAttribute attribute, const QueueAttributeValue* value) KP_DETAIL_QUEUED(set_queue_attribute);
Error copy_queue_attributes(QueueHandle target, QueueHandle source) KP_DETAIL_QUEUED(copy_queue_attributes);
Error reset_persisting_cache();

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/hints.hpp>

#include "../../../src/queue_windows.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

Error get_range_attribute(void* data, size_t data_bytes, RangeAttribute attribute,
                          const void* pointer, size_t bytes) {
  return KP_CALL(MemRangeGetAttribute, data, data_bytes, AsNative{attribute}, pointer, bytes);
}

#ifdef KP_BACKEND_CUDA

static_assert(sizeof(QueueAttributeValue) == sizeof(cudaStreamAttrValue));

Error get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) {
  return KP_CALL(StreamGetAttribute, queue, AsNative{attribute}, SameLayout{value});
}
Error set_queue_attribute(QueueHandle queue, QueueAttribute attribute,
                          const QueueAttributeValue* value) {
  return KP_CALL(StreamSetAttribute, queue, AsNative{attribute}, SameLayout{value});
}
Error reset_persisting_cache() { return checked(cudaCtxResetPersistingL2Cache()); }

#else

Error get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) {
  return recall_window(queue, attribute, value);
}
Error set_queue_attribute(QueueHandle queue, QueueAttribute attribute,
                          const QueueAttributeValue* value) {
  return remember_window(queue, attribute, value);
}
Error reset_persisting_cache() { return success; }

#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

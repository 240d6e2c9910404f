// Marks and ranges for a profiler. They go to NVTX on CUDA if the toolkit has it. Otherwise they
// give what NVTX does when no profiler is attached.
#pragma once

#include <stdint.h>

#include <kp/event.hpp>

#if KP_DETAIL_HAS_TOOLKIT && __has_include(<nvtx3/nvToolsExtCudaRt.h>)
#include <nvtx3/nvToolsExtCudaRt.h>
#define KP_DETAIL_TRACE(call, otherwise) return call
#else
#define KP_DETAIL_TRACE(call, otherwise) return otherwise
#endif

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace trace {

#ifdef NVTX_EVENT_ATTRIB_STRUCT_SIZE
using Event = nvtxEventAttributes_t;
using Domain = nvtxDomainHandle_t;
#else
namespace types {

struct Event {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
  } payload;
  int32_t messageType;
  union {
    const char* ascii;
  } message;
};
using Domain = struct DomainRecord*;

}  // namespace types
using namespace types;
#endif

using RangeId = uint64_t;

inline constexpr uint16_t version = 3, event_size = sizeof(Event);
inline constexpr int no_color = 0, argb_color = 1, no_message = 0, ascii_message = 1;
inline constexpr int unsigned_payload = 1, signed_payload = 2, double_payload = 3;
// In the place of a range's depth.
inline constexpr int untracked = -2;

inline void mark(const char* text) { KP_DETAIL_TRACE(nvtxMarkA(text), ); }
inline void mark(const Event* event) { KP_DETAIL_TRACE(nvtxMarkEx(event), ); }
inline void mark(Domain domain, const Event* event) {
  KP_DETAIL_TRACE(nvtxDomainMarkEx(domain, event), );
}

inline int push_range(const char* text) { KP_DETAIL_TRACE(nvtxRangePushA(text), untracked); }
inline int push_range(const Event* event) { KP_DETAIL_TRACE(nvtxRangePushEx(event), untracked); }
inline int push_range(Domain domain, const Event* event) {
  KP_DETAIL_TRACE(nvtxDomainRangePushEx(domain, event), untracked);
}
inline int pop_range() { KP_DETAIL_TRACE(nvtxRangePop(), untracked); }
inline int pop_range(Domain domain) { KP_DETAIL_TRACE(nvtxDomainRangePop(domain), untracked); }

inline RangeId start_range(const char* text) { KP_DETAIL_TRACE(nvtxRangeStartA(text), 0); }
inline RangeId start_range(const Event* event) { KP_DETAIL_TRACE(nvtxRangeStartEx(event), 0); }
inline RangeId start_range(Domain domain, const Event* event) {
  KP_DETAIL_TRACE(nvtxDomainRangeStartEx(domain, event), 0);
}
inline void end_range(RangeId range) { KP_DETAIL_TRACE(nvtxRangeEnd(range), ); }
inline void end_range(Domain domain, RangeId range) {
  KP_DETAIL_TRACE(nvtxDomainRangeEnd(domain, range), );
}

inline Domain create_domain(const char* name) { KP_DETAIL_TRACE(nvtxDomainCreateA(name), nullptr); }
inline void destroy_domain(Domain domain) { KP_DETAIL_TRACE(nvtxDomainDestroy(domain), ); }

inline void name_thread(uint32_t thread, const char* name) {
  KP_DETAIL_TRACE(nvtxNameOsThreadA(thread, name), );
}
inline void name_category(uint32_t category, const char* name) {
  KP_DETAIL_TRACE(nvtxNameCategoryA(category, name), );
}
inline void name_device(int device, const char* name) {
  KP_DETAIL_TRACE(nvtxNameCudaDeviceA(device, name), );
}
inline void name_queue(QueueHandle queue, const char* name) {
  KP_DETAIL_TRACE(nvtxNameCudaStreamA(queue, name), );
}
inline void name_event(EventHandle event, const char* name) {
  KP_DETAIL_TRACE(nvtxNameCudaEventA(event, name), );
}

}  // namespace trace
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#pragma GCC diagnostic pop
#undef KP_DETAIL_TRACE

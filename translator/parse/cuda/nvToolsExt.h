// NVTX as it is with no profiler attached. The bodies serve the stand-in.
#pragma once

#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII };
enum { NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1, NVTX_PAYLOAD_TYPE_INT64, NVTX_PAYLOAD_TYPE_DOUBLE };

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;

typedef struct {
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
} nvtxEventAttributes_t;

#define KERNPORT_TEXT_FORMS(Result, name, result, ...)          \
  static __inline__ Result name(__VA_ARGS__) { return result; } \
  static __inline__ Result name##A(__VA_ARGS__) { return result; }
#define KERNPORT_EVENT_FORMS(Result, name, result)                                               \
  KERNPORT_TEXT_FORMS(Result, nvtx##name, result, const char* text)                              \
  static __inline__ Result nvtx##name##Ex(const nvtxEventAttributes_t* event) { return result; } \
  static __inline__ Result nvtxDomain##name##Ex(nvtxDomainHandle_t domain,                       \
                                                const nvtxEventAttributes_t* event) {            \
    return result;                                                                               \
  }
KERNPORT_EVENT_FORMS(void, Mark, )
KERNPORT_EVENT_FORMS(int, RangePush, -2)
KERNPORT_EVENT_FORMS(nvtxRangeId_t, RangeStart, 0)
KERNPORT_TEXT_FORMS(nvtxDomainHandle_t, nvtxDomainCreate, 0, const char* text)
KERNPORT_TEXT_FORMS(void, nvtxNameOsThread, , uint32_t thread, const char* text)
KERNPORT_TEXT_FORMS(void, nvtxNameCategory, , uint32_t category, const char* text)
KERNPORT_TEXT_FORMS(void, nvtxNameCudaDevice, , int device, const char* text)
KERNPORT_TEXT_FORMS(void, nvtxNameCudaStream, , const void* stream, const char* text)
KERNPORT_TEXT_FORMS(void, nvtxNameCudaEvent, , const void* event, const char* text)

static __inline__ int nvtxRangePop(void) { return -2; }
static __inline__ int nvtxDomainRangePop(nvtxDomainHandle_t domain) { return -2; }
static __inline__ void nvtxRangeEnd(nvtxRangeId_t range) {}
static __inline__ void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) {}
static __inline__ void nvtxDomainDestroy(nvtxDomainHandle_t domain) {}

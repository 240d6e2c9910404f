// What code that kernport translated from cms::cuda needs beyond AlpakaCore. It sets kpa.hpp up for
// the back end that this file is compiled for.
#pragma once

// First, so that kpa.hpp cannot configure alpaka differently from the rest of the framework.
#include <alpaka/alpaka.hpp>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#if __has_include("AlpakaCore/config.h")
#include "AlpakaCore/config.h"
#include "AlpakaCore/memory.h"
#include "AlpakaCore/workdivision.h"
#else
#include "AlpakaCore/alpakaConfig.h"
#include "AlpakaCore/alpakaMemory.h"
#include "AlpakaCore/alpakaWorkDiv.h"
#endif
#include "AlpakaCore/getDeviceIndex.h"

#ifndef ALPAKA_ACCELERATOR_NAMESPACE
#error "This file is compiled once for each back end, so it belongs in a folder named alpaka"
#endif

#define KPA_DETAIL_PASTED(prefix, name) prefix##name
#define KPA_DETAIL_PREFIXED(prefix, name) KPA_DETAIL_PASTED(prefix, name)
// With the back end's own name, a using-directive for the namespace round it would make that
// ambiguous.
#define KPA_NESTED_NAMESPACE KPA_DETAIL_PREFIXED(in_, ALPAKA_ACCELERATOR_NAMESPACE)
#define KPA_NAMESPACE KPA_NESTED_NAMESPACE
#define KPA_ACC ::ALPAKA_ACCELERATOR_NAMESPACE::Acc3D
#define KPA_QUEUE ::ALPAKA_ACCELERATOR_NAMESPACE::Queue

#include "AlpakaCore/kpa.hpp"

// The framework makes errors of these, and nvcc kept device code from the host's compiler.
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

namespace cms::alpakatools {
inline namespace KPA_NESTED_NAMESPACE {

inline bool check(kpa::Error status, const std::string& description = {}) {
  if (status == kpa::success) return true;
  throw std::runtime_error(std::string(kpa::get_error_name(status)) + ": " +
                           kpa::get_error_string(status) +
                           (description.empty() ? "" : "\n" + description));
}

inline int current_device() {
  int index = 0;
  alpakatools::check(kpa::get_device(&index));
  return index;
}

inline int device_count() {
  int count = 0;
  alpakatools::check(kpa::get_device_count(&count));
  return count;
}

// A test is skipped where there is no device.
inline void require_devices() {
  if (int count = 0; kpa::get_device_count(&count) != kpa::success) {
    fputs("There is no device, so the test is skipped.\n", stderr);
    exit(EXIT_SUCCESS);
  }
}

// kpa.hpp waits only for the queues that it made.
inline kpa::Error synchronize_device() {
  alpaka::wait(kpa::current_device());
  return kpa::synchronize_device();
}

inline kpa::Error free_device(void* pointer) {
  if (pointer) alpaka::wait(kpa::current_device());
  return kpa::free_device(pointer);
}

// CUDA is done with memory that is not pinned when the call returns, and a CPU cannot tell which
// is.
inline kpa::Error memcpy_async(void* target, const void* source, size_t bytes, kpa::MemcpyKind kind,
                               kpa::QueueHandle queue = nullptr) {
  const kpa::Error status = kpa::memcpy_async(target, source, bytes, kind, queue);
  if (!KPA_ON_GPU) alpaka::wait(kpa::queue(queue));
  return status;
}

// CUDA's contexts make their device the thread's own, and alpaka's do not.
inline void use_device_of(const kpa::Queue& queue) {
  alpakatools::check(kpa::set_device(getDeviceIndex(alpaka::getDev(queue))));
}

[[noreturn]] inline void left_out(const std::string& function) {
  throw std::logic_error(function + " ran kernels through cudaCompat.h, and is not ported");
}

// The function for ESProduct::dataForDeviceAsync. Its allocations are made on the queue's device.
template <class Data, class Fill>
auto filled_by(Fill fill) {
  return [fill](kpa::Queue& queue) mutable {
    alpakatools::use_device_of(queue);
    auto data = std::make_unique<Data>();
    fill(*data, queue);
    return data;
  };
}

// In alpaka x is the last index.
inline Vec3D extent_of(dim3 size) { return {size.z, size.y, size.x}; }

// Launches of a kernel's entry function, which throw as alpaka::enqueue does.
template <class Call>
void launch_call(kpa::Queue& queue, const kpa::WorkDiv& workdiv, Call&& call) {
  kpa::launch_call(queue, workdiv, call);
  alpakatools::check(kpa::get_last_error());
}

template <class... Parameters>
void launch(kpa::Queue& queue, const kpa::WorkDiv& workdiv, void (*entry)(Parameters...),
            std::enable_if_t<true, Parameters>... arguments) {
  kpa::launch(queue, workdiv, entry, static_cast<Parameters&&>(arguments)...);
  alpakatools::check(kpa::get_last_error());
}

// AlpakaCore's element loops for a CUDA block or thread: along x, and with the index's own type.
// The second overload of each is a better match than AlpakaCore's for a count of type Idx.
#define KPA_DETAIL_ELEMENT_LOOP(name, Who)                                    \
  template <class Count, class... Args>                                       \
  KPA_DETAIL_FN void name(const Who& who, Count count, const Args&... args) { \
    kpa::name(who, count, args...);                                           \
  }                                                                           \
  template <class Body>                                                       \
  KPA_DETAIL_FN void name(const Who& who, Idx count, Body body) {             \
    kpa::name(who, count, body);                                              \
  }
KPA_DETAIL_ELEMENT_LOOP(for_each_element_in_block_strided, kpa::Block)
KPA_DETAIL_ELEMENT_LOOP(for_each_element_in_block_strided, kpa::Thread)
KPA_DETAIL_ELEMENT_LOOP(for_each_element_in_grid_strided, kpa::Block)
KPA_DETAIL_ELEMENT_LOOP(for_each_element_in_grid_strided, kpa::Thread)
#undef KPA_DETAIL_ELEMENT_LOOP

}  // namespace KPA_NESTED_NAMESPACE
}  // namespace cms::alpakatools

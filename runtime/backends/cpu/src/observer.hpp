// What the core tells the checker or the verifier, in a program that is built with one. They are in
// runtime/observers. Nothing here is on the path of a single thread or of a barrier.
#pragma once

#include <kp/backend/kernel_work.hpp>
#include <kp/memory.hpp>

#include "heap.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

class ThreadOrder;

class Observer {
 public:
  virtual Chunk take(Heap& heap, size_t bytes, MemoryType type) = 0;
  virtual void give_back(Heap& heap, const Chunk& chunk) = 0;
  // These two come in the queue's order.
  virtual void pool_lends(void* /*pointer*/, size_t /*bytes*/) {}
  virtual void pool_takes_back(void* /*pointer*/) {}
  // A copy, fill or free is about to return an error because of this range. A free has no bytes.
  virtual void refuses(const void* /*start*/, size_t /*bytes*/) {}
  // Calls of each of these come in pairs, with 1 and then -1.
  virtual void copies(int /*change*/) {}
  virtual void host_waits(int /*change*/) {}

  virtual void begin_grid(const KernelWork&) {}
  virtual void end_grid(const KernelWork&) {}
  // An OS thread's part in a grid. It ends even if a block is abandoned.
  virtual void begin_work(const WorkDiv&, const KernelWork&) {}
  virtual void end_work() {}
  virtual void begin_block(const Block&) {}
  virtual void end_block() {}
  // The running block's fibers have their stacks in this range.
  virtual void uses_stacks(const void* /*start*/, size_t /*bytes*/) {}
  // No thread can run, and this one waits for the lanes of a mask.
  virtual void is_stuck(unsigned /*rank*/) {}

  ThreadOrder* order = nullptr;  // Null for the usual one.
  bool makes_queues_blocking = false;

 protected:
  ~Observer() = default;
};

// Null, or set before any other static initialiser runs.
extern Observer* observer;

template <void (Observer::*Event)(int)>
struct Observing {
  Observing() {
    if (observer) (observer->*Event)(1);
  }
  Observing(const Observing&) = delete;
  ~Observing() {
    if (observer) (observer->*Event)(-1);
  }
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// Holds up a queue until the host lets it go on.
#pragma once

#include <atomic>
#include <memory>
#include <thread>

#include <kp/host_task.hpp>

class Gate {
 public:
  explicit Gate(kp::QueueHandle queue) {
    kp::enqueue(queue, [is_open = is_open_] {
      while (!*is_open) std::this_thread::yield();
    });
  }

  void open() { *is_open_ = true; }

 private:
  std::shared_ptr<std::atomic<bool>> is_open_ = std::make_shared<std::atomic<bool>>(false);
};

// Shows on a terminal how many units are read.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include <mutex>

namespace kernport {

// Draws nothing without a terminal or for a single step, and leaves no trace.
class ProgressBar {
 public:
  ProgressBar(llvm::raw_ostream* terminal, size_t steps);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

  // Safe to call from any thread.
  void advance();

 private:
  void draw();

  llvm::raw_ostream* terminal_;
  size_t steps_, done_ = 0;
  std::mutex mutex_;
};

}  // namespace kernport

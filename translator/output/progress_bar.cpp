#include "output/progress_bar.h"

#include <fmt/format.h>

namespace kernport {

ProgressBar::ProgressBar(llvm::raw_ostream* terminal, size_t steps)
    : terminal_(steps > 1 ? terminal : nullptr), steps_(steps) {
  draw();
}

ProgressBar::~ProgressBar() {
  if (terminal_) *terminal_ << "\r\033[K";
}

void ProgressBar::advance() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  draw();
}

void ProgressBar::draw() {
  constexpr size_t width = 30;
  if (terminal_)
    *terminal_ << fmt::format("\r[{:{}}] {}/{} units", std::string(width * done_ / steps_, '='),
                              width, done_, steps_);
}

}  // namespace kernport

// Formats what kernels have written into the report.
#include "report.hpp"

#include <stdio.h>
#include <stdlib.h>

#include <cstring>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include <kp/backend/variables.hpp>
#include <kp/debug.hpp>

#include "../../cpu/src/status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// The items of one line, in turn. Past the last they are zero.
class Items {
 public:
  Items(const Report::Word* begin, const Report::Word* end) : next_(begin), end_(end) {}

  Report::Item take(const char** text = nullptr) {
    Report::Item item = {};
    if (next_ < end_) std::memcpy(&item, next_, sizeof item);
    if (text)
      *text = item.kind == Report::Item::text ? reinterpret_cast<const char*>(next_ + 2) : "(null)";
    next_ += item.words;
    return item;
  }

 private:
  const Report::Word *next_, *end_;
};

template <class T>
void append_value(std::string& text, const std::string& conversion, T value) {
  const size_t start = text.size();
  const size_t length = std::max(snprintf(nullptr, 0, conversion.c_str(), value), 0);
  text.resize(start + length);
  snprintf(text.data() + start, length + 1, conversion.c_str(), value);
}

void append_conversion(std::string& text, const std::string& conversion, Items& items) {
  const char kind = conversion.back();
  if (kind == '%') return text.push_back(kind);
  const char* string = nullptr;
  const Report::Word value = items.take(&string).value;
  double real = 0;
  std::memcpy(&real, &value, sizeof real);
  if (kind == 's')
    append_value(text, conversion, string);
  else if (std::strchr("aAeEfFgG", kind))
    append_value(text, conversion, real);
  else if (!std::strchr("cdiopuxX", kind))
    text += conversion;
  else if (conversion.find_first_of("ljztp") != std::string::npos)
    append_value(text, conversion, value);
  else
    append_value(text, conversion, static_cast<unsigned>(value));
}

std::string formatted(Items items) {
  const char* format = nullptr;
  items.take(&format);
  std::string text, conversion;
  for (; *format; ++format) {
    if (conversion.empty()) {
      (*format == '%' ? conversion : text) += *format;
    } else if (*format == '*') {
      conversion += std::to_string(static_cast<int>(items.take().value));
    } else {
      conversion += *format;
      if (!std::strchr("#0123456789+-. hljzt", *format))
        append_conversion(text, std::exchange(conversion, {}), items);
    }
  }
  return text;
}

class Output {
 public:
  Output() { atexit(flush_kernel_output); }

  void take(Report& report) {
    if (report.used == 0 && report.fault == 0) return;
    const std::lock_guard lock(mutex_);
    std::multimap<decltype(Report::Header::block), Line> by_block;
    for (Report::Word start = 0; start < report.used && start + 2 <= Report::capacity;) {
      Report::Header header;
      std::memcpy(&header, report.words + start, sizeof header);
      if (header.words == 0) break;
      const Report::Word* const line = report.words + start;
      by_block.emplace(header.block, Line{header.is_error ? stderr : stdout,
                                          formatted({line + 2, line + header.words})});
      start += header.words;
    }
    for (const auto& [block, line] : by_block) held_.push_back(line);
    if (report.used > Report::capacity)
      held_.push_back({stderr, "kp: a kernel printed more than its buffer holds\n"});
    if (report.fault != 0) raise_fault(static_cast<Error>(report.fault));
    report.used = report.fault = 0;
  }

  void flush() {
    const std::lock_guard lock(mutex_);
    for (const Line& line : std::exchange(held_, {}))
      fwrite(line.text.data(), 1, line.text.size(), line.stream);
  }

 private:
  struct Line {
    FILE* stream;
    std::string text;
  };

  std::mutex mutex_;
  std::vector<Line> held_;
};

}  // namespace

const char report_name = 0;

Report& shared_report() {
  static Report* const report = [] {
    auto* const made = static_cast<Report*>(offload::allocate(sizeof(Report), memory_type_managed));
    if (!made) fatal("the device has no room for what kernels print");
    made->used = made->fault = 0;
    return made;
  }();
  return *report;
}

void read_report() { immortal<Output>().take(shared_report()); }
void flush_kernel_output() { immortal<Output>().flush(); }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

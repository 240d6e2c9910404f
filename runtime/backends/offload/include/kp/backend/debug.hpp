// With no workers, a kernel writes what it prints into a report, which the host formats once the
// kernel has ended. No thread can stop early, so the kernel goes on after a failure.
#pragma once

#if KP_DETAIL_HAS_WORKERS
#include "../../../../cpu/include/kp/backend/debug.hpp"
#else

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <type_traits>

#include <kp/acc.hpp>
#include <kp/backend/atomic.hpp>
#include <kp/error.hpp>

#define KP_ASSERT(...)                                                        \
  static_cast<void>(KP_DETAIL_ASSERTS && !static_cast<bool>((__VA_ARGS__)) && \
                    ::kp::detail::assertion_failed(#__VA_ARGS__, __FILE__, __LINE__))
#define KP_DETAIL_FAIL_ASSERTION(text) \
  static_cast<void>(::kp::detail::assertion_failed(text, __FILE__, __LINE__))
// NDEBUG counts as it stands at each use: where it is not defined, it is its own text.
#define KP_DETAIL_ASSERTS ::kp::detail::is_unexpanded(KP_DETAIL_QUOTE_EXPANDED(NDEBUG))
#define KP_DETAIL_QUOTE_EXPANDED(...) KP_DETAIL_QUOTE(__VA_ARGS__)
#define KP_DETAIL_QUOTE(...) #__VA_ARGS__

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <size_t Size>
constexpr bool is_unexpanded(const char (&text)[Size]) {
  return Size == sizeof "NDEBUG" && text[0] == 'N';
}

// A line is its header and then its items, of which the format is the first. Each starts at a word.
struct Report {
  using Word = unsigned long long;
  static constexpr Word capacity = 1 << 20;

  struct Header {
    unsigned words;
    unsigned is_error;
    Word block;
  };
  // A text's bytes follow it, with their terminator.
  struct Item {
    enum Kind : unsigned { integer, real, text } kind;
    unsigned words;
    Word value;
  };

  Word used;  // It may pass the capacity.
  int fault;
  Word words[capacity];
};

// <kp/backend/unit.hpp> defines it.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma clang diagnostic ignored "-Wundefined-internal"
static inline Report* device_report();
#pragma GCC diagnostic pop

template <class T>
inline constexpr bool is_text = std::is_same_v<T, char*> || std::is_same_v<T, const char*>;

// Whether the format prints its argument at `position`, from 0, as a string.
inline bool prints_as_text(const char* format, int position) {
  for (bool is_within = false; *format; ++format) {
    const char next = *format;
    if (next == '%') {
      is_within = !is_within;
    } else if (is_within && next == '*') {
      --position;
    } else if (is_within && (next | 32) >= 'a' && (next | 32) <= 'z' && next != 'l' &&
               next != 'h' && next != 'z' && next != 'j' && next != 't') {
      if (position-- == 0) return next == 's';
      is_within = false;
    }
  }
  return false;
}

// Gives the item's words, and writes them unless `place` is null.
template <class T>
unsigned put_item(Report::Word* place, T value, bool as_text) {
  Report::Item item = {Report::Item::integer, 2, 0};
  if constexpr (std::is_floating_point_v<T>) {
    const double real = value;
    item.kind = Report::Item::real;
    __builtin_memcpy(&item.value, &real, sizeof real);
  } else {
    item.value = (Report::Word)value;  // NOLINT(*-casting): it is a number, an enum or a pointer.
  }
  if constexpr (is_text<T>) {
    if (as_text && value) {
      unsigned bytes = 0;
      do {
        if (place) reinterpret_cast<char*>(place + 2)[bytes] = value[bytes];
      } while (value[bytes++]);
      item = {Report::Item::text, 2 + (bytes + 7) / 8, 0};
    }
  }
  if (place) *reinterpret_cast<Report::Item*>(place) = item;
  return item.words;
}

template <class... Args>
static void add_line(bool is_error, const char* format, Args... arguments) {
  const auto put_items = [&](Report::Word* line) {
    unsigned words = 2;
    [[maybe_unused]] int position = 0;
    words += detail::put_item(line ? line + words : nullptr, format, true);
    ((words += detail::put_item(line ? line + words : nullptr, arguments,
                                is_text<Args> && prints_as_text(format, position)),
      ++position),
     ...);
    return words;
  };
  Report& report = *device_report();
  const unsigned words = put_items(nullptr);
  const Report::Word start = atomics::Device::fetch_add(&report.used, Report::Word{words});
  // A header of no words ends the lines.
  if (start + 2 > Report::capacity) return;
  const bool fits = start + words <= Report::capacity;
  *reinterpret_cast<Report::Header*>(report.words + start) = {fits ? words : 0, is_error,
                                                              number_of_block()};
  if (fits) put_items(report.words + start);
}

static inline void fail_kernel(Error fault) {
  atomics::Device::compare_and_swap(&device_report()->fault, 0, static_cast<int>(fault));
}

static inline bool assertion_failed(const char* condition, const char* file, int line) {
  constexpr const char* format = "%s:%d: Assertion `%s` failed.\n";
  if KP_DETAIL_IN_KERNEL {
    add_line(true, format, file, line, condition);
    fail_kernel(error_assert);
  } else {
    fprintf(stderr, format, file, line, condition);
    abort();
  }
  return true;
}

}  // namespace detail

static inline void trap() {
  if KP_DETAIL_IN_KERNEL
    detail::fail_kernel(error_launch_failure);
  else
    abort();
}

template <class... Args>
static int printf(const char* format, Args... arguments) {
  if (!format) return -1;
  if KP_DETAIL_IN_KERNEL {
    detail::add_line(false, format, arguments...);
    return sizeof...(Args);
  } else {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-security"
    return ::printf(format, arguments...);
#pragma GCC diagnostic pop
  }
}

// SYCL has no clock for kernels, so there it is for the host alone.
inline long long clock64() {
#if defined(__NVPTX__) || defined(__AMDGCN__)
  return static_cast<long long>(__builtin_readcyclecounter());
#else
  return ::clock();
#endif
}

inline clock_t clock() { return clock64(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif

#include "settings.hpp"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <atomic>

#include <kp/backend/embedding.hpp>
#include <kp/host/settings.hpp>

#include "machine.hpp"
#include "status.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

size_t detail::from_environment(const char* name, size_t least, size_t most, size_t otherwise) {
  const char* text = getenv(name);
  if (!text || !*text) return otherwise;
  char* end = nullptr;
  const size_t number = strtoull(text, &end, 10);
  const char* const units = "KMG";
  const char* unit = *end ? strchr(units, toupper(static_cast<unsigned char>(*end))) : nullptr;
  const size_t scale = unit ? size_t{1} << 10 * (unit - units + 1) : 1;
  if (end[unit ? 1 : 0] == '\0' && number <= most / scale && number * scale >= least)
    return number * scale;
  fprintf(stderr, "kp: ignoring %s=%s: expected a number from %zu to %zu\n", name, text, least,
          most);
  return otherwise;
}

namespace {

constexpr size_t min_stack_bytes = 16 << 10;
constexpr size_t default_stack_bytes = 256 << 10;
constexpr size_t max_stack_bytes = 1 << 30;

int supported_threads(size_t count) {
  return static_cast<int>(std::min<size_t>(count, detail::max_thread_count()));
}

int initial_thread_count() {
  int count = detail::chosen_thread_count();
  if (count == 0) {
    count = detail::processor_count();
    if (const int quota = detail::machine().processor_quota) count = std::min(count, quota);
  }
  return supported_threads(detail::from_environment("KP_NUM_THREADS", 1, 4096, count));
}

std::atomic<int>& thread_count() {
  static std::atomic<int> count{initial_thread_count()};
  return count;
}

std::atomic<size_t>& stack_bytes() {
  static std::atomic<size_t> bytes{detail::from_environment("KP_FIBER_STACK_SIZE", min_stack_bytes,
                                                            max_stack_bytes, default_stack_bytes)};
  return bytes;
}

const detail::Framework* embedding_framework = nullptr;

}  // namespace

void detail::embed_in(const Framework& framework) { embedding_framework = &framework; }
const detail::Framework* detail::framework() { return embedding_framework; }

int get_thread_count() {
  return embedding_framework ? supported_threads(embedding_framework->thread_count())
                             : thread_count().load();
}

Error set_thread_count(int count) {
  if (count < 1) return detail::record(error_invalid_value);
  thread_count() = supported_threads(count);
  return success;
}

size_t get_fiber_stack_size() { return stack_bytes(); }

Error set_fiber_stack_size(size_t bytes) {
  if (bytes < min_stack_bytes || bytes > max_stack_bytes)
    return detail::record(error_invalid_value);
  stack_bytes() = bytes;
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

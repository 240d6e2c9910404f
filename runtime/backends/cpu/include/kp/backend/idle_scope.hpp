#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// While this lives, its thread only waits for another to write.
class IdleScope {
 public:
  IdleScope(const IdleScope&) = delete;
#if KP_DETAIL_HAS_WORKERS
  IdleScope(const char* file, int line);
  ~IdleScope();
#else
  IdleScope(const char*, int) {}
#endif
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// A kernel's copies and fills are children too, so that they keep their place among its launches.
#include "children.hpp"

#include <cstring>

#include <kp/backend/block_loops.hpp>

#include "launch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

struct Transfer : BlockForm {
  void operator()(const Block&, void* target, const void* source, int value, size_t bytes) const {
    if (source)
      std::memmove(target, source, bytes);
    else
      std::memset(target, value, bytes);
  }
};

}  // namespace

Error add_transfer(QueueHandle queue, void* target, const void* source, int value, size_t bytes) {
  using Packed = Signature<Transfer>::Packed;
  const Closure<Transfer, Packed> closure = {{}, {{target}, {source}, {value}, {bytes}}};
  static const KernelInfo info = {max_block_threads, spelling<Transfer>()};
  KernelWork work = {&closure,       run_any_blocks<Transfer, Packed>, nullptr, false, closure.copy,
                     closure.destroy};
  work.kernel = &info;
  add_child(queue, make_workdiv(1, 1), work);
  return success;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

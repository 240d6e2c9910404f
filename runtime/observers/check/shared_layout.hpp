// Where an OS thread has its shared variables, and the red zones round them.
#pragma once

#include <string>
#include <vector>

#include "../variables.hpp"
#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

class SharedLayout {
 public:
  // Poisons the red zones of the calling thread.
  SharedLayout();

  // Ranges that hold nothing but shared variables and their red zones.
  const std::vector<Window>& areas() const { return areas_; }
  // The range of thread-local storage with this address, or an empty one.
  Window storage_at(uintptr_t address) const;

  // Gives the start of dynamic shared memory, of which only this much is then valid.
  void* resize_dynamic(size_t bytes);

  // Such as "offset 12 of 'tile', which has 64 bytes", for the nearest variable.
  std::string position_of(uintptr_t address) const;

 private:
  std::vector<Variable> variables_;
  std::vector<Window> areas_, storage_;
  size_t dynamic_bytes_ = 0;
};

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

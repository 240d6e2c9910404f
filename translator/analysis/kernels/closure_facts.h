// Whether a kernel's body can be a lambda in a host function that has the kernel's parameters.
#pragma once

#include <map>
#include <set>

#include "analysis/kernels/index_ranges.h"

namespace kernport {

struct UnitIndex;

// What holds for all instantiations of a kernel.
struct KernelClosure {
  bool is_possible = true;
  // Positions of the parameters of which each thread needs a copy, as a lambda's own are constant.
  std::set<size_t> changed_parameters;
  std::optional<IndexRange> range;
};

struct ClosureFacts {
  std::map<Span, KernelClosure> kernels;  // By the brace that opens the body.
  // By key: how many of x, y and z a launch may give more than one thread.
  std::map<std::string, size_t> launched_axes;

  void add(Span body, const KernelClosure& closure);
  void merge(const ClosureFacts& other);
};

ClosureFacts find_closure_facts(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport

// Decides, for the whole project, how each function gets at its thread's `acc`.
#pragma once

#include <map>
#include <set>
#include <string>

#include "analysis/core/function_facts.h"

namespace kernport {

// Text that needs `acc`, in one of the contexts in which it is expanded.
struct AccUse {
  Span span;
  Context context;

  auto operator<=>(const AccUse&) const = default;
};

struct SignaturePlan {
  // These gain `acc` as their first parameter.
  std::set<std::string> gains_acc;
  // These cannot, so they fetch it from the ambient accessor as they start.
  std::set<std::string> fetches_acc;
  // These differ between host and device. One that gains `acc` becomes two overloads; any other
  // holds both bodies and chooses at run time.
  std::set<std::string> two_sided;
  // Here no variable is in reach, so the ambient accessor itself stands for `acc`.
  std::set<Span> ambient_spans;
  std::set<std::string> names_ambient;  // The functions that hold such text.
  std::set<Span> capturing_lambdas;
  std::set<Span> acc_spans;  // All the text that names `acc`.
  // Through all calls, for each kernel.
  std::map<std::string, Effects> kernel_effects;

  bool has_device_overload(const std::string& key) const {
    return two_sided.contains(key) && gains_acc.contains(key);
  }
};

// Unless the project is a whole program, a function that other units can see keeps its signature.
SignaturePlan plan_signatures(const CallGraph& graph, const std::set<AccUse>& uses,
                              const std::set<std::string>& with_arch_arms, bool is_whole_program);

}  // namespace kernport

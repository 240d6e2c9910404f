// The #if chains that __CUDA_ARCH__ decides differently for the host and for the device.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "analysis/core/function_facts.h"
#include "parse/preprocessor_record.h"

namespace kernport {

inline constexpr llvm::StringRef arch_macro = "__CUDA_ARCH__", ndebug_macro = "NDEBUG";

bool mentions_arch(const PreprocessorRecord& record);
bool sets_ndebug(const Arm& arm);
// Whether the device's pass may turn assertions on or off where the host's does not.
bool has_device_ndebug(const PreprocessorRecord& host);

using FunctionEntry = std::pair<const std::string, FunctionFacts>;
// The one whose body holds the place, or null.
const FunctionEntry* innermost_function(const CallGraph& graph, Span place);
// The same, or else the one whose parameters hold it.
const FunctionEntry* function_around(const CallGraph& graph, Span place);

struct ArchSplit {
  const Conditional* conditional;
  const Arm *host_arm, *device_arm;  // Null where no arm is taken.
  std::string function;              // The key of the function around it, if there is one.
  bool tests_value = false;          // As in __CUDA_ARCH__ >= 600.
  bool tests_other_macros = false, tests_arch = false;
  bool shares_declarations = true;  // Outside a function: the host may get the device's.
};

// The use of a variable that is declared in an arm which tests the architecture.
struct ArchVariableUse {
  Span use, position;      // The first is nothing if a macro hides it.
  Span name, declaration;  // With its semicolon, or nothing if it declares more.

  auto operator<=>(const ArchVariableUse&) const = default;
};

std::set<ArchVariableUse> find_arch_variable_uses(const ParsedUnit& unit, const UnitIndex& index);

// A use, in code that the host runs, of a macro or a variable as the host's arm declares it.
struct HostMeaning {
  Span use;  // The name; nothing if another macro hides it.
  Span position;
  Span name, declaration;  // The second is nothing if it cannot be copied.
  const Conditional* conditional;
  std::string function;  // Its key; empty if the use is in another such declaration.
};

struct ArchArms {
  std::vector<ArchSplit> splits;
  // Tests of the architecture that only the host's pass reaches, each with its function's key.
  std::vector<std::pair<Span, std::string>> host_tests;
  std::vector<HostMeaning> host_meanings;
  // Uses of NV_IF_TARGET and the like, by their first token, each with its function's key.
  std::set<std::pair<Span, std::string>> target_macros;
  // Host code that calls a function whose definition differs between the sides.
  std::vector<Span> two_sided_function_uses;

  void append(const ArchArms& more);
  // The keys of those whose own text means one thing to the host and another to the device.
  std::set<std::string> two_sided_functions(const CallGraph& graph) const;
};

ArchArms compare_passes(const PreprocessorRecord& host, const PreprocessorRecord& device,
                        const CallGraph& graph, const std::set<ArchVariableUse>& variable_uses);

}  // namespace kernport

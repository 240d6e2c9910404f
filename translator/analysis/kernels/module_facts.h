// What a unit puts into its device program, or module. Without -rdc each unit has a module of its
// own, and a reset of the device loads all of them anew.
#pragma once

#include <map>
#include <set>
#include <string>

#include "project/source.h"

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

// The definitions of one name as a __device__ or __constant__ variable that other units could see.
struct DeviceVariable {
  std::set<const SourceFile*> units;
  std::set<Span> first_words;  // Nothing where a macro hides one.
};

struct DeviceFunction {
  // For each unit that defines it, hashes of its text and of the unit's own things that it names.
  std::map<const SourceFile*, std::set<size_t>> meanings;
  std::set<std::string> variables;  // The DeviceVariables that it names.
  bool names_own_variable = false;  // One that can change, and that no other unit can see.
  bool has_static_local = false;
  bool is_external = false;   // A linker would take it for its namesakes in other units.
  bool is_mergeable = false;  // It is inline or a template.
  bool can_be_static = true;
  bool is_in_main_file = false;
  std::set<Span> first_words;  // Of each declaration; nothing where a macro hides one.
  Span position;
};

// A variable that a reset of the device gives its first value again.
struct ResetVariable {
  Span position;
  Span name, semicolon;  // Nothing if no statement can follow its declaration and name it.
  bool starts_as_zero;
  bool has_host_copy;  // It is a static local of a function for both sides.

  auto operator<=>(const ResetVariable&) const = default;
};

struct ModuleFacts {
  std::map<std::string, DeviceVariable> variables;  // By qualified name.
  std::map<std::string, DeviceFunction> functions;  // By key.
  std::set<ResetVariable> reset_variables;
  bool works_after_reset = false;  // The device may be used again after a reset.

  void merge(const ModuleFacts& other);
};

ModuleFacts find_module_facts(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport

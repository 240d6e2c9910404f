// What a device that has its own code and memory needs of a unit.
#pragma once

#include "analysis/core/ast.h"
#include "project/runtime_data.h"

namespace kernport {

// Whether it is an `if` that asks the runtime whether this is device code.
bool chooses_side(const ParsedUnit& unit, const clang::Stmt& statement);

// What a function evaluates on the device, without the bodies of its lambdas.
struct DeviceCode {
  DeviceCode(const ParsedUnit& unit, const clang::FunctionDecl& function);

  std::vector<const clang::Stmt*> nodes;
  // Implicit ones too. A lambda counts as called where it is made.
  std::vector<std::pair<const clang::FunctionDecl*, clang::SourceLocation>> calls;
};

// These are for variables at namespace scope.
bool is_device_variable(const clang::VarDecl& variable);
bool is_managed(const clang::VarDecl& variable);
// Whether the runtime, and not the compiler, gives a device variable its storage.
bool is_reached_by_pointer(const clang::VarDecl& variable, Model model);

}  // namespace kernport

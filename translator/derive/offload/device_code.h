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

// The first value of a static local that is one object in the unit, if that is a number or zero.
// Bytes past the last are zero.
std::optional<std::vector<unsigned>> first_bytes_of(const clang::VarDecl& variable);

// Whether a unit with separable compilation may call it from, or find it in, another unit.
bool may_be_in_another_unit(const clang::FunctionDecl& function);

// These are for variables at namespace scope.
bool is_device_variable(const clang::VarDecl& variable);
bool is_managed(const clang::VarDecl& variable);
// Whether the runtime, and not the compiler, gives a device variable its storage.
bool is_reached_by_pointer(const clang::VarDecl& variable, Model model);

}  // namespace kernport

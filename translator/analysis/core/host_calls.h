// What host code does through the CUDA API: which calls make and release things, which statements
// only check a status, and what running a statement may do.
#pragma once

#include <llvm/ADT/DenseMap.h>

#include <optional>

#include "analysis/core/ast.h"

namespace kernport {

enum class Resource { device, host, managed, queue, event };
inline bool is_memory(Resource resource) { return resource <= Resource::managed; }

// The function's name if the node is a call of CUDA's, and otherwise empty.
llvm::StringRef api_name(const ParsedUnit& unit, const clang::Stmt* node);
std::optional<Resource> made_by(llvm::StringRef name);
std::optional<Resource> made_by(const ParsedUnit& unit, const clang::Stmt* node);
// Managed memory is released as device memory is.
std::optional<Resource> released_by(const ParsedUnit& unit, const clang::Stmt* node);
// The name of the enumerator that gives a copy's direction, if it is written as one.
llvm::StringRef direction_of(const clang::CallExpr& copy);
bool is_null(const ParsedUnit& unit, const clang::Expr* expression);

// Whether the statement does nothing but make the call, as long as the call succeeds.
bool only_checks(const ParsedUnit& unit, const clang::Stmt& statement, const clang::CallExpr& call);

// Each flag is set unless the opposite is proved.
struct HostEffect {
  bool queues_work = false;
  bool allocates = false;  // On the host or the device, or reads a clock or the device's state.
  bool makes_resources = false;

  void operator|=(const HostEffect& other);
};

class HostEffects {
 public:
  explicit HostEffects(const ParsedUnit& unit) : unit_(unit) {}
  HostEffect of(const clang::Stmt* statement);

 private:
  HostEffect of_call(const clang::FunctionDecl* callee);

  const ParsedUnit& unit_;
  llvm::DenseMap<const clang::FunctionDecl*, HostEffect> known_;
};

}  // namespace kernport

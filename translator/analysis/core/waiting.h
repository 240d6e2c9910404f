// The places where a device function waits for other threads without saying so.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

struct Waits {
  // Loops, and backward jumps, that may go on until another thread changes memory.
  std::vector<const clang::Stmt*> spin_loops, spin_jumps;
  // Volatile stores that old code expects a warp to make together.
  std::vector<const clang::BinaryOperator*> lockstep_stores;
  // Branches and loops holding such stores, after which it expects the warp to be together again.
  std::vector<const clang::Stmt*> divergences;
};

// Whether it is an atomic that leaves memory as it is when it is repeated.
bool is_poll(const ParsedUnit& unit, const clang::CallExpr& call);

Waits find_waits(const ParsedUnit& unit, const clang::FunctionDecl& function);

}  // namespace kernport

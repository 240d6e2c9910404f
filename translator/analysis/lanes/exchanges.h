// Where the lanes of a warp exchange data through memory, with no barrier or warp operation
// between.
//
// Indices in real kernels are beyond a cheap proof, and to take every unproved pair for an exchange
// would cut up and report most of them. So this runs a kernel's first warps on sample values, and
// watches the addresses.
#pragma once

#include <llvm/ADT/MapVector.h>

#include "analysis/core/effects.h"
#include "analysis/kernels/block_sizes.h"

namespace kernport {

// An expression, after the calls through which the kernel reaches it.
struct Site {
  const clang::FunctionDecl* function;
  const clang::Expr* expression;

  bool operator==(const Site&) const = default;
};
using CallPath = llvm::SmallVector<Site, 2>;

struct Exchange {
  std::vector<CallPath> paths;  // Each ends in the store.
  const clang::Expr* other;     // An access by another lane.
  bool is_store_first = true;
  bool updates_one_address = false;  // Several lanes read it, and then write it.
};
using Exchanges = llvm::MapVector<const clang::Expr*, Exchange>;  // By the store.

void find_exchanges(const ParsedUnit& unit, EffectCache& effects, const clang::FunctionDecl& kernel,
                    const SizeSet& sizes, Exchanges& found);

}  // namespace kernport

// For a target whose owners of memory are views: their types name a kind of memory, they throw
// where CUDA gives a status, and a copy takes two of one length.
#pragma once

#include "analysis/ownership/typed_copies.h"
#include "rewrite/memory/owners.h"

namespace kernport {

inline constexpr llvm::StringRef views_rule = "memory.views";

// Why no allocation of the program, or this one, can be a view. Empty if it can.
const char* objection_to_views(const ParsedUnit& unit, const UnitIndex& index);
const char* objection_to_view(const ParsedUnit& unit, const Owner& owner);

// Whether the host is known to reach its elements.
bool is_host_view(const Owner& owner);
Text view_type(const Rewriter& rewriter, const Owner& owner, const Text& element);

// The statement round the call, if it only makes that and ends the program where it fails.
Span fatal_check_round(const HostFunction& function, const clang::CallExpr& call);

// Nothing if the copy has to stay one of bytes. Where the edit drops a check, `facts` gains one
// that keeps it.
std::optional<Edit> spell_view_copy(const Rewriter& rewriter, const TypedCopy& copy,
                                    const Text& count, OwnerFacts& facts);

}  // namespace kernport

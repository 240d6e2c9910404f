// Makes the AST of a unit that is written against the runtime look like CUDA's, so that one set of
// analyses serves both: an Acc's indices become the built-in variables, a functor's operator()
// becomes a kernel, and the runtime's qualifiers and libraries get their attributes.
#pragma once

#include "analysis/core/unit_index.h"

namespace kernport {

struct OwnedText {
  // The calls that keep lanes in step on fibers, by their callees. The AST no longer has them, and
  // block form does without.
  std::set<Span> in_step_values, convergences;
};

// It annotates a function that may use an Acc after the region in which it was given.
inline constexpr llvm::StringRef keeps_acc_mark = "kernport.keeps-acc";

OwnedText read_as_cuda(const ParsedUnit& unit, const UnitIndex& index);

// The function's name for the Acc of its thread, or else empty.
llvm::StringRef acc_name_of(const clang::FunctionDecl& function);

// Whether the word is the runtime's spelling of __shared__.
bool is_shared_qualifier(llvm::StringRef word);

// Whether the directive includes one of the runtime's headers.
bool includes_runtime(const Directive& directive);

}  // namespace kernport

// Runs Clang on one compile job, against the translator's own declarations of CUDA.
#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <functional>
#include <vector>

#include "parse/dormant_code.h"
#include "parse/locator.h"
#include "parse/preprocessor_record.h"
#include "project/diagnostic.h"
#include "project/project.h"

namespace clang {
class ASTContext;
class FunctionDecl;
class Stmt;
}  // namespace clang

namespace kernport {

// The host pass sees all code but the __CUDA_ARCH__ arms, so most units need no other.
enum class Pass { host, device };

struct ParseError {
  Diagnostic diagnostic;
  Span where;
  std::string undeclared_name;  // Set if the error is that this name is unknown.
  bool is_device_launch = false;
  bool is_fatal = false;  // Clang read no further.
  // Clang's own account, which means something only while the AST lives.
  unsigned id = 0;
  clang::SourceLocation location;
  std::vector<clang::SourceRange> ranges;
};

// Whether each function polls memory, as far as analysis/waiting has worked that out.
using PollingFunctions = llvm::DenseMap<const clang::FunctionDecl*, bool>;

struct ParsedUnit {
  clang::ASTContext& ast;
  const Locator& locator;
  const PreprocessorRecord& preprocessor;
  const DormantCode& dormant;
  llvm::ArrayRef<ParseError> errors;
  // Whether it is written against the runtime, whose declarations then stand for CUDA's.
  bool is_owned = false;
  mutable PollingFunctions polling = PollingFunctions();
  // In such a unit, the stores that a warp's lanes are said to make in step.
  mutable llvm::DenseSet<const clang::Stmt*> in_step = llvm::DenseSet<const clang::Stmt*>();
};

// Makes the user's declarations the AST's traversal scope.
void keep_to_users_code(clang::ASTContext& ast, const Locator& locator);

struct ParseRequest {
  const CompileJob& job;
  Pass pass;
  const Resources& resources;
  SourceStore& store;
  std::function<bool(llvm::StringRef)> header_may_be_missing;
};

struct ParseResult {
  PreprocessorRecord preprocessor;
  std::vector<ParseError> errors;
};

// The AST lives only during `use`, which is called after errors too. Its traversal scope is the
// user's declarations.
ParseResult parse(const ParseRequest& request, llvm::function_ref<void(const ParsedUnit&)> use);

}  // namespace kernport

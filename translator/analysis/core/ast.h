// Small questions about AST nodes that every analysis asks.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include "analysis/core/context.h"
#include "parse/parser.h"

namespace kernport {

// What a CUDA device function does, from its tag in the declarations.
// The last two are for the runtime.
enum class Tag { none, barrier, warp, atomic, fence, wait, effect, pure, ambient };
Tag tag_of(const clang::FunctionDecl* function);
Tag tag_of_call(const clang::Stmt* statement);

bool has_annotation(const clang::Decl* declaration, llvm::StringRef annotation);
// Whether it is the runtime's Acc, or a reference to one.
bool is_acc(clang::QualType type);
// Whether the unit is written against the runtime, and this is one of the runtime's.
bool is_runtimes(const ParsedUnit& unit, const clang::Decl& declaration);

Space space_of(const clang::FunctionDecl& function);
// The declaration that the user wrote for a function, which for an instantiation is its template.
const clang::FunctionDecl& pattern_of(const clang::FunctionDecl& function);
// Whether the user must supply the body; a library's or the compiler's function has none to see.
bool needs_definition(const ParsedUnit& unit, const clang::FunctionDecl& function);
// Equal, in every unit, for all declarations and instantiations of one function.
std::string key_of(const ParsedUnit& unit, const clang::FunctionDecl& function);
// With the template arguments and the type, so that it tells instantiations and overloads apart.
std::string full_name(const clang::FunctionDecl& function);
// The key of the stand-in for a class's default member initialisers.
std::string initialisers_key(const clang::FieldDecl& field);
Context context_of(const ParsedUnit& unit, const clang::DynTypedNode& node);

// The name of a plain function or variable, or else empty.
llvm::StringRef name_of(const clang::NamedDecl* declaration);
const clang::VarDecl* variable_of(const clang::Expr* expression);
// "threadIdx.x" and the like if the expression is exactly that under any flags, or else empty.
std::string builtin_index(const ParsedUnit& unit, const clang::Expr* expression);
bool is_builtin_variable(const ParsedUnit& unit, const clang::ValueDecl& declaration);
bool is_loop(const clang::Stmt* statement);
const clang::Expr* loop_condition(const clang::Stmt& loop);
const clang::Stmt* loop_body(const clang::Stmt& loop);
// The object that an assignment, increment or decrement of a scalar changes, or else null.
const clang::Expr* assigned_by(const clang::Stmt* statement);
// The same, or the object of a trivial assignment of a class.
const clang::Expr* target_of(const clang::Stmt* statement);
const clang::CXXOperatorCallExpr* as_trivial_assignment(const clang::Stmt* statement);
// The outermost object of which an lvalue is a member or an element, or else the lvalue itself.
const clang::Expr* whole_object(const clang::Expr& object);
// The automatic variable that an lvalue is, or is a part of; null if it is reached by an address.
const clang::VarDecl* private_root(const clang::Expr& object);
// Whether the lvalue is a variable of this call of the function, or what a constructor is making.
bool is_own_object(const clang::Expr& object, const clang::FunctionDecl& function);
bool is_volatile_load(const clang::Stmt* statement);
bool is_changing_static_local(const clang::VarDecl& variable);
bool declares_static_variable(const clang::FunctionDecl& function);
// The body, and a constructor's initialisers.
llvm::SmallVector<const clang::Stmt*, 2> code_of(const clang::FunctionDecl& function);

// The parts of an expression that always evaluates them all, if C++ fixes their order.
llvm::SmallVector<const clang::Stmt*> sequenced_parts(const clang::Stmt& node);

// The statement with its semicolon.
Span statement_span(const ParsedUnit& unit, const clang::Stmt& statement);
// The declaration with its template header, attributes and `extern "C"`, but no semicolon.
clang::SourceRange full_range(const ParsedUnit& unit, const clang::FunctionDecl& function);

// Calls `visit` on the statement and on all below it, parents first, lambda bodies included.
void walk(const clang::Stmt* root, llvm::function_ref<void(const clang::Stmt&)> visit);
const clang::Stmt* find_node(const clang::Stmt* root,
                             llvm::function_ref<bool(const clang::Stmt*)> predicate);

template <class Node, class Visit>
void for_each(const clang::Stmt* root, Visit visit) {
  walk(root, [&](const clang::Stmt& statement) {
    if (const auto* node = llvm::dyn_cast<Node>(&statement)) visit(*node);
  });
}

template <class... Nodes>
bool contains(const clang::Stmt* root) {
  return find_node(root, [](const clang::Stmt* node) { return llvm::isa<Nodes...>(node); });
}

// A break, continue, return or goto that leaves `root`; lambdas keep theirs to themselves.
struct Jumps {
  std::vector<const clang::Stmt*> breaks, continues, returns, gotos;
  bool any() const { return breaks.size() + continues.size() + returns.size() + gotos.size() > 0; }
};
Jumps jumps_out_of(const clang::Stmt* root);

}  // namespace kernport

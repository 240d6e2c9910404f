#include "rules/initialisers.h"

#include <clang/AST/ParentMapContext.h>
#include <llvm/ADT/MapVector.h>

#include "analysis/core/local_variables.h"

namespace kernport {

using namespace clang;

namespace {

struct Assignment {
  const CXXConstructorDecl* constructor;
  const Stmt* statement;
  const FieldDecl* field;
  const Expr* value;
};

const FieldDecl* own_field(const Stmt* node) {
  const auto* member = dyn_cast<MemberExpr>(node);
  return member && isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())
             ? dyn_cast<FieldDecl>(member->getMemberDecl())
             : nullptr;
}

std::optional<Assignment> as_assignment(const ParsedUnit& unit, DynTypedNode node) {
  const auto* call = node.get<CXXOperatorCallExpr>();
  const auto* plain = node.get<BinaryOperator>();
  if (!(call && call->getOperator() == OO_Equal) && !(plain && plain->getOpcode() == BO_Assign))
    return std::nullopt;
  const auto parent_of = [&](const DynTypedNode& child) { return unit.ast.getParents(child)[0]; };
  if (parent_of(node).get<FullExpr>()) node = parent_of(node);
  const Assignment found{
      parent_of(node).get<CompoundStmt>() ? parent_of(parent_of(node)).get<CXXConstructorDecl>()
                                          : nullptr,
      node.get<Stmt>(),
      own_field((call ? call->getArg(0) : plain->getLHS())->IgnoreParenImpCasts()),
      call ? call->getArg(1) : plain->getRHS()};
  return found.constructor && found.field ? std::optional(found) : std::nullopt;
}

bool may_use(const Stmt* code, const FieldDecl& field) {
  if (!code) return false;
  if (const FieldDecl* named = own_field(code)) return named == &field;
  return isa<CXXThisExpr>(code) ||
         llvm::any_of(code->children(), [&](const Stmt* part) { return may_use(part, field); });
}

bool is_settled_at_start(const ParsedUnit& unit, const Assignment& assignment) {
  const LocalVariables locals(unit, *assignment.constructor);
  return !find_node(assignment.value, [&](const Stmt* node) {
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
    if (!variable) return isa<CXXThisExpr>(node);
    return isa<ParmVarDecl>(variable)
               ? !locals.is_constant(*variable) || !variable->getType()->isScalarType()
               : variable->isLocalVarDecl() || !variable->getType().isConstQualified();
  });
}

void write_list(const ParsedUnit& unit, const CXXConstructorDecl& constructor,
                ArrayRef<Assignment> moved, const std::string& rule, Rewriter& rewriter) {
  const auto text_of = [&](const Assignment& one) {
    return one.field->getNameAsString() + "(" +
           Text(unit.locator.span(one.value->getSourceRange())) + ")";
  };
  const Text next = expand(",\n\t\t  ", {});
  bool has_list = false;
  for (const CXXCtorInitializer* written : constructor.inits()) {
    has_list |= written->isWritten();
    if (!written->isWritten() || !written->getMember()) continue;
    Text before;
    for (;
         !moved.empty() && moved[0].field->getFieldIndex() < written->getMember()->getFieldIndex();
         moved = moved.drop_front())
      before += text_of(moved[0]) + ", ";
    const Span name = unit.locator.position(written->getMemberLocation());
    if (!before.empty()) rewriter.add({name, before + name, rule});
  }
  if (moved.empty()) return;
  const Span brace = unit.locator.position(constructor.getBody()->getBeginLoc());
  const Span last = brace.file->token_before(brace.begin)->span;
  const auto texts = llvm::to_vector(llvm::map_range(moved, text_of));
  rewriter.add(
      {last, Text(last) + (has_list ? next : expand("\n\t\t: ", {})) + join(texts, next), rule});
}

}  // namespace

bool can_initialise(const ParsedUnit& unit, const DynTypedNode& node) {
  const std::optional<Assignment> found = as_assignment(unit, node);
  if (!found) return false;
  const auto& [constructor, statement, field, value] = *found;
  if (constructor->isDelegatingConstructor() || pattern_of(*constructor).isDependentContext() ||
      field->getParent() != constructor->getParent() || field->hasInClassInitializer() ||
      !statement->getBeginLoc().isFileID() || !constructor->getBody()->getBeginLoc().isFileID() ||
      !unit.locator.span(value->getSourceRange()) || !is_settled_at_start(unit, *found))
    return false;
  const Span start = unit.locator.position(constructor->getLocation());
  if (llvm::any_of(start.file->tokens_in(start.through(statement_span(unit, *statement))),
                   [](const Token& token) { return token.directive >= 0; }))
    return false;
  for (const CXXCtorInitializer* other : constructor->inits())
    if (other->isWritten() && (other->getMember() == field || may_use(other->getInit(), *field)))
      return false;
  for (const Stmt* earlier : constructor->getBody()->children()) {
    if (earlier == statement) break;
    if (jumps_out_of(earlier).any() || may_use(earlier, *found->field)) return false;
  }
  return true;
}

void move_to_initialisers(const ParsedUnit& unit, ArrayRef<DynTypedNode> assignments,
                          const std::string& rule, Rewriter& rewriter) {
  llvm::MapVector<const CXXConstructorDecl*, std::vector<Assignment>> by_constructor;
  for (const DynTypedNode& node : assignments)
    if (const std::optional<Assignment> found = as_assignment(unit, node)) {
      by_constructor[found->constructor].push_back(*found);
      const Span text = statement_span(unit, *found->statement);
      rewriter.remove(text.file->with_blank_line(text), rule);
    }
  for (auto& [constructor, moved] : by_constructor) {
    llvm::sort(moved, [](const Assignment& a, const Assignment& b) {
      return a.field->getFieldIndex() < b.field->getFieldIndex();
    });
    write_list(unit, *constructor, moved, rule, rewriter);
  }
}

}  // namespace kernport

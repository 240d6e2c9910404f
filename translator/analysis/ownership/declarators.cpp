#include "analysis/ownership/declarators.h"

#include <clang/AST/TypeLoc.h>

namespace kernport {

using namespace clang;

namespace {

SmallVector<const Decl*> declared_together(const HostFunction* function,
                                           const DeclaratorDecl& declared) {
  if (function) {
    const DeclStmt* statement = function->declaration_of(cast<VarDecl>(declared));
    return statement && function->block_of(statement) ? SmallVector<const Decl*>(statement->decls())
                                                      : SmallVector<const Decl*>();
  }
  SmallVector<const Decl*> all;
  for (const Decl* other : declared.getLexicalDeclContext()->decls())
    if (!other->isImplicit() && other->getBeginLoc() == declared.getBeginLoc())
      all.push_back(other);
  return all;
}

// The comma or semicolon that follows a declarator. A member's initialiser may not be parsed yet.
const Token* end_of(const ParsedUnit& unit, const Decl& declared) {
  const Span last = unit.locator.extent(declared.getEndLoc());
  const Token* next = last ? last.file->token_from(last.end) : nullptr;
  if (next && next->is(tok::equal) && &last.file->tokens().back() - next > 1) next += 2;
  return next && (next->is(tok::comma) || next->is(tok::semi)) ? next : nullptr;
}

Span comment_after(Span declarator) {
  return trailing_comment(declarator.file->token_from(declarator.end)->span);
}

}  // namespace

WrittenDeclarator declarator_of(const ParsedUnit& unit, const HostFunction* function,
                                const DeclaratorDecl& declared) {
  WrittenDeclarator result;
  const Token* end = nullptr;
  for (const Decl* each : declared_together(function, declared)) {
    if (!isa<VarDecl, FieldDecl>(each) || !each->getLocation().isFileID()) return {};
    const Span name = unit.locator.token(each->getLocation());
    if (!name) return {};
    const Token* first = end ? end + 1 : name.file->token_from(name.begin);
    while (!end &&
           (first[-1].is(tok::star) || first[-1].is(tok::amp) || first[-1].is(tok::l_paren) ||
            (first[-2].is(tok::star) && !first[-1].name.empty())))
      --first;
    end = end_of(unit, *each);
    if (!end || end->span.file != name.file) return {};
    if (each == &declared) result.index = result.all.size();
    result.all.push_back(first->span.through(end[-1].span));
  }
  const Span start = unit.locator.extent(declared.getBeginLoc());
  if (!end || !end->is(tok::semi) || start.file != end->span.file) return {};
  const Span whole = start.through(end->span);
  const Token* before = whole.file->token_before(whole.begin);
  // An attribute may stand before the place where the declaration is said to start.
  if (declared.hasAttrs() || (before && before->is(tok::r_square) && before->directive < 0) ||
      llvm::any_of(whole.file->tokens_in(whole), [](const Token& t) { return t.directive >= 0; }))
    return {};
  // A comment elsewhere would have no place if a declarator went.
  const auto follows_comma = [&](Span comment) {
    return llvm::any_of(result.all,
                        [&](Span each) { return comment_after(each).begin == comment.begin; });
  };
  for (const Span comment : whole.file->comments())
    if (whole.contains(comment) && !follows_comma(comment)) return {};
  result.declaration = whole;
  return result;
}

Span comment_on(const WrittenDeclarator& declarator) {
  const auto& [whole, all, index] = declarator;
  const bool shares_line =
      index > 0 && whole.file->line(all[index - 1].end) == whole.file->line(all[index].begin);
  return index + 1 == all.size() && shares_line ? Span{} : comment_after(all[index]);
}

std::optional<ElementType> element_type_of(const ParsedUnit& unit, const DeclaratorDecl& declared) {
  const QualType pointer = unit.ast.getBaseElementType(declared.getType());
  if (!pointer->isPointerType() || !declared.getTypeSourceInfo()) return std::nullopt;
  ElementType element{.type = pointer->getPointeeType().getUnqualifiedType()};
  if (element.type->isVoidType())
    return ElementType{ElementType::Kind::bytes, {}, 0, unit.ast.CharTy};
  if (element.type->isIncompleteType() || element.type->isVariablyModifiedType() ||
      element.type->isFunctionType())
    return std::nullopt;

  TypeLoc type = declared.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  if (const auto array = type.getAs<ArrayTypeLoc>())
    type = array.getElementLoc().getUnqualifiedLoc();
  const auto outer = type.getAs<PointerTypeLoc>();
  if (outer) {
    for (type = outer.getPointeeLoc().getUnqualifiedLoc();
         const auto inner = type.getAs<PointerTypeLoc>(); ++element.stars) {
      type = inner.getPointeeLoc();
      if (type.getType().hasLocalQualifiers()) return std::nullopt;
    }
  } else {
    element.kind = ElementType::Kind::pointee;
  }
  element.text = unit.locator.span(type.getSourceRange());
  const bool hides_qualifier = outer ? type.getType().getCanonicalType().hasQualifiers()
                                     : pointer->getPointeeType().hasQualifiers();
  if (!is_plain_text(element.text) || hides_qualifier || type.getAs<ParenTypeLoc>() ||
      type.getAs<ArrayTypeLoc>() || type.getType()->getContainedAutoType() ||
      llvm::any_of(element.text.file->tokens_in(element.text),
                   [](const Token& token) { return token.is(tok::l_brace); }))
    return std::nullopt;
  return element;
}

}  // namespace kernport

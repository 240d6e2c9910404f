// nvcc leaves more of a template until it is instantiated than other compilers do.

#include <clang/Basic/DiagnosticSema.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

namespace {

// The `f` of `A<T>::f<`, or of `a.f<` and the like where some class has a member template `f`.
void add_keywords(Span error, const std::set<StringRef>& member_templates, Repairer& repairer) {
  for (ArrayRef<Token> rest = statement_round(error); rest.size() > 3; rest = rest.drop_front()) {
    const Token &scope = rest[0], &access = rest[1], &name = rest[2];
    const bool is_of_template =
        (scope.is(tok::greater) || scope.is(tok::greatergreater)) && access.is(tok::coloncolon);
    const bool is_known =
        llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, access.kind) &&
        member_templates.contains(name.name);
    if (!name.name.empty() && rest[3].is(tok::less) && (is_of_template || is_known))
      repairer.insert_before(name.span, "input.template-keyword", "keyword");
  }
}

// The postfix expression before a `.` or `->`.
Span object_before(Span access) {
  const Token *last = access.file->token_before(access.begin), *first = last;
  for (int depth = 0; first != access.file->tokens().begin(); --first) {
    depth += first->is(tok::r_paren) + first->is(tok::r_square) - first->is(tok::l_paren) -
             first->is(tok::l_square);
    const auto joins = [](const Token& token) {
      return llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, token.kind);
    };
    const bool is_applied =
        first->name.empty() &&
        (first[-1].is(tok::r_square) || (!first[-1].name.empty() && first[-1].name != "return"));
    if (depth == 0 && !joins(*first) && !joins(first[-1]) && !is_applied) break;
  }
  return first->span.through(last->span);
}

// A lambda's result depends on the template round it, so its members are looked up later.
void put_off_lookup(const ParsedUnit& unit, const UnitIndex& index, const ParseError& error,
                    Repairer& repairer) {
  const Span access = unit.locator.token(error.location);
  const Span object =
      access && (access.text() == "->" || access.text() == ".") ? object_before(access) : Span();
  if (object && llvm::any_of(index.functions, [&](const FunctionDecl* function) {
        return function->isTemplated() &&
               unit.locator.extent(function->getSourceRange()).contains(error.where);
      }))
    repairer.replace(object, "dialect.incomplete-type",
                     access.text() == "->" ? "pointer" : "object", {{"object", object}});
}

}  // namespace

void repair_templates(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  if (unit.errors.empty()) return;
  std::set<StringRef> member_templates;
  for (const NamedDecl* declaration : index.declarations)
    if (isa<TemplateDecl>(declaration) && declaration->getDeclContext()->isRecord())
      member_templates.insert(name_of(declaration));
  for (const ParseError& error : unit.errors) {
    if (error.id == diag::err_incomplete_member_access)
      put_off_lookup(unit, index, error, repairer);
    else if (const Span place = unit.locator.token(error.location))
      add_keywords(place, member_templates, repairer);
  }
}

}  // namespace kernport

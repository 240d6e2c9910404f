// Shared variables that only nvcc takes: those of a type with a constructor, and anonymous unions.

#include <clang/Basic/DiagnosticSema.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef shared_rule = "dialect.shared";

bool is_shared_word(const Token& token) { return token.name == "__shared__"; }

const Token* semicolon_after(Span place) {
  int depth = 0;
  for (const Token& token :
       place.file->tokens_in({place.file, place.end, place.file->whole().end})) {
    depth += token.is(tok::l_brace) - token.is(tok::r_brace);
    if (depth == 0 && token.is(tok::semi)) return &token;
  }
  return nullptr;
}

// nvcc runs no constructor and no destructor. So the declaration becomes that of types, and each
// variable a reference to plain bytes.
void leave_unconstructed(const ParsedUnit& unit, const DeclStmt& statement, Repairer& repairer) {
  const Span text = unit.locator.span(statement.getSourceRange());
  const ArrayRef<Token> words = text ? text.file->tokens_in(text) : ArrayRef<Token>();
  const Token* qualifier = llvm::find_if(words, is_shared_word);
  if (qualifier == words.end()) return;
  Text references;
  for (const Decl* declaration : statement.decls())
    if (const auto* variable = dyn_cast<VarDecl>(declaration)) {
      const Span name = unit.locator.token(variable->getLocation());
      repairer.insert_after(name, shared_rule, "type-suffix");
      references += repairer.spell(shared_rule, "unconstructed", {{"name", name}});
    }
  repairer.replace(qualifier->span, shared_rule, "type");
  for (const Token& word : words)
    if (word.name == "static") repairer.replace(word.span, shared_rule, "");
  repairer.insert_after(words.back().span, shared_rule, "more", {{"text", references}});
}

void name_union(const ParsedUnit& unit, const RecordDecl& record, Repairer& repairer) {
  const Span keyword = unit.locator.token(record.getBeginLoc()),
             close = unit.locator.token(record.getEndLoc());
  const Token* end = close ? semicolon_after(close) : nullptr;
  if (!end || record.field_empty() || llvm::none_of(statement_round(keyword), is_shared_word))
    return;
  std::vector<std::string> members;
  for (const Decl* member : record.decls())
    if (isa<FieldDecl, IndirectFieldDecl>(member) && !name_of(cast<NamedDecl>(member)).empty())
      members.emplace_back(name_of(cast<NamedDecl>(member)));
  if (members.empty()) return;
  Text references;
  for (const std::string& member : members)
    references +=
        repairer.spell(shared_rule, "member", {{"name", members.front()}, {"member", member}});
  repairer.replace(end->span, shared_rule, "union",
                   {{"name", members.front()}, {"text", references}});
}

}  // namespace

void repair_shared_variables(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  std::set<SourceLocation> constructed;
  for (const ParseError& error : unit.errors) {
    if (error.id == diag::err_shared_var_init) constructed.insert(error.location);
    if (error.id != diag::err_cuda_nonstatic_constdev) continue;
    // `__device__ __shared__` says no more than its second word.
    if (const ArrayRef<Token> words = statement_round(error.where);
        llvm::any_of(words, is_shared_word))
      for (const Token& word : words)
        if (word.name == "__device__") repairer.replace(word.span, shared_rule, "");
  }
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* record = dyn_cast<RecordDecl>(declaration);
        record && record->isAnonymousStructOrUnion() &&
        record->getDeclContext()->isFunctionOrMethod())
      name_union(unit, *record, repairer);
  if (constructed.empty()) return;
  for (const FunctionDecl* function : index.functions)
    for_each<DeclStmt>(function->getBody(), [&](const DeclStmt& statement) {
      if (llvm::any_of(statement.decls(), [&](const Decl* declaration) {
            return constructed.contains(declaration->getLocation());
          }))
        leave_unconstructed(unit, statement, repairer);
    });
}

}  // namespace kernport

#include "analysis/core/unseen_code.h"

#include <clang/Basic/OperatorPrecedence.h>
#include <llvm/ADT/SetVector.h>

namespace kernport {

using namespace clang;

namespace {

using Kind = Dormant::Kind;

bool is_in_dead_arm(const ParsedUnit& unit, Span token) {
  return llvm::any_of(token.file->conditionals(), [&](const Conditional& conditional) {
    return llvm::any_of(conditional.arms, [&](const Arm& arm) {
      return arm.body.contains(token) && is_dead(conditional, arm, unit.preprocessor);
    });
  });
}

bool is_keyword(const ParsedUnit& unit, StringRef word) {
  return !word.empty() && unit.ast.Idents.get(word).isKeyword(unit.ast.getLangOpts());
}

bool is_assignment(const Token& token) {
  const StringRef text = token.span.text();
  return token.is(tok::plusplus) || token.is(tok::minusminus) ||
         (token.name.empty() && !isLiteral(token.kind) && text.ends_with("=") &&
          !llvm::is_contained({"==", "!=", "<=", ">="}, text));
}

// Whether `name(...)` is a cast, a statement, or a call that takes values and keeps to them.
bool takes_values(const ParsedUnit& unit, StringRef name) {
  if (is_keyword(unit, name)) return !name.contains("asm");
  if (llvm::is_contained({"printf", "assert", "_Pragma"}, name) || unit.dormant.is_macro(name))
    return true;
  const auto found = unit.ast.getTranslationUnitDecl()->lookup(&unit.ast.Idents.get(name));
  return !found.empty() && llvm::all_of(found, [&](const NamedDecl* declaration) {
    if (const auto* alias = dyn_cast<TypedefNameDecl>(declaration))
      return alias->getUnderlyingType()->isScalarType();
    const FunctionDecl* function = declaration->getUnderlyingDecl()->getAsFunction();
    return function && !unit.locator.is_user(function->getLocation()) &&
           tag_of(function) == Tag::none &&
           llvm::none_of(function->parameters(), [](const ParmVarDecl* parameter) {
             return parameter->getType()->isPointerOrReferenceType();
           });
  });
}

// The token before the parenthesis that the given one stands in, within its statement.
const Token* name_before_bracket(const Token* token) {
  const Token* first = token->span.file->tokens().begin();
  for (int depth = 0; token != first && !token->is(tok::semi) && !token->is(tok::l_brace);
       --token) {
    depth += token->is(tok::r_paren) + token->is(tok::r_square) - token->is(tok::l_paren) -
             token->is(tok::l_square);
    if (depth < 0) return token->is(tok::l_paren) && !token[-1].name.empty() ? token - 1 : nullptr;
  }
  return nullptr;
}

// As a whole argument of a function that may take a reference, or as what a reference starts as.
bool may_be_bound(const ParsedUnit& unit, const Token* name) {
  if (name[-1].is(tok::equal)) return name[-3].is(tok::amp) || name[-3].is(tok::ampamp);
  const Token* callee = name_before_bracket(name);
  return callee && (name[-1].is(tok::l_paren) || name[-1].is(tok::comma)) &&
         (name[1].is(tok::r_paren) || name[1].is(tok::comma)) &&
         !callee->name.starts_with("decltype") && !takes_values(unit, callee->name);
}

bool may_write(const Token* name, const VarDecl& variable) {
  const auto steps = [](const Token& token) {
    return token.is(tok::plusplus) || token.is(tok::minusminus);
  };
  const bool has_parts = !variable.getType()->isScalarType();
  const Token* next = name + 1;
  for (int depth = 0; has_parts && (depth > 0 || next->is(tok::l_square) || next->is(tok::period));
       next += next->is(tok::period) ? 2 : 1) {
    if (next->is(tok::semi) || next->is(tok::r_brace)) return true;
    depth += next->is(tok::l_square) - next->is(tok::r_square);
  }
  const bool is_addressed =
      name[-1].is(tok::amp) && name[-2].name.empty() && (has_parts || !next->is(tok::l_square));
  return steps(name[-1]) || is_assignment(*next) || is_addressed ||
         (has_parts && next->is(tok::l_paren));
}

// Whether another definition of the macro may change a variable that it is given.
bool may_write_arguments(const ParsedUnit& unit, const Dormant& macro) {
  return !is_plain(unit, macro) ||
         llvm::any_of(macro.tokens, [](const Token* token) { return is_assignment(*token); });
}

}  // namespace

std::vector<UnseenUse> find_unseen_uses(const ParsedUnit& unit, const FunctionDecl& function,
                                        const LocalVariables& locals) {
  const Span body = unit.locator.extent(function.getBody()->getSourceRange());
  if (!body) return {};
  // In the order of the text, so the last scope that holds a name is the innermost.
  std::map<StringRef, std::vector<std::pair<Span, const VarDecl*>>> scopes;
  std::set<Span> seen;
  for (const ParmVarDecl* parameter : function.parameters())
    scopes[name_of(parameter)].emplace_back(body, parameter);
  walk(function.getBody(), [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      seen.insert(unit.locator.token(reference->getLocation()));
    const auto* statement = dyn_cast<DeclStmt>(&node);
    if (!statement || !locals.parent(statement)) return;
    const Span scope = unit.locator.extent(locals.parent(statement)->getSourceRange());
    for (const auto* variable : llvm::make_filter_range(statement->decls(), llvm::IsaPred<VarDecl>))
      if (const Span name = unit.locator.position(variable->getLocation()); scope.contains(name)) {
        seen.insert(unit.locator.token(variable->getLocation()));
        scopes[name_of(cast<VarDecl>(variable))].emplace_back(name.through(scope),
                                                              cast<VarDecl>(variable));
      }
  });

  std::vector<UnseenUse> uses;
  const auto add = [&](const Token& name, Span place, bool is_written) {
    const auto candidates = name.name.empty() ? scopes.end() : scopes.find(name.name);
    if (candidates == scopes.end() ||
        llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, (&name)[-1].kind))
      return;
    for (const auto& [scope, variable] : llvm::reverse(candidates->second)) {
      if (!scope.contains(place)) continue;
      if (variable->hasLocalStorage() && !is_acc(variable->getType()))
        uses.push_back(
            {place, variable,
             !variable->getType().isConstQualified() &&
                 (is_written || may_write(&name, *variable) || may_be_bound(unit, &name))});
      break;
    }
  };
  for (const Token& token : body.file->tokens_in(body))
    if (scopes.contains(token.name) && token.directive < 0 && !seen.contains(token.span) &&
        !is_in_dead_arm(unit, token.span))
      add(token, token.span, false);
  for (const Dormant& code : unit.dormant.in(body)) {
    const Token* first = code.place.file->token_from(code.place.begin);
    const auto is_of_macro = [](const Token* token) { return token->directive >= 0; };
    const bool may_assign = code.kind >= Dormant::Kind::operand &&
                            llvm::any_of(code.tokens, is_of_macro) &&
                            may_write_arguments(unit, code);
    // A name in one macro's body may be the argument of another.
    for (const Token* token : llvm::make_filter_range(code.tokens, is_of_macro))
      if (!MacroText(token->span.file->directives()[token->directive]).has_parameter(token->name))
        add(*token, first->span, may_assign);
    if (may_assign)
      for (const Token& token : code.place.file->tokens_in(code.place))
        if (token.directive < 0) add(token, token.span, true);
  }
  return uses;
}

bool is_plain(const ParsedUnit& unit, const Dormant& code) {
  const auto is_name = [&](const Token& token) {
    return !token.name.empty() && !is_keyword(unit, token.name);
  };
  return llvm::all_of(code.tokens, [&](const Token* token) {
    if (token + 1 == token->span.file->tokens().end()) return true;
    const Token& next = token[1];
    const bool goes_on = next.directive == token->directive;
    if (token->is(tok::amp))
      return isLiteral(next.kind) || token[-1].is(tok::r_paren) || isLiteral(token[-1].kind);
    if (token->is(tok::l_square))
      return is_name(token[-1]) || token[-1].is(tok::r_square) || token[-1].is(tok::r_paren);
    if (token->name.empty()) return true;
    if (llvm::is_contained(
            {"volatile", "static", "new", "delete", "struct", "class", "union", "auto", "this"},
            token->name))
      return false;
    if (!goes_on) return true;
    if (next.is(tok::l_paren) || next.is(tok::l_brace)) return takes_values(unit, token->name);
    // A declaration must be of a number, and not of an array.
    return !is_name(next) || llvm::is_contained({"return", "else", "do"}, token->name) ||
           (takes_values(unit, token->name) && !(&next)[1].is(tok::l_square));
  });
}

bool stays_plain(const ParsedUnit& unit, const LocalVariables& locals, Span text) {
  return llvm::all_of(unit.dormant.in(text), [&](const Dormant& code) {
    const auto is_object = [&](const UnseenUse& use) {
      return code.place.contains(use.token) && !use.variable->getType()->isScalarType() &&
             !isa<ParmVarDecl>(use.variable);
    };
    return code.is_for_other_gpus ||
           (is_plain(unit, code) && llvm::none_of(locals.dormant_uses(), is_object));
  });
}

std::vector<StringRef> dormant_calls(const ParsedUnit& unit, Span text) {
  std::vector<StringRef> names;
  for (const Dormant& code : unit.dormant.in(text))
    for (const Token* token : code.tokens)
      if (!code.is_for_other_gpus && !token->name.empty() &&
          token != &token->span.file->tokens().back() &&
          (token[1].is(tok::l_paren) || token[1].is(tok::less)) && !takes_values(unit, token->name))
        names.push_back(token->name);
  return names;
}

bool has_other_declaration(const ParsedUnit& unit, const NamedDecl& declaration) {
  const StringRef name = name_of(&declaration);
  const Span place =
      unit.dormant.may_declare(name) ? unit.locator.position(declaration.getLocation()) : Span{};
  const auto names_it = [&](const Dormant& code) {
    return !code.is_macro && !code.is_for_other_gpus &&
           llvm::any_of(code.tokens, [&](const Token* token) { return token->name == name; });
  };
  return place && llvm::any_of(place.file->conditionals(), [&](const Conditional& conditional) {
           return conditional.lines.contains(place) &&
                  llvm::any_of(conditional.arms, [&](const Arm& arm) {
                    return !arm.body.contains(place) &&
                           llvm::any_of(unit.dormant.in(arm.body), names_it);
                  });
         });
}

bool is_fixed(const ParsedUnit& unit, const Expr& constant) {
  llvm::SetVector<const Expr*> parts;
  parts.insert(&constant);
  const auto varies = [&](const Stmt* node) {
    if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(node))
      return !varying_names(unit, size->getTypeOfArgument(), size->getSourceRange()).empty();
    const auto* reference = dyn_cast<DeclRefExpr>(node);
    if (const VarDecl* variable = variable_of(reference); variable && variable->getAnyInitializer())
      parts.insert(variable->getAnyInitializer());
    return reference && has_other_declaration(unit, *reference->getDecl());
  };
  for (size_t i = 0; i < parts.size(); ++i)
    if (!unit.dormant.in(unit.locator.extent(parts[i]->getSourceRange())).empty() ||
        find_node(parts[i], varies))
      return false;
  return true;
}

std::set<StringRef> varying_names(const ParsedUnit& unit, QualType type, SourceRange written) {
  std::set<StringRef> names;
  const auto add_macros = [&](SourceRange range) {
    for (const Dormant& code : unit.dormant.in(unit.locator.extent(range)))
      names.insert(code.place.file->token_from(code.place.begin)->name);
  };
  add_macros(written);
  for (QualType step; step != type;) {
    step = std::exchange(type, type.getSingleStepDesugaredType(unit.ast));
    const auto* alias = dyn_cast<TypedefType>(step.getTypePtr());
    const auto* record = dyn_cast<RecordType>(step.getTypePtr());
    const NamedDecl* declaration = alias    ? static_cast<const NamedDecl*>(alias->getDecl())
                                   : record ? record->getDecl()
                                            : nullptr;
    if (!declaration || !unit.locator.is_user(declaration->getLocation())) continue;
    if (has_other_declaration(unit, *declaration)) names.insert(name_of(declaration));
    add_macros(declaration->getSourceRange());
  }
  return names;
}

bool stands_alone(const ParsedUnit& unit, const Expr& expression, Span text) {
  const auto own = text.file->tokens_in(text);
  if (own.empty() || own.begin() == text.file->tokens().begin() ||
      own.end() == text.file->tokens().end() || unit.dormant.any(text, Kind::words))
    return false;
  const Token &before = own.begin()[-1], &after = *own.end();
  const auto is_written = [&](const Token& token) {
    return token.directive == own[0].directive &&
           (token.name.empty() || is_keyword(unit, token.name));
  };
  if (!llvm::all_of(own, [&](const Token& token) { return token.directive == own[0].directive; }) ||
      !is_written(before) || !is_written(after))
    return false;
  if (expression.getExprLoc().isFileID()) return true;
  // The brackets and commas of what may be a macro's use are gone once it is expanded.
  const Token* callee = name_before_bracket(&before);
  const bool is_argument =
      callee && !is_keyword(unit, callee->name) && (callee - 1)->name != "define";
  const auto binds_loosely = [&](const Token& token) {
    if (llvm::is_contained({tok::l_paren, tok::r_paren, tok::comma}, token.kind))
      return !is_argument;
    const prec::Level level = getBinOpPrecedence(token.kind, true, true);
    return (level > prec::Unknown && level < prec::Additive) || token.name == "return" ||
           llvm::is_contained(
               {tok::l_square, tok::r_square, tok::l_brace, tok::r_brace, tok::semi, tok::colon},
               token.kind);
  };
  return !before.is(tok::r_paren) && binds_loosely(before) &&
         (binds_loosely(after) || after.is(tok::plus) || after.is(tok::minus));
}

}  // namespace kernport

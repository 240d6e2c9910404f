#include "analysis/ownership/element_count.h"

#include <llvm/ADT/FoldingSet.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

#include "analysis/core/unseen_code.h"
#include "analysis/ownership/declarators.h"

namespace kernport {

using namespace clang;

namespace {

const BinaryOperator* as_product(const Expr* expression) {
  const auto* binary = dyn_cast<BinaryOperator>(expression);
  return binary && binary->getOpcode() == BO_Mul && binary->getType()->isIntegerType() ? binary
                                                                                       : nullptr;
}

// A library function such as scanf keeps no address that it is given.
bool is_filled_by_library(const HostFunction& function, const Stmt* reference) {
  const Stmt* user = function.user_of(reference);
  if (isa_and_nonnull<UnaryOperator>(user)) user = function.user_of(user);
  const auto* call = dyn_cast_or_null<CallExpr>(user);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  return callee && (name_of(callee).contains("scanf") || name_of(callee) == "fread" ||
                    (callee->getOverloadedOperator() == OO_GreaterGreater &&
                     !function.unit.locator.is_user(callee->getLocation())));
}

// Whether the variable is the same wherever `to` runs as when `from` last ran, which is before it
// on every path.
bool is_unchanged(const HostFunction& function, const VarDecl& variable, const Stmt* from,
                  const Stmt* to) {
  if (variable.getType().isConstQualified() && !variable.getType().isVolatileQualified())
    return true;
  if (llvm::any_of(function.locals.dormant_uses(), [&](const UnseenUse& use) {
        return use.variable == &variable && use.may_write;
      }))
    return false;
  if (!variable.hasLocalStorage() || variable.getType()->isReferenceType() ||
      variable.getDeclContext() != &function.declaration)
    return false;
  const Stmt* last = to;
  for (const Stmt* node = to; node && !function.locals.is_within(from, node);
       node = function.parent(node))
    if (is_loop(node) || node == function.written_statement(to)) last = node;
  const bool runs_any_time = function.has_labels || function.lambda_round(to);
  const unsigned begin = function.extent(from).end, end = function.extent(last).end;
  return llvm::none_of(function.locals.uses(variable), [&](const LocalVariables::Use& use) {
    if (use.access != Access::write && use.access != Access::escape) return false;
    if (use.access == Access::escape && !is_filled_by_library(function, use.reference)) return true;
    const unsigned place = function.offset(use.reference);
    return function.lambda_round(use.reference) ||
           (place >= begin && (place < end || runs_any_time)) ||
           (function.has_labels && !function.locals.is_within(use.reference, from));
  });
}

// Whether the expression, which is worked out at `from`, has that value at `to`.
bool is_stable(const HostFunction& function, const Expr* expression, const Stmt* from,
               const Stmt* to) {
  if (isa<UnaryExprOrTypeTraitExpr>(expression) || expression->isEvaluatable(function.unit.ast))
    return true;
  if (const auto* reference = dyn_cast<DeclRefExpr>(expression)) {
    const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
    return variable && is_unchanged(function, *variable, from, to);
  }
  const auto* member = dyn_cast<MemberExpr>(expression);
  const auto* unary = dyn_cast<UnaryOperator>(expression);
  if (member ? member->isArrow() || !isa<FieldDecl>(member->getMemberDecl()) ||
                   member->getMemberDecl()->getType()->isReferenceType()
             : assigned_by(expression) || (unary && unary->getOpcode() == UO_Deref) ||
                   !isa<ParenExpr, CastExpr, UnaryOperator, BinaryOperator, ConditionalOperator>(
                       expression))
    return false;
  return llvm::all_of(expression->children(), [&](const Stmt* child) {
    return is_stable(function, cast<Expr>(child), from, to);
  });
}

// Whether text that is written at `from` would name the same things at `to`.
bool means_the_same(const HostFunction& function, Span text, const Stmt* from, const Stmt* to) {
  const Span between{text.file, function.extent(from).end, function.offset(to)};
  if (between.end < between.begin || !is_compiled_with(text, function.extent(to))) return false;
  for (const Directive& directive : text.file->directives())
    if (between.contains(directive.span) && directive.name == "undef") return false;
  return !find_node(function.declaration.getBody(), [&](const Stmt* node) {
    const auto* statement = dyn_cast<DeclStmt>(node);
    return statement && between.contains(function.extent(node)) &&
           llvm::any_of(statement->decls(), [&](const Decl* declared) {
             const StringRef name = name_of(dyn_cast<NamedDecl>(declared));
             return !name.empty() && llvm::any_of(text.file->tokens_in(text),
                                                  [&](const Token& t) { return t.name == name; });
           });
  });
}

class Counter {
 public:
  Counter(const HostFunction& function, const Expr& bytes, QualType element,
          const DeclaratorDecl& holder)
      : function_(function),
        ast_(function.unit.ast),
        bytes_(bytes),
        size_(ast_.getTypeSizeInChars(element).getQuantity()),
        holder_(holder),
        varying_(varying_names(function.unit, element,
                               {holder.getBeginLoc(), holder.getTypeSpecEndLoc()})) {}

  ElementCount count() {
    ElementCount result{.bytes = &bytes_};
    const Expr* whole = bytes_.IgnoreImpCasts();
    if (divide(whole, &bytes_, Size::named, result) ||
        divide(whole, &bytes_, Size::in_literal, result)) {
      result.kind = ElementCount::Kind::product;
    } else if (const Span text = function_.text(whole); text && size_ > 0) {
      result.factors = {{whole, text}};
      result.kind = size_ == 1 && varying_.empty() ? ElementCount::Kind::product
                    : is_whole(whole)              ? ElementCount::Kind::exact
                                                   : ElementCount::Kind::rounded;
    } else {
      return result;
    }
    polish(result);
    return result;
  }

 private:
  enum class Size { named, in_literal };  // As in `n * sizeof(float)` and in `n * 4`.

  struct Definition {
    const Expr* value = nullptr;
    const Stmt* statement = nullptr;
  };

  // What gave the variable the value that it has at `use`.
  Definition definition_of(const VarDecl& variable, const Stmt* use) const {
    Definition found{variable.getInit(), function_.declaration_of(variable)};
    if (find_node(found.value, [&](const Stmt* node) { return node == use; })) return {};
    if (!found.statement) return variable.getType().isConstQualified() ? found : Definition{};
    for (const LocalVariables::Use& other : function_.locals.uses(variable)) {
      const auto* store = dyn_cast<BinaryOperator>(function_.parent(other.reference));
      if (store && store->getOpcode() == BO_Assign && store->getLHS() == other.reference &&
          function_.extent(store).end <= function_.offset(use) && function_.block_of(store) &&
          function_.locals.is_within(use, function_.block_of(store)))
        found = {store->getRHS(), store};
    }
    return found.value && function_.locals.is_declared_once(variable) &&
                   !function_.is_jumped_over(found.statement) &&
                   is_unchanged(function_, variable, found.statement, use)
               ? found
               : Definition{};
  }

  // Under any flags.
  bool has_element_size(const UnaryExprOrTypeTraitExpr& size) const {
    const auto names_holder = [&](const Stmt* node) {
      const auto* member = dyn_cast<MemberExpr>(node);
      return member ? member->getMemberDecl() == &holder_
                    : variable_of(dyn_cast<DeclRefExpr>(node)) == &holder_;
    };
    return constant(&size) == size_ && (find_node(&size, names_holder) ||
                                        varying_names(function_.unit, size.getTypeOfArgument(),
                                                      size.getSourceRange()) == varying_);
  }

  // Takes the element's size out of a product that is written at `place`.
  bool divide(const Expr* expression, const Stmt* place, Size form, ElementCount& result) const {
    expression = expression->IgnoreParenImpCasts();
    if (isa<IntegerLiteral>(expression)) {
      const int64_t bytes = constant(expression).value_or(0);
      const Span text = function_.text(expression);
      if (form != Size::in_literal || !varying_.empty() || size_ < 2 || bytes <= 0 ||
          bytes % size_ != 0 || !text || !llvm::isDigit(text.text().front()))
        return false;
      if (bytes > size_)
        result.factors.push_back({.expression = expression, .quotient = bytes / size_});
      return true;
    }
    if (const auto* widening = dyn_cast<ExplicitCastExpr>(expression);
        widening && widening->getType()->isIntegerType() && is_wide(widening))
      return divide(widening->getSubExpr(), place, form, result);
    if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(expression))
      return size->getKind() == UETT_SizeOf && !size->getTypeOfArgument()->isArrayType() &&
             function_.text(size) && has_element_size(*size);
    if (const BinaryOperator* product = as_product(expression)) {
      if (const auto left = factor(product->getLHS(), place);
          left && divide(product->getRHS(), place, form, result)) {
        result.factors.insert(result.factors.begin(), *left);
        return true;
      }
      const auto right = factor(product->getRHS(), place);
      if (!right || !divide(product->getLHS(), place, form, result)) return false;
      result.factors.push_back(*right);
      return true;
    }
    const VarDecl* variable = variable_of(expression);
    if (!variable || !variable->getType()->isIntegerType() ||
        !removable_assignments(function_, *variable))
      return false;
    const auto [value, statement] = definition_of(*variable, expression);
    if (!value || !divide(value, statement, form, result)) return false;
    result.size_variables.push_back(variable);
    return true;
  }

  std::optional<Factor> factor(const Expr* expression, const Stmt* place) const {
    expression = expression->IgnoreImpCasts();
    const Span text = function_.text(expression);
    if (!text || function_.unit.dormant.any(text, Dormant::Kind::code) ||
        (place != &bytes_ && (!is_stable(function_, expression, place, &bytes_) ||
                              !means_the_same(function_, text, place, &bytes_))))
      return std::nullopt;
    return Factor{expression, text};
  }

  bool is_whole(const Expr* expression) const {
    expression = expression->IgnoreParenImpCasts();
    if (!expression->getType()->isIntegerType()) return false;
    if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(expression);
        size && has_element_size(*size))
      return true;
    if (const auto value = constant(expression);
        value && varying_.empty() && is_fixed(function_.unit, *expression))
      return *value % size_ == 0;
    if (function_.unit.dormant.any(function_.extent(expression), Dormant::Kind::code)) return false;
    if (const auto* binary = dyn_cast<BinaryOperator>(expression))
      return as_product(binary) ? is_whole(binary->getLHS()) || is_whole(binary->getRHS())
                                : binary->isAdditiveOp() && is_whole(binary->getLHS()) &&
                                      is_whole(binary->getRHS());
    const VarDecl* variable = variable_of(expression);
    const Expr* value = variable ? definition_of(*variable, expression).value : nullptr;
    return value && is_whole(value);
  }

  std::optional<int64_t> constant(const Expr* expression) const {
    const auto value = expression->getType()->isIntegralOrUnscopedEnumerationType() &&
                               !expression->isValueDependent()
                           ? expression->getIntegerConstantExpr(ast_)
                           : std::nullopt;
    return value ? value->tryExtValue() : std::nullopt;
  }

  bool is_wide(const Expr* expression) const {
    return ast_.getTypeSize(expression->getType()) >= ast_.getTypeSize(ast_.getSizeType());
  }

  void polish(ElementCount& result) const {
    constexpr int64_t largest_array = int64_t{1} << 31;
    const auto total = constant(&bytes_);
    auto& factors = result.factors;
    const bool is_product = result.kind == ElementCount::Kind::product;
    int64_t value = 1;
    bool is_known = result.kind != ElementCount::Kind::rounded;
    for (const Factor& each : factors) {
      const int64_t part = each.quotient.value_or(constant(each.expression).value_or(0));
      is_known &= part > 0 && part < largest_array && value < largest_array;
      if (is_known) value *= part;
    }
    result.is_constant = is_known && total.value_or(value * size_) < largest_array;
    result.widens_first = factors.size() > 1 && !result.is_constant &&
                          !is_wide(factors[0].expression) && !is_wide(factors[1].expression);
    for (Factor& each : factors) {
      if (each.quotient) continue;
      const bool is_first = &each == factors.data();
      const bool stands_alone = factors.size() == 1
                                    ? is_product || result.kind == ElementCount::Kind::rounded
                                    : is_first && result.widens_first;
      const auto* binary = dyn_cast<BinaryOperator>(each.expression->IgnoreParenImpCasts());
      if (stands_alone && !(binary && binary->isCommaOp())) {
        if (const Span bare = function_.text(each.expression->IgnoreParenImpCasts()))
          each.text = bare;
      } else if (!isa<ParenExpr>(each.expression)) {
        each.needs_parentheses = binary ? !is_first || !binary->isMultiplicativeOp()
                                        : isa<AbstractConditionalOperator>(each.expression);
      }
    }
  }

  const HostFunction& function_;
  const ASTContext& ast_;
  const Expr& bytes_;
  int64_t size_;
  const DeclaratorDecl& holder_;
  std::set<StringRef> varying_;  // What the element's type depends on.
};

// Constants are compared as they are written, since other flags may give them other values.
using FactorKey = std::pair<llvm::FoldingSetNodeID, std::string>;

bool add_keys(const HostFunction& function, const Expr* expression, std::vector<FactorKey>& keys) {
  expression = expression->IgnoreParenImpCasts();
  if (const BinaryOperator* product = as_product(expression);
      product && function.text(product->getLHS()) && function.text(product->getRHS()))
    return add_keys(function, product->getLHS(), keys) &&
           add_keys(function, product->getRHS(), keys);
  const Span text = function.unit.locator.span(expression->getSourceRange());
  if (!text) return false;
  FactorKey& key = keys.emplace_back();
  expression->Profile(key.first, function.unit.ast, true);
  for (const Token& token : text.file->tokens_in(text)) key.second += token.span.text();
  return true;
}

}  // namespace

ElementCount count_elements(const HostFunction& function, const Expr& bytes, QualType element,
                            const DeclaratorDecl& holder) {
  return Counter(function, bytes, element, holder).count();
}

bool is_same_count(const HostFunction& function, const ElementCount& earlier,
                   const ElementCount& later) {
  if (earlier.kind != later.kind || earlier.kind == ElementCount::Kind::unknown ||
      earlier.kind == ElementCount::Kind::rounded)
    return false;
  std::vector<FactorKey> first, second;
  const auto add = [&](const Factor& each, std::vector<FactorKey>& keys) {
    if (each.quotient) keys.emplace_back().second = std::to_string(*each.quotient);
    return each.quotient || add_keys(function, each.expression, keys);
  };
  for (const Factor& each : earlier.factors)
    if (!add(each, first) || !is_stable(function, each.expression, earlier.bytes, later.bytes))
      return false;
  for (const Factor& each : later.factors)
    if (!add(each, second)) return false;
  return std::is_permutation(first.begin(), first.end(), second.begin(), second.end());
}

std::optional<std::vector<const Stmt*>> removable_assignments(const HostFunction& function,
                                                              const VarDecl& variable) {
  const ASTContext& ast = function.unit.ast;
  // A comment would be left with nothing to speak of.
  const auto is_removable = [&](const Stmt* statement) {
    const Span text = function.statement_text(statement);
    return text && !trailing_comment(text);
  };
  const DeclStmt* declaration = function.declaration_of(variable);
  if (!declaration || !function.block_of(declaration) || !is_removable(declaration) ||

      (variable.hasInit() && variable.getInit()->HasSideEffects(ast)))
    return std::nullopt;
  const WrittenDeclarator declarator = declarator_of(function.unit, &function, variable);
  if (!declarator.declaration || comment_on(declarator)) return std::nullopt;
  std::vector<const Stmt*> assignments;
  std::set<Span> seen{function.unit.locator.token(variable.getLocation())};
  for (const auto& [reference, access] : function.locals.uses(variable)) {
    const Span name = function.unit.locator.token(reference->getLocation());
    if (!is_plain_text(name) || function.lambda_round(reference)) return std::nullopt;
    seen.insert(name);
    if (access != Access::write) continue;
    const auto* store = dyn_cast<BinaryOperator>(function.parent(reference));
    if (!store || store->getOpcode() != BO_Assign || !function.block_of(store) ||
        !is_removable(store) || store->getRHS()->HasSideEffects(ast))
      return std::nullopt;
    assignments.push_back(store);
  }
  const Span scope = function.extent(function.block_of(declaration));
  for (const Token& token : scope.file->tokens_in({scope.file, seen.begin()->begin, scope.end}))
    if (token.name == variable.getName() && !seen.contains(token.span) &&
        !(&token)[-1].is(tok::period) && !(&token)[-1].is(tok::arrow))
      return std::nullopt;
  return assignments;
}

}  // namespace kernport

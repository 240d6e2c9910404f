#include "analysis/kernels/index_ranges.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

#include "analysis/core/effects.h"
#include "analysis/kernels/index_idioms.h"
#include "analysis/kernels/items.h"
#include "analysis/kernels/plain_idioms.h"

namespace kernport {

using namespace clang;

namespace {

class RangeFinder {
 public:
  RangeFinder(const ParsedUnit& unit, const LocalVariables& locals, const FunctionDecl& kernel)
      : unit_(unit),
        locals_(locals),
        kernel_(kernel),
        body_(*cast<CompoundStmt>(kernel.getBody())),
        text_(unit.locator.extent(body_.getSourceRange())) {}

  std::optional<IndexRange> find(EffectCache& effects) && {
    const auto* next = body_.body_begin();
    bool may_be_skipped = true;
    for (; next != body_.body_end() && isa<DeclStmt>(*next); ++next) {
      const auto& statement = *cast<DeclStmt>(*next);
      if (!llvm::all_of(statement.decls(), llvm::IsaPred<VarDecl>)) break;
      if (!add_indices(statement)) may_be_skipped &= is_harmless(statement);
    }
    std::string axes;
    for (const auto& [variable, axis] : axes_) axes += axis.axis;
    llvm::sort(axes);
    if (axes.empty() || !StringRef("xyz").starts_with(axes) || needs_its_threads(effects))
      return std::nullopt;
    if (const auto* check = next == body_.body_end() ? nullptr : dyn_cast<IfStmt>(*next);
        check && may_be_skipped)
      add_guard(*check);
    auto ordered = llvm::to_vector(axes_);
    llvm::stable_sort(ordered, [&](const auto& a, const auto& b) {
      return std::pair(scaled_uses(*a.first), a.second.axis) <
             std::pair(scaled_uses(*b.first), b.second.axis);
    });
    llvm::append_range(range_.axes, llvm::make_second_range(ordered));
    return std::move(range_);
  }

 private:
  using Axes = llvm::MapVector<const VarDecl*, RangeAxis>;

  // Whether the text is the same under any flags, but for the numbers in it.
  bool is_settled(Span text) const {
    return !unit_.dormant.any(text, Dormant::Kind::words) &&
           llvm::none_of(text.file->tokens_in(text),
                         [](const Token& token) { return token.directive >= 0; });
  }

  bool is_harmless(const DeclStmt& statement) const {
    return llvm::all_of(statement.decls(), [&](const Decl* declaration) {
      const auto* variable = cast<VarDecl>(declaration);
      return !variable->needsDestruction(unit_.ast) &&
             !(variable->hasInit() && variable->getInit()->HasSideEffects(unit_.ast));
    });
  }

  // The variables become parameters, which are in scope from the start of the body.
  bool add_indices(const DeclStmt& statement) {
    const Span whole = unit_.locator.span(statement.getSourceRange());
    const auto* head = cast<VarDecl>(*statement.decl_begin());
    if (!statement.getBeginLoc().isFileID() || !head->getLocation().isFileID() ||
        !text_.contains(whole) || !is_settled(text_.through(whole)))
      return false;
    const Span type = whole.through(
        whole.file->token_before(unit_.locator.token(head->getLocation()).begin)->span);
    Axes found;
    for (const Decl* declaration : statement.decls()) {
      const auto* variable = cast<VarDecl>(declaration);
      const QualType own = variable->getType();
      const auto axis =
          variable->hasInit() ? global_index_axis(unit_, *variable->getInit()) : std::nullopt;
      if (!axis || variable->getStorageClass() != SC_None || variable->hasAttrs() ||
          !own->isIntegerType() || own->isEnumeralType() || own.isVolatileQualified() ||
          unit_.ast.getTypeSize(own) < 32 || !variable->getLocation().isFileID() ||
          llvm::any_of(whole.file->tokens_in({whole.file, text_.begin, whole.begin}),
                       [&](const Token& token) { return token.name == name_of(variable); }))
        return false;
      found[variable] = {*axis, variable->getNameAsString(),
                         own->getContainedAutoType() ? Span{} : type};
    }
    for (const auto& entry : found) axes_.insert(entry);
    range_.declarations.push_back(whole);
    return true;
  }

  bool needs_its_threads(EffectCache& effects) const {
    if (has(effects.of(kernel_), Effects::waits | Effects::ambient | Effects::dormant)) return true;
    const auto needs_thread = [&](const Stmt* node) {
      const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
      return variable &&
             (variable->hasAttr<CUDASharedAttr>() ||
              (is_builtin_variable(unit_, *variable) && name_of(variable) != "warpSize" &&
               llvm::none_of(axes_, [&](const auto& entry) {
                 return locals_.is_within(node, entry.first->getInit());
               })));
    };
    const auto may_need_thread = [](const Dormant& code) {
      return llvm::any_of(code.tokens, [](const Token* token) {
        return llvm::is_contained({"threadIdx", "blockIdx", "blockDim", "gridDim", "__shared__"},
                                  token->name);
      });
    };
    llvm::SetVector<const FunctionDecl*> reached;
    reached.insert(&kernel_);
    for (size_t i = 0; i < reached.size(); ++i) {
      const FunctionDecl* function = reached[i];
      reached.insert_range(effects.behaviour(*function).callees);
      if (!function->hasBody(function) || !function->getBody()) continue;
      const Span text = unit_.locator.extent(function->getBody()->getSourceRange());
      if (llvm::any_of(code_of(*function),
                       [&](const Stmt* code) { return find_node(code, needs_thread); }) ||
          (text && llvm::any_of(unit_.dormant.in(text), may_need_thread)))
        return true;
    }
    return false;
  }

  // Whether the host gets the same value from the expression, before any thread has started.
  bool is_known_to_host(const Expr* expression) const {
    expression = expression->IgnoreParenImpCasts();
    if (isa<IntegerLiteral, SubstNonTypeTemplateParmExpr>(expression)) return true;
    if (const auto* member = dyn_cast<MemberExpr>(expression))
      return !member->isArrow() && isa<FieldDecl>(member->getMemberDecl()) &&
             !member->getMemberDecl()->getType()->isReferenceType() &&
             !member->refersToBitField() && is_known_to_host(member->getBase());
    if (const auto* reference = dyn_cast<DeclRefExpr>(expression)) {
      const ValueDecl* named = reference->getDecl();
      if (const auto* parameter = dyn_cast<ParmVarDecl>(named))
        return locals_.is_constant(*parameter) && !parameter->getType().isVolatileQualified();
      const auto* constant = named->getAttr<CUDAConstantAttr>();
      return !named->getParentFunctionOrMethod() && !named->hasAttr<CUDADeviceAttr>() &&
             (!constant || constant->isImplicit()) && reference->isEvaluatable(unit_.ast);
    }
    const auto* binary = dyn_cast<BinaryOperator>(expression);
    if (!binary || !binary->getType()->isIntegerType()) return false;
    // A division by zero traps on the host alone.
    const auto divisor = binary->getRHS()->getIntegerConstantExpr(unit_.ast);
    return (binary->isAdditiveOp() || binary->getOpcode() == BO_Mul ||
            (binary->getOpcode() == BO_Div && divisor && divisor->isStrictlyPositive())) &&
           is_known_to_host(binary->getLHS()) && is_known_to_host(binary->getRHS());
  }

  // False if the axes cannot stand for the condition. An exit's condition is for the other threads.
  bool add_limits(const Expr& condition, bool is_exit, Axes& axes) const {
    const auto* test = dyn_cast<BinaryOperator>(condition.IgnoreParenImpCasts());
    if (!test || !test->getOperatorLoc().isFileID()) return false;
    if (test->getOpcode() == (is_exit ? BO_LOr : BO_LAnd))
      return add_limits(*test->getLHS(), is_exit, axes) &&
             add_limits(*test->getRHS(), is_exit, axes);
    const bool is_left = axes.contains(variable_of(test->getLHS()));
    auto* const entry = axes.find(variable_of(is_left ? test->getLHS() : test->getRHS()));
    const QualType compared = test->getLHS()->getType();
    if (!test->isRelationalOp() || entry == axes.end() || !compared->isIntegerType()) return false;
    BinaryOperatorKind kind = test->getOpcode();
    if (!is_left) kind = BinaryOperator::reverseComparisonOp(kind);
    if (is_exit) kind = BinaryOperator::negateComparisonOp(kind);
    const Expr* limit = (is_left ? test->getRHS() : test->getLHS())->IgnoreImpCasts();
    RangeAxis& axis = entry->second;
    if (kind == BO_GT || kind == BO_GE) {
      const auto* literal = dyn_cast<IntegerLiteral>(limit);
      if (!literal || !literal->getLocation().isFileID() || literal->getValue().uge(INT_MAX))
        return false;
      axis.first =
          std::max<unsigned>(axis.first, literal->getValue().getZExtValue() + (kind == BO_GT));
      return true;
    }
    const auto bits = static_cast<unsigned>(unit_.ast.getTypeSize(compared));
    const Span bound = unit_.locator.span(limit->getSourceRange());
    if (axis.bound || !text_.contains(bound) ||
        bound != unit_.locator.extent(limit->getSourceRange()) || !is_known_to_host(limit) ||
        !limit->getType()->isIntegerType() || bits > (kind == BO_LE ? 32 : 64))
      return false;
    axis.bound = bound;
    axis.includes_bound = kind == BO_LE;
    if (compared->isUnsignedIntegerType() && !limit->getType()->isUnsignedIntegerType())
      axis.unsigned_bits = bits;
    return true;
  }

  void add_guard(const IfStmt& check) {
    const bool is_exit = is_bare_return(check.getThen());
    const Span whole = statement_span(unit_, check);
    const Span close = unit_.locator.token(check.getRParenLoc());
    if (check.getElse() || check.getInit() || check.getConditionVariable() ||
        !check.getBeginLoc().isFileID() || !check.getRParenLoc().isFileID() ||
        !text_.contains(whole) || contains<LabelStmt>(&body_) ||
        !is_settled(text_.through(is_exit ? whole : close)))
      return;
    const Span guarded = is_exit ? Span{} : whole.file->token_from(close.end)->span.through(whole);
    const bool is_block = isa<CompoundStmt>(check.getThen()) && guarded && guarded.text()[0] == '{';
    if (!is_exit &&
        (&check != body_.body_back() ||
         !is_settled(is_block ? Span{whole.file, whole.end, text_.end} : whole.through(text_))))
      return;
    Axes limited = axes_;
    if (!add_limits(*check.getCond(), is_exit, limited)) return;
    axes_ = std::move(limited);
    range_.guard = whole;
    range_.guarded = guarded;
    range_.is_only_guarded =
        is_block && body_.size() == range_.declarations.size() + 1 &&
        llvm::none_of(axes_,
                      [&](const auto& entry) {
                        return declared_directly_in(*check.getThen(), entry.second.name);
                      }) &&
        llvm::none_of(kernel_.parameters(), [&](const ParmVarDecl* parameter) {
          return declared_directly_in(*check.getThen(), name_of(parameter));
        });
  }

  // How often the index picks a row. A wrong guess only makes the range's order a slow one.
  int scaled_uses(const VarDecl& index) const {
    return llvm::count_if(locals_.uses(index), [&](const LocalVariables::Use& use) {
      for (const Stmt* node = use.reference; isa_and_nonnull<Expr>(node);
           node = locals_.parent(node)) {
        if (const auto* element = dyn_cast<ArraySubscriptExpr>(node))
          return !element->getType()->isScalarType() && !element->getType()->isRecordType();
        if (const BinaryOperator* product = as_binary(cast<Expr>(node), BO_Mul))
          return product->getType()->isIntegerType();
      }
      return false;
    });
  }

  const ParsedUnit& unit_;
  const LocalVariables& locals_;
  const FunctionDecl& kernel_;
  const CompoundStmt& body_;
  const Span text_;
  Axes axes_;
  IndexRange range_;
};

}  // namespace

std::optional<IndexRange> find_index_range(const ParsedUnit& unit, const LocalVariables& locals,
                                           EffectCache& effects, const FunctionDecl& kernel) {
  const Stmt* body = kernel.getBody();
  if (!isa<CompoundStmt>(body) || !body->getBeginLoc().isFileID() || !body->getEndLoc().isFileID())
    return std::nullopt;
  return RangeFinder(unit, locals, kernel).find(effects);
}

}  // namespace kernport

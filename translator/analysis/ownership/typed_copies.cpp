#include "analysis/ownership/typed_copies.h"

#include <llvm/ADT/MapVector.h>

#include "analysis/core/unseen_code.h"

namespace kernport {

using namespace clang;

namespace {

using Owners = llvm::DenseMap<const Expr*, const Owner*>;  // By the expressions that read them.

struct Side : CopySide {
  QualType type;             // As written, with no cast and no decay.
  bool is_variable = false;  // It is no part of a larger object.
};

// The buffer's name is written again without its rewrites, so it must have none inside it.
bool is_simple(const Expr* expression, const Owners& owners) {
  return !find_node(expression, [&](const Stmt* node) {
    return !isa<DeclRefExpr, MemberExpr, CXXThisExpr, ImplicitCastExpr, ArraySubscriptExpr,
                IntegerLiteral>(node) ||
           (node != expression && owners.contains(cast<Expr>(node)));
  });
}

const Expr* without_pointer_casts(const Expr* expression) {
  while (true) {
    expression = expression->IgnoreParenImpCasts();
    const auto* conversion = dyn_cast<ExplicitCastExpr>(expression);
    if (!conversion || !conversion->getType()->isVoidPointerType()) return expression;
    const QualType from = conversion->getSubExpr()->getType();
    if (!from->isPointerType()) return expression;
    expression = conversion->getSubExpr();
  }
}

std::optional<Side> side_of(const HostFunction& function, const Expr* argument,
                            const Owners& owners) {
  const Expr *whole = without_pointer_casts(argument), *base = whole, *offset = nullptr;
  const auto* sum = dyn_cast<BinaryOperator>(whole);
  const auto* address = dyn_cast<UnaryOperator>(whole);
  const auto* element = address && address->getOpcode() == UO_AddrOf
                            ? dyn_cast<ArraySubscriptExpr>(address->getSubExpr()->IgnoreParens())
                            : nullptr;
  if (sum && sum->getOpcode() == BO_Add) base = sum->getLHS(), offset = sum->getRHS();
  if (element) base = element->getLHS(), offset = element->getRHS();
  base = base->IgnoreParenImpCasts();

  const VarDecl* variable = variable_of(whole);
  Side side{{function.text(whole)},
            whole->getType(),
            variable && !variable->getType()->isReferenceType()};
  if (const Owner* owner = owners.lookup(base);
      owner && is_simple(base, owners) && (!offset || function.text(offset)))
    side = {{function.text(base), owner, offset ? function.text(offset) : Span{}}, base->getType()};
  // An object that converts to a pointer would be taken for a container.
  const auto* call = dyn_cast<CXXMemberCallExpr>(whole);
  const bool is_memory = (side.type->isPointerType() || side.type->isConstantArrayType()) &&
                         !(call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()));
  return side.text && is_memory && !side.type->isVariablyModifiedType() ? std::optional(side)
                                                                        : std::nullopt;
}

QualType element_of(const ASTContext& ast, const Side& side) {
  if (side.owner) return side.owner->element.type;
  return ast.getBaseElementType(side.type->isPointerType() ? side.type->getPointeeType()
                                                           : side.type);
}

// The direction is no longer written, so it must be one that the buffers agree with.
bool fits_direction(const Side& side, StringRef direction, StringRef where) {
  if (!side.owner || direction == "cudaMemcpyDefault") return true;
  const bool is_on_device = direction.contains(where);
  return llvm::all_of(side.owner->creations, [&](const Creation& creation) {
    return creation.resource == Resource::managed ||
           is_on_device == (creation.resource == Resource::device);
  });
}

bool is_whole(const HostFunction& function, const Side& side, const ElementCount& count) {
  const Owner* owner = side.owner;
  return owner && !side.offset && owner->form == Owner::Form::at_creation && owner->swaps.empty() &&
         is_same_count(function, owner->creations.front().count, count);
}

// A copy that runs over the end of an array is refused, where the original goes on into the next
// row or member. Other flags may change a constant count, and with it a variable's own length.
bool fits_array(const ParsedUnit& unit, const Side& side, const Expr& bytes, bool exactly) {
  if (!side.type->isConstantArrayType()) return true;
  const auto size = bytes.getIntegerConstantExpr(unit.ast);
  const int64_t room = unit.ast.getTypeSizeInChars(side.type).getQuantity();
  if (!size) return false;
  return exactly ? *size == room : *size <= room && (side.is_variable || is_fixed(unit, bytes));
}

std::optional<TypedCopy> describe(const HostFunction& function, const CallExpr& call,
                                  const Owners& owners, bool checks_arrays) {
  const ParsedUnit& unit = function.unit;
  const StringRef name = api_name(unit, &call);
  TypedCopy copy{&function, &call, function.text(&call), name.starts_with("cudaMemset"),
                 name.ends_with("Async")};
  const auto target = side_of(function, call.getArg(0), owners);
  const auto source = copy.is_fill ? Side{{function.text(call.getArg(1))}, unit.ast.IntTy}
                                   : side_of(function, call.getArg(1), owners);
  if (!copy.call || !copy.call.text().starts_with(name) || !target || !source ||
      !copy.call.contains(target->text) || !copy.call.contains(source->text) ||
      !(target->owner || source->owner) || copy.call.text().contains('#') ||
      unit.dormant.any(copy.call, Dormant::Kind::code))
    return std::nullopt;
  const QualType element = element_of(unit.ast, target->owner ? *target : *source);
  const Expr& bytes = *call.getArg(2);
  if (element->isArrayType()) return std::nullopt;
  if (!copy.is_fill) {
    const StringRef direction = direction_of(call);
    for (const Side& side : {*target, *source})
      if (const QualType own = element_of(unit.ast, side);
          (!own->isVoidType() && !unit.ast.hasSameUnqualifiedType(own, element)) ||
          (checks_arrays && !fits_array(unit, side, bytes, false)))
        return std::nullopt;
    if (direction.empty() || element_of(unit.ast, *target).isConstQualified() ||
        !fits_direction(*target, direction, "ToDevice") ||
        !fits_direction(*source, direction, "DeviceTo"))
      return std::nullopt;
  }
  if (const Expr* queue = call.getArg(call.getNumArgs() - 1);
      copy.is_queued && !isa<CXXDefaultArgExpr>(queue) && !is_null(unit, queue)) {
    copy.queue = function.text(queue);
    if (!copy.call.contains(copy.queue)) return std::nullopt;
  }
  copy.target = *target;
  copy.source = *source;
  copy.count = count_elements(function, bytes, element,
                              *(target->owner ? target : source)->owner->holder->declaration);
  const auto describe_side = [&](CopySide& described, const Side& side, StringRef where) {
    described.is_whole = is_whole(function, side, copy.count);
    const QualType pointer =
        side.type->isArrayType() ? unit.ast.getArrayDecayedType(side.type) : side.type;
    const QualType held = pointer->getPointeeType();
    described.is_flat = side.owner || (unit.ast.hasSameUnqualifiedType(held, element) &&
                                       !held.isVolatileQualified());
    if (const StringRef direction = direction_of(call); direction.contains("To"))
      described.is_on_device = direction.contains(where);
  };
  describe_side(copy.target, *target, "ToDevice");
  if (!copy.is_fill) describe_side(copy.source, *source, "DeviceTo");
  copy.is_whole = is_whole(function, source->owner ? *source : *target, copy.count) &&
                  fits_array(unit, *source, bytes, true);
  return copy.is_whole || copy.count.kind == ElementCount::Kind::product ? std::optional(copy)
                                                                         : std::nullopt;
}

}  // namespace

std::vector<TypedCopy> find_typed_copies(const ParsedUnit& unit, const Ownership& ownership,
                                         bool checks_arrays) {
  Owners owners;
  llvm::MapVector<const CallExpr*, const HostFunction*> calls;
  for (const Owner& owner : ownership.owners) {
    if (!owner.reason.empty() || owner.form == Owner::Form::beside || owner.element.type.isNull())
      continue;
    for (const Mention& mention : owner.holder->with(Mention::Role::value)) {
      owners[mention.expression] = &owner;
      for (const Stmt* node = mention.expression; node; node = mention.function->parent(node))
        if (llvm::is_contained({"cudaMemcpy", "cudaMemcpyAsync", "cudaMemset", "cudaMemsetAsync"},
                               api_name(unit, node)))
          calls[cast<CallExpr>(node)] = mention.function;
    }
  }
  std::vector<TypedCopy> copies;
  for (const auto& [call, function] : calls)
    if (auto copy = describe(*function, *call, owners, checks_arrays))
      copies.push_back(std::move(*copy));
  return copies;
}

}  // namespace kernport

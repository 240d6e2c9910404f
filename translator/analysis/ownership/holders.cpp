#include "analysis/ownership/holders.h"

#include <clang/Basic/SourceManager.h>

namespace kernport {

using namespace clang;
using Role = Mention::Role;

namespace {

bool has_own_destructor(const RecordDecl& record) {
  const auto* type = dyn_cast<CXXRecordDecl>(&record);
  return type && type->getDestructor() && type->getDestructor()->isUserProvided();
}

// `target = source;` or `T target = source;`, between variables.
struct Move {
  const VarDecl* target = nullptr;
  const DeclRefExpr* source = nullptr;
};

Move as_move(const Stmt* statement) {
  const VarDecl* target = nullptr;
  const Expr* value = nullptr;
  if (const auto* store = dyn_cast<BinaryOperator>(statement);
      store && store->getOpcode() == BO_Assign) {
    target = variable_of(store->getLHS());
    value = store->getRHS();
  } else if (const auto* declaration = dyn_cast<DeclStmt>(statement);
             declaration && declaration->isSingleDecl()) {
    target = dyn_cast<VarDecl>(declaration->getSingleDecl());
    value = target ? target->getInit() : nullptr;
  }
  const auto* source = value ? dyn_cast<DeclRefExpr>(value->IgnoreParenImpCasts()) : nullptr;
  return target && source && !target->getType()->isReferenceType() ? Move{target, source} : Move{};
}

std::optional<Swap> as_swap(const HostFunction& function, ArrayRef<const Stmt*> three) {
  const Move save = as_move(three[0]), replace = as_move(three[1]), restore = as_move(three[2]);
  if (!save.target || !replace.target || !restore.target ||
      save.source->getDecl() != replace.target || replace.source->getDecl() != restore.target ||
      restore.source->getDecl() != save.target ||
      llvm::any_of(three, [](const Stmt* each) { return each->getBeginLoc().isMacroID(); }))
    return std::nullopt;
  const Span first = function.statement_text(three[0]), last = function.statement_text(three[2]);
  if (!first || !last || first.between(last).text().contains('#')) return std::nullopt;
  return Swap{save.source, replace.source, first.through(last), save.target};
}

std::optional<Swap> swap_of_statements(const HostFunction& function, const Expr& operand) {
  const Stmt* statement = function.written_statement(&operand);
  const CompoundStmt* block = function.block_of(statement);
  if (!block) return std::nullopt;
  const ArrayRef<const Stmt*> all(block->body_begin(), block->size());
  const size_t place = llvm::find(all, statement) - all.begin();
  for (size_t first = place - std::min<size_t>(place, 2); first <= place && first + 3 <= all.size();
       ++first)
    if (const auto swap = as_swap(function, all.slice(first, 3))) return swap;
  return std::nullopt;
}

// Whether the function leaves what its reference parameter refers to as it is.
bool only_reads(HostFunctions& functions, const CallExpr& call, const Stmt* argument) {
  const FunctionDecl* callee = call.getDirectCallee();
  callee = callee && !isa<CXXOperatorCallExpr>(call) ? callee->getDefinition() : nullptr;
  const size_t index = llvm::find(call.arguments(), argument) - call.arg_begin();
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
  return callee && callee->getBody() && index < callee->getNumParams() &&
         !(method && method->isVirtual()) &&
         functions[*callee].locals.is_constant(*callee->getParamDecl(index));
}

class HolderFinder {
 public:
  HolderFinder(const ParsedUnit& unit, HostFunctions& functions)
      : unit_(unit), functions_(functions) {}

  Holders find(const UnitIndex& index) && {
    for (const FunctionDecl* function : index.concrete_functions)
      for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
        if (made_by(unit_, &call) && call.getNumArgs() > 0) add_target(call);
      });
    for (const NamedDecl* declaration : index.declarations) add_if_shared(*declaration);
    if (result_.all.empty()) return std::move(result_);
    for (const NamedDecl* declaration : index.declarations) resolve(declaration->getLocation());
    for (const FunctionDecl* function : index.concrete_functions) find_mentions(*function);
    return std::move(result_);
  }

 private:
  using Key = std::pair<const DeclaratorDecl*, const VarDecl*>;

  static Key key_of(const Expr* expression) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(expression)) {
      const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
      return {variable, variable};
    }
    const auto* member = dyn_cast<MemberExpr>(expression);
    const auto* field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
    if (!field || has_own_destructor(*field->getParent())) return {field, nullptr};
    const VarDecl* whole = member->isArrow() ? nullptr : variable_of(member->getBase());
    return whole && whole->hasLocalStorage() && whole->getType()->isRecordType() &&
                   !whole->getType().isDestructedType() && !field->getParent()->isUnion()
               ? Key{field, whole}
               : Key{};
  }

  void add(Key key) {
    const auto [declaration, variable] = key;
    if (known_.contains(key)) return;
    const Holder::Kind kind = !variable                     ? Holder::Kind::member
                              : declaration != variable     ? Holder::Kind::part
                              : variable->hasLocalStorage() ? Holder::Kind::local
                                                            : Holder::Kind::global;
    known_[key] = &result_.all.emplace_back(Holder{kind, declaration, variable});
    if (kind == Holder::Kind::part) parts_.emplace(variable, known_[key]);
    names_.insert(name_of(declaration));
    names_.insert(name_of(variable));
  }

  void add_target(const CallExpr& call) {
    const auto* address = dyn_cast<UnaryOperator>(call.getArg(0)->IgnoreParenCasts());
    const Expr* target = address && address->getOpcode() == UO_AddrOf
                             ? address->getSubExpr()->IgnoreParens()
                             : nullptr;
    if (const auto* element = dyn_cast_or_null<ArraySubscriptExpr>(target)) {
      target = element->getBase()->IgnoreParenImpCasts();
      if (!target->getType()->isArrayType()) target = nullptr;
    }
    const Key key = target ? key_of(target) : Key{};
    if (key.first && !key.first->getType()->isReferenceType() &&
        unit_.locator.is_user(key.first->getLocation()))
      add(key);
    else
      result_.calls_without_holder.push_back(&call);
  }

  void add_if_shared(const NamedDecl& declaration) {
    const auto* field = dyn_cast<FieldDecl>(&declaration);
    const auto* variable = dyn_cast<VarDecl>(&declaration);
    const bool is_shared =
        field ? has_own_destructor(*field->getParent())
              : variable && variable->isFileVarDecl() && variable->isThisDeclarationADefinition() &&
                    !unit_.ast.getSourceManager().isInMainFile(variable->getLocation());
    if (!is_shared || declaration.isTemplated() ||
        !unit_.locator.is_user(declaration.getLocation()))
      return;
    const auto& declarator = cast<DeclaratorDecl>(declaration);
    if (unit_.ast.getBaseElementType(declarator.getType())->isPointerType())
      add({&declarator, variable});
  }

  void resolve(SourceLocation name) {
    if (const Span token = unit_.locator.token(name); token && names_.contains(token.text()))
      result_.resolved.insert(token);
  }

  void find_mentions(const FunctionDecl& definition) {
    walk(definition.getBody(), [&](const Stmt& node) {
      const auto* member = dyn_cast<MemberExpr>(&node);
      const auto* reference = dyn_cast<DeclRefExpr>(&node);
      if (!member && !reference) return;
      if (!names_.contains(name_of(member ? member->getMemberDecl() : reference->getDecl())))
        return;
      // A pointer to member, which is left to be found as an unparsed mention.
      if (reference && isa<FieldDecl>(reference->getDecl())) return;
      const auto* expression = cast<Expr>(&node);
      resolve(expression->getExprLoc());
      const Key key = key_of(expression);
      if (const auto found = known_.find(key); found != known_.end())
        add_mention(*found->second, definition, *expression);
      if (!reference) return;
      // A use of the whole struct is one of each of its parts.
      const auto* above = dyn_cast_or_null<MemberExpr>(functions_[definition].user_of(expression));
      if (!above || !isa<FieldDecl>(above->getMemberDecl()))
        for (const auto& [whole, part] : llvm::make_range(parts_.equal_range(key.second)))
          add_mention(*part, definition, *expression);
    });
  }

  void add_mention(Holder& holder, const FunctionDecl& definition, const Expr& name) {
    const HostFunction& function = functions_[definition];
    // A lambda is a part of the function that declares a local, and otherwise a function itself.
    if (holder.kind <= Holder::Kind::part ? holder.variable->getDeclContext() != &definition
                                          : function.lambda_round(&name) != nullptr)
      return;
    const auto* member = dyn_cast<MemberExpr>(&name);
    Mention mention{
        &function, &name,
        unit_.locator.token(member && holder.kind == Holder::Kind::part ? member->getBeginLoc()
                                                                        : name.getExprLoc())};
    const auto* element = dyn_cast_or_null<ArraySubscriptExpr>(function.user_of(&name));
    if (name.getType()->isArrayType() && element &&
        element->getBase()->IgnoreParenImpCasts() == &name)
      mention.expression = element;
    assign_role(mention);
    holder.mentions.push_back(mention);
  }

  void assign_role(Mention& mention) {
    const HostFunction& function = *mention.function;
    const Expr& object = *mention.expression;
    const Stmt* user = function.user_of(&object);
    mention.user = dyn_cast_or_null<Expr>(user);
    const Access access = function.locals.access_of(object);
    const auto* address = dyn_cast_or_null<UnaryOperator>(user);
    const auto* store = dyn_cast_or_null<BinaryOperator>(user);
    const auto* call = dyn_cast_or_null<CallExpr>(user);
    if (address && address->getOpcode() == UO_AddrOf) {
      mention.user = dyn_cast_or_null<Expr>(function.user_of(address));
      mention.role = role_of_address(function, *address);
    } else if (released_by(unit_, user)) {
      mention.role = Role::release;
    } else if (object.getType()->isArrayType()) {
      mention.role = Role::change;
    } else if (isa_and_nonnull<LambdaExpr>(user) || access == Access::borrow) {
      mention.role = Role::reference;
    } else if (swap_round(function, object)) {
      mention.role = Role::swap;
    } else if (access == Access::write && store && store->getOpcode() == BO_Assign &&
               is_null(unit_, store->getRHS())) {
      mention.role = Role::clearing;
    } else if (access > Access::read) {
      mention.role =
          call && only_reads(functions_, *call, &object) ? Role::reference : Role::change;
    }
  }

  Role role_of_address(const HostFunction& function, const UnaryOperator& address) const {
    const Stmt* user = function.user_of(&address);
    const auto* call = dyn_cast_or_null<CallExpr>(user);
    const bool is_first =
        call && call->getNumArgs() > 0 && call->getArg(0)->IgnoreParenCasts() == &address;
    if (made_by(unit_, user)) return is_first ? Role::creation : Role::change;
    if (api_name(unit_, user).starts_with("cudaMemcpy") && !is_first) return Role::reference;
    // The list of arguments that cudaLaunchKernel takes.
    const auto* list = isa_and_nonnull<InitListExpr>(user)
                           ? dyn_cast_or_null<DeclStmt>(function.parent(user))
                           : nullptr;
    const auto* arguments =
        list && list->isSingleDecl() ? dyn_cast<VarDecl>(list->getSingleDecl()) : nullptr;
    return arguments && llvm::all_of(function.locals.uses(*arguments),
                                     [&](const auto& use) {
                                       return api_name(unit_, function.user_of(use.reference))
                                           .starts_with("cudaLaunch");
                                     })
               ? Role::reference
               : Role::change;
  }

  const ParsedUnit& unit_;
  HostFunctions& functions_;
  Holders result_;
  std::map<Key, Holder*> known_;
  std::multimap<const VarDecl*, Holder*> parts_;
  std::set<StringRef> names_;
};

}  // namespace

QualType Holder::value_type() const {
  return declaration->getASTContext().getBaseElementType(declaration->getType());
}

Holders find_holders(const ParsedUnit& unit, const UnitIndex& index, HostFunctions& functions) {
  return HolderFinder(unit, functions).find(index);
}

std::optional<Resource> handle_kind(QualType type) {
  const StringRef name =
      type->isPointerType() ? name_of(type->getPointeeType()->getAsRecordDecl()) : "";
  if (name == "CUstream_st") return Resource::queue;
  if (name == "CUevent_st") return Resource::event;
  return std::nullopt;
}

std::optional<Swap> swap_round(const HostFunction& function, const Expr& operand) {
  const auto* call = dyn_cast_or_null<CallExpr>(function.parent(&operand));
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || !callee->isInStdNamespace() || name_of(callee) != "swap" ||
      call->getNumArgs() != 2)
    return swap_of_statements(function, operand);
  const Swap swap{dyn_cast<DeclRefExpr>(call->getArg(0)), dyn_cast<DeclRefExpr>(call->getArg(1))};
  return swap.first && swap.second && callee->getTemplateSpecializationArgs() &&
                 !cast<DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts())
                      ->hasExplicitTemplateArgs()
             ? std::optional(swap)
             : std::nullopt;
}

}  // namespace kernport

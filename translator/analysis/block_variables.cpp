// Finds the variables that live across a cut, and what each closure is passed.

#include <llvm/ADT/SetVector.h>

#include "analysis/block_plan.h"
#include "analysis/block_streams.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

// Each thread's share of the stack that a block's variables take on a CPU.
constexpr int64_t most_carried_bytes = 1024;

bool holds_pointer(QualType type) {
  return has_part(type,
                  [](QualType part) { return part->isPointerType() || part->isReferenceType(); });
}

bool keeps_temporary_alive(const VarDecl& variable) {
  return find_node(variable.getInit(), [&](const Stmt* node) {
    const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(node);
    return temporary && temporary->getExtendingDecl() == &variable;
  });
}

class CarriedFinder {
 public:
  CarriedFinder(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan)
      : unit_(planner.unit()),
        effects_(planner.effects()),
        uniformity_(uniformity),
        locals_(*plan.locals),
        plan_(plan) {}

  Error find() {
    gather(plan_.root);
    for (auto& [expression, collective] : plan_.collectives)
      for (Operand& operand : collective.operands) add(operand, collective.is_lockstep);
    for (const Body& body : bodies_) find_streams(body);
    if (Error error = choose_carried()) return error;
    for (Body& body : bodies_)
      if (Error error = fill(body)) return error;
    return Error::success();
  }

 private:
  // A closure with the code that it holds.
  struct Body {
    Closure* closure;
    SmallVector<const Stmt*> code;
    const Step* region = nullptr;
    const VarDecl* own_index = nullptr;
    bool skips_root = false;  // The code is itself the collective that it computes.
  };
  struct Home {
    const Step* region;
    const Item* item;
    bool is_last;  // No step follows the region in the variable's scope.
  };

  void add(Operand& operand, bool is_collective = false) {
    if (!operand.expression) return;
    if (operand.kind == Operand::Kind::variable)
      needed_.insert(variable_of(operand.expression->IgnoreUnlessSpelledInSource()));
    if (operand.kind == Operand::Kind::computed)
      bodies_.push_back({&operand.closure, {operand.expression}, nullptr, nullptr, is_collective});
  }

  void gather(Step& step, bool is_last = false) {
    add(step.operand);
    if (step.guard)
      for (const ThreadGuard::Comparison& comparison : step.guard->comparisons)
        if (const VarDecl* index = variable_of(comparison.index)) needed_.insert(index);
    if (step.kind == Step::Kind::elements)
      bodies_.push_back(
          {&step.closure, {step.elements->loop->getBody()}, nullptr, step.elements->index});
    if (step.kind == Step::Kind::once) block_items_.push_back(&step.items[0]);
    if (step.kind == Step::Kind::region) {
      Body& body = bodies_.emplace_back(Body{&step.closure, {}, &step});
      for (const Item& item : step.items) {
        llvm::append_range(body.code, item.code());
        for (const Stmt* statement : item.statements)
          if (const auto* declarations = dyn_cast<DeclStmt>(statement))
            for (const Decl* declaration : declarations->decls())
              if (!item.declarator || item.declarator->variable == declaration)
                homes_.insert({declaration, {&step, &item, is_last}});
      }
      if (step.guard && step.guard->is_whole_condition && !step.guard->is_exit)
        body.code = {cast<IfStmt>(step.items[0].statement())->getThen()};
    }
    for (Step& inner : step.other)
      gather(inner, step.kind != Step::Kind::loop && &inner == &step.other.back());
    for (Step& inner : step.body) gather(inner, &inner == &step.body.back());
  }

  // Visits what a closure's own text holds, which is not the inside of the collectives in it.
  void visit(const Stmt* node, bool enters, llvm::function_ref<void(const Stmt&)> see) const {
    if (!node) return;
    const auto* expression = dyn_cast<Expr>(node);
    if (enters || !plan_.collectives.contains(expression)) {
      if (!enters || !plan_.collectives.contains(expression)) see(*node);
      for (const Stmt* child : node->children()) visit(child, false, see);
    } else {
      see(*node);
    }
  }

  void for_each_reference(const Body& body, llvm::function_ref<void(const ValueDecl&)> see) const {
    for (const Stmt* root : body.code)
      visit(root, body.skips_root, [&](const Stmt& node) {
        const auto* reference = dyn_cast<DeclRefExpr>(&node);
        if (reference && reference->getDecl() != body.own_index) see(*reference->getDecl());
      });
    for (const VarDecl* variable : unseen_in(body)) see(*variable);
  }

  SmallVector<Span> texts_of(const Body& body) const {
    SmallVector<Span> texts;
    if (body.region)
      for (const Item& item : body.region->items) texts.push_back(item.text);
    else
      texts.push_back(unit_.locator.extent(body.code.front()->getSourceRange()));
    return texts;
  }

  SmallVector<const VarDecl*> unseen_in(const Body& body) const {
    SmallVector<const VarDecl*> variables;
    for (const UnseenUse& use : plan_.unseen_uses)
      if (use.variable != body.own_index &&
          llvm::any_of(texts_of(body), [&](Span text) { return text.contains(use.token); }))
        variables.push_back(use.variable);
    return variables;
  }

  // A twin works on its caller's variable only if that is passed as a whole.
  bool lends_address_to_twin(const CallExpr& call, const DeclRefExpr& reference) const {
    const auto collective = plan_.collectives.find(&call);
    return collective != plan_.collectives.end() && collective->second.twin &&
           llvm::any_of(collective->second.operands, [&](const Operand& operand) {
             return operand.kind == Operand::Kind::computed &&
                    holds_pointer(operand.expression->getType()) &&
                    locals_.is_within(&reference, operand.expression);
           });
  }

  // Whether a pointer or reference to the variable may outlast the statement that makes it.
  bool is_pinned(const VarDecl& variable) const {
    return llvm::any_of(locals_.uses(variable), [&](const LocalVariables::Use& use) {
      if (use.access <= Access::write ||
          (variable.getType()->isReferenceType() && !isa<ParmVarDecl>(variable)))
        return false;
      const Stmt* user = locals_.parent(use.reference);
      while (isa_and_nonnull<ParenExpr, CastExpr, UnaryOperator, MemberExpr>(user))
        user = locals_.parent(user);
      const auto* call = dyn_cast_or_null<CallExpr>(user);
      if (!call || !call->getDirectCallee() || lends_address_to_twin(*call, *use.reference))
        return true;
      // A function could keep the address only in its result, or through another argument.
      const auto can_keep = [](QualType type) {
        return !type.isNull() && !type.isConstQualified() && holds_pointer(type);
      };
      const auto* method = dyn_cast<CXXMethodDecl>(call->getDirectCallee());
      return (call->isGLValue() && locals_.access_of(*call) > Access::write &&
              isa<Expr, DeclStmt>(locals_.parent(call))) ||
             holds_pointer(call->getType()) ||
             (method && method->isInstance() &&
              can_keep(method->getFunctionObjectParameterType())) ||
             llvm::any_of(call->getDirectCallee()->parameters(), [&](const ParmVarDecl* parameter) {
               return can_keep(parameter->getType()->getPointeeType());
             });
    });
  }

  // A value is worked out anew only from indices and from variables that never change. A load is
  // not, since another thread may have stored there in the meantime.
  bool is_derivable(const VarDecl& variable) const {
    const auto home = homes_.find(&variable);
    if (home == homes_.end() || !home->second.item->declarator || !variable.hasInit() ||
        variable.getInitStyle() != VarDecl::CInit || !variable.getType()->isScalarType() ||
        variable.getType()->isFloatingType() ||
        isa<InitListExpr>(variable.getInit()->IgnoreImplicit()) || !locals_.is_constant(variable) ||
        is_pinned(variable) || variable.isUsableInConstantExpressions(unit_.ast) ||
        effects_.of(variable.getInit()) != Effects::none)
      return false;
    if (!uniformity_.value(variable.getInit()).is_pure()) return false;
    if (llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
          return (use.variable == &variable && use.may_write) ||
                 (home->second.item->declarator->whole.contains(use.token) &&
                  uniformity_.shape(*use.variable) > Shape::uniform);
        }))
      return false;
    return !find_node(variable.getInit(), [&](const Stmt* node) {
      const auto* reference = dyn_cast<DeclRefExpr>(node);
      const VarDecl* input = variable_of(reference);
      // Dynamic shared memory becomes a local reference, which the formula would copy.
      if (input && input->isLocalVarDecl() && input->hasExternalStorage()) return true;
      if (!input || !input->hasLocalStorage())
        return isa<CallExpr>(node) && plan_.collectives.contains(cast<Expr>(node));
      if (uniformity_.shape(*input) <= Shape::uniform)
        return input->getType()->isReferenceType() || input->getType()->isArrayType();
      return input == &variable || !reference->getLocation().isFileID() || !is_derivable(*input);
    });
  }

  void find_streams(const Body& body) {
    const Step* region = body.region;
    if (region ? region->guard && region->guard->picks_one_column : !body.own_index) return;
    if (space_of(*plan_.function) != Space::kernel) return;
    const auto is_inside = [&](const VarDecl& variable) {
      return llvm::any_of(body.code, [&](const Stmt* root) {
        return find_node(root, [&](const Stmt* node) {
          const auto* statement = dyn_cast<DeclStmt>(node);
          return statement && llvm::is_contained(statement->decls(), &variable);
        });
      });
    };
    const auto is_known = [&](const VarDecl& variable) {
      const auto home = homes_.find(&variable);
      if (home == homes_.end())
        return uniformity_.shape(variable) <= Shape::uniform && !is_inside(variable);
      return is_derivable(variable) ||
             (home->second.region != region && variable.getType()->isScalarType());
    };
    body.closure->streams =
        Streams(unit_, uniformity_, locals_).find(body.code, is_known, body.own_index);
    // The rows of a tile are far apart in memory, so they gain from hints even with no barrier.
    const auto reads_y = [&](const Stmt* node) {
      return isa<MemberExpr>(node) && builtin_index(unit_, cast<Expr>(node)) == "threadIdx.y";
    };
    if (plan_.benefit.empty() && !body.closure->streams.empty() &&
        find_node(plan_.function->getBody(), reads_y))
      plan_.benefit = "its tiles are prefetched on a CPU";
    for (const Stream& stream : body.closure->streams)
      for (const Expr* part : {static_cast<const Expr*>(stream.element), stream.rows})
        for_each<DeclRefExpr>(part, [&](const DeclRefExpr& reference) {
          if (reference.getDecl() != body.own_index && homes_.contains(reference.getDecl()))
            needed_.insert(cast<VarDecl>(reference.getDecl()));
        });
  }

  // In a region its type would be a reference.
  bool is_in_decltype(const VarDecl& variable) const {
    return llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
      const Token* name = use.token.file->token_from(use.token.begin);
      return use.variable == &variable && name[-2].name == "decltype" && name[1].is(tok::r_paren);
    });
  }

  Error carry(const VarDecl& variable) {
    if (plan_.carried.contains(&variable)) return Error::success();
    const auto no = [&](const char* what) {
      return refuse(unit_, variable.getLocation(),
                    fmt::format("'{}' lives across a cut and {}", name_of(&variable), what));
    };
    const auto* parameter = dyn_cast<ParmVarDecl>(&variable);
    const bool is_passed =
        parameter && plan_.parameter_shapes[parameter->getFunctionScopeIndex()] > Shape::uniform;
    const QualType type = is_passed ? variable.getType().getNonReferenceType() : variable.getType();
    const auto declarator =
        parameter ? declarator_of(unit_, variable) : homes_.lookup(&variable).item->declarator;
    if (!declarator || variable.isParameterPack())
      return variable.getLocation().isMacroID() ? refuse_macro(unit_, variable.getLocation())
                                                : no("is not declared plainly");
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    if (type->isReferenceType() || !type.isTriviallyCopyableType(unit_.ast) ||
        type->isVariablyModifiedType() || (record && record->isLambda()))
      return no("is a reference, a lambda, or of a type that is not trivially copyable");
    if (is_in_decltype(variable)) return no("is named in a decltype");
    if (may_point_to_itself(variable)) return no("may point into itself");
    if (variable.isUsableInConstantExpressions(unit_.ast))
      return no("is a constant that only a region can work out");
    if (type->isArrayType() && variable.hasInit() && isa<StringLiteral>(variable.getInit()))
      return no("starts as a string");
    if (variable.hasAttr<AlignedAttr>()) return no("has an alignment of its own");
    if (declarator->extents.text().starts_with("[]") && !parameter) return no("has no stated size");

    Carried carried{Carried::Kind::stored, *declarator, uniformity_.shape(variable),
                    is_pinned(variable)};
    if (parameter) {
      const bool is_changed =
          !variable.getType()->isReferenceType() && !locals_.is_constant(variable);
      carried.kind = is_passed && !is_changed ? Carried::Kind::passed : Carried::Kind::parameter;
      if (carried.kind == Carried::Kind::passed && carried.is_pinned)
        return no("has its address taken");
    } else if (is_derivable(variable)) {
      carried.kind = Carried::Kind::derived;
      carried.is_clamped = unit_.ast.hasSameUnqualifiedType(type, unit_.ast.IntTy) &&
                           Streams(unit_, uniformity_, locals_).is_clamped(*variable.getInit());
      Error error = Error::success();
      for_each<DeclRefExpr>(variable.getInit(), [&](const DeclRefExpr& reference) {
        const VarDecl* input = private_root(reference);
        if (input && uniformity_.shape(*input) > Shape::uniform)
          error = llvm::joinErrors(std::move(error), carry(*input));
      });
      if (error) return error;
    }
    if (carried.kind != Carried::Kind::derived)
      bytes_ += unit_.ast.getTypeSizeInChars(type).getQuantity();
    if (bytes_ > most_carried_bytes) return no("brings a thread's share to more than 1 KiB");
    plan_.carried.insert({&variable, carried});
    return Error::success();
  }

  Error choose_carried() {
    for (const Body& body : bodies_)
      for_each_reference(body, [&](const ValueDecl& declaration) {
        const ValueDecl* used = &declaration;
        const auto home = homes_.find(used);
        const auto* parameter = dyn_cast<ParmVarDecl>(used);
        if (home != homes_.end() ? home->second.region != body.region
                                 : parameter && parameter->getDeclContext() == plan_.function &&
                                       uniformity_.shape(*parameter) > Shape::uniform)
          needed_.insert(cast<VarDecl>(used));
      });
    for (const auto& [declaration, home] : homes_) {
      const auto* variable = dyn_cast<VarDecl>(declaration);
      if (home.is_last) continue;
      if (!variable || !variable->hasLocalStorage()) {
        return refuse(unit_, declaration->getLocation(),
                      "a type or a static variable is declared inside a macro or an #if");
      }
      if (keeps_temporary_alive(*variable))
        return refuse(unit_, variable->getLocation(), "a temporary object lives across a cut");
      if (variable->getType().isDestructedType())
        return refuse(unit_, variable->getLocation(),
                      "an object with a destructor lives across a cut");
      if (is_pinned(*variable)) needed_.insert(variable);
    }
    for (const ParmVarDecl* parameter : plan_.function->parameters())
      if (plan_.parameter_shapes[parameter->getFunctionScopeIndex()] > Shape::uniform)
        needed_.insert(parameter);
    for (const VarDecl* variable : needed_) {
      if (!isa<ParmVarDecl>(variable) && !homes_.contains(variable))
        return refuse(unit_, variable->getLocation(),
                      "a variable of a loop's header differs between threads");
      if (Error error = carry(*variable)) return error;
    }
    return Error::success();
  }

  // Each thread's copy of a local in memory would be one object for all the lanes of a SIMD loop.
  bool keeps_local_in_memory(const Stmt& node) const {
    if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(&node))
      return locals_.access_of(*temporary) > Access::write;
    const auto* reference = dyn_cast<DeclRefExpr>(&node);
    const VarDecl* variable = reference ? private_root(*reference) : nullptr;
    if (!variable) return false;
    const auto carried = plan_.carried.find(variable);
    const bool is_shared = isa<ParmVarDecl>(variable) ? carried == plan_.carried.end()
                                                      : block_variables_.contains(variable);
    if (is_shared || (carried != plan_.carried.end() && carried->second.is_pinned)) return false;
    return holds_array(variable->getType()) || locals_.access_of(*reference) > Access::write;
  }

  // A lambda cannot declare a variable with the name of one of its parameters.
  const VarDecl* redeclaration_in(const Body& body, const VarDecl& passed) const {
    for (const auto& [declaration, home] : homes_)
      if (const auto* other = dyn_cast<VarDecl>(declaration);
          home.region == body.region && other != &passed && name_of(other) == name_of(&passed))
        return other;
    const bool is_governed = body.own_index || (body.region && body.region->guard);
    return is_governed && !body.code.empty()
               ? declared_directly_in(*body.code.front(), name_of(&passed))
               : nullptr;
  }

  // The region's options test it, so its text is not in the closure.
  static bool is_guarded_index(const Body& body, const Stmt& node) {
    return body.region && body.region->guard &&
           llvm::any_of(body.region->guard->comparisons,
                        [&](const ThreadGuard::Comparison& test) { return test.index == &node; });
  }

  Error fill(Body& body) {
    if (block_variables_.empty())
      for (const Item* item : block_items_)
        if (item->declarator) block_variables_.insert(item->declarator->variable);
    llvm::SetVector<const VarDecl*> variables;
    Effects effects = Effects::none;
    std::map<StringRef, const ValueDecl*> outer_names;
    const ValueDecl* clash = nullptr;
    llvm::DenseSet<const Decl*> inner;
    // A destructor is passed its object's address, and may do anything else.
    const auto see_destructor = [&](const Decl* declaration) {
      const auto* variable = dyn_cast_or_null<VarDecl>(declaration);
      if (variable && variable->getType().isDestructedType()) effects |= Effects::local_in_memory;
    };
    const auto see = [&](const Stmt& node) {
      if (const auto* expression = dyn_cast<Expr>(&node); plan_.collectives.contains(expression)) {
        // A barrier's vote is one value for the whole block.
        if (tag_of_call(expression) != Tag::barrier) body.closure->results.push_back(expression);
        return;
      }
      if (const auto* declarations = dyn_cast<DeclStmt>(&node)) {
        inner.insert_range(declarations->decls());
        for (const Decl* declaration : declarations->decls()) see_destructor(declaration);
      }
      if (keeps_local_in_memory(node)) effects |= Effects::local_in_memory;
      if (is_volatile_load(&node) ||
          (assigned_by(&node) && assigned_by(&node)->getType().isVolatileQualified()))
        effects |= Effects::volatile_access;
      if (const auto* call = dyn_cast<CallExpr>(&node))
        effects |= effects_.of(*call->getDirectCallee());
      if (const auto* made = dyn_cast<CXXConstructExpr>(&node))
        effects |= effects_.of(*made->getConstructor());
      if (isa<CXXDefaultArgExpr, CXXDefaultInitExpr, CXXBindTemporaryExpr, CXXNewExpr,
              CXXDeleteExpr, AsmStmt, LambdaExpr>(node))
        effects |= effects_.of(&node);
      const auto* reference = dyn_cast<DeclRefExpr>(&node);
      if (!reference || reference->getDecl() == body.own_index || is_guarded_index(body, node))
        return;
      const ValueDecl* used = reference->getDecl();
      if (plan_.carried.contains(dyn_cast<VarDecl>(used))) variables.insert(cast<VarDecl>(used));
      if (!inner.contains(used) && !reference->hasQualifier())
        outer_names.try_emplace(name_of(used), used);
    };
    const auto is_lifted = [&](const Item& item) {
      const auto carried =
          item.declarator ? plan_.carried.find(item.declarator->variable) : plan_.carried.end();
      return carried != plan_.carried.end() && carried->second.kind == Carried::Kind::derived;
    };
    if (body.region && (!body.region->guard || body.region->guard->is_exit)) {
      for (const Item& item : body.region->items) {
        if (!is_lifted(item))
          for (const Stmt* root : item.code()) visit(root, false, see);
        const VarDecl* variable = item.declarator ? item.declarator->variable : nullptr;
        if (!plan_.carried.contains(variable)) continue;
        if (holds_array(variable->getType()) && variable->hasInit() && item.declarator->initialiser)
          effects |= Effects::local_in_memory;
        // The declaration moves before the region, where it would hide an outer one that was used.
        if (const auto outer = outer_names.find(name_of(variable));
            outer != outer_names.end() && outer->second != variable)
          clash = variable;
        if (!is_lifted(item) && item.declarator->sets_value()) variables.insert(variable);
      }
    } else {
      for (const Stmt* root : body.code) visit(root, body.skips_root, see);
    }
    variables.insert_range(unseen_in(body));
    for (const auto& [declaration, home] : homes_)
      if (home.region == body.region) see_destructor(declaration);
    for (const VarDecl* variable : variables)
      if (!clash && plan_.carried.contains(variable)) clash = redeclaration_in(body, *variable);
    if (clash)
      return refuse(unit_, clash->getLocation(), "two variables of one name meet in a region");
    for (const auto& [variable, carried] : plan_.carried)
      if (variables.contains(variable)) body.closure->variables.push_back(variable);
    body.closure->is_simd = effects == Effects::none;
    return Error::success();
  }

  const ParsedUnit& unit_;
  EffectCache& effects_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  BlockPlan& plan_;
  std::deque<Body> bodies_;
  llvm::MapVector<const Decl*, Home> homes_;
  std::vector<const Item*> block_items_;
  llvm::DenseSet<const VarDecl*> block_variables_;
  llvm::SetVector<const VarDecl*> needed_;
  int64_t bytes_ = 0;
};

}  // namespace

Error find_carried(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan) {
  return CarriedFinder(planner, uniformity, plan).find();
}

}  // namespace kernport

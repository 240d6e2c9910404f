#include "analysis/ownership/ownership.h"

#include "analysis/ownership/creations.h"
#include "analysis/ownership/lifetimes.h"
#include "analysis/ownership/owner_uses.h"
#include "analysis/ownership/shared_holders.h"
#include "analysis/ownership/unparsed_mentions.h"

namespace kernport {

using namespace clang;
using Form = Owner::Form;
using Role = Mention::Role;

namespace {

constexpr const char* changed = "its variable is changed, or has its address taken";

// What the proofs of one unit share.
struct Surroundings {
  const ParsedUnit& unit;
  const UnitIndex& index;
  Ownership& ownership;
  UnitHabits habits = habits_of(unit, index);
  HostEffects effects{unit};
  Escapes escapes{ownership.functions, effects, habits.records_work};
  ReleasePlanner planner{effects, habits.has_free_queues};
};

// Where a name that a statement declares can be used, under any flags.
struct Visibility {
  Span declaration;
  unsigned end;

  bool contains(Span place) const {
    return Span{declaration.file, declaration.begin, end}.contains(place) &&
           is_compiled_with(declaration, place);
  }
};

class OwnershipProof {
 public:
  OwnershipProof(Surroundings& around, Owner& owner)
      : around_(around),
        unit_(around.unit),
        owner_(owner),
        holder_(*owner.holder),
        is_handle_(handle_kind(holder_.value_type()).has_value()) {}

  const char* prove() {
    const char* objection = check_declaration();
    if (!objection) objection = describe_calls();
    if (!objection) objection = describe_uses();
    if (!objection) objection = holder_.kind <= Holder::Kind::part ? prove_local() : prove_shared();
    return objection;
  }

  const CompoundStmt* scope() const { return scope_; }
  const Stmt* start() const { return start_; }

 private:
  const char* check_declaration() {
    if (!unit_.ast.getLangOpts().CPlusPlus) return "C has no destructors";
    // After an error the AST may lack a use.
    if (!unit_.errors.empty()) return "the file holds code that could not be parsed";
    const DeclaratorDecl& declaration = *holder_.declaration;
    if (holder_.is_array()) {
      const auto array =
          declaration.getTypeSourceInfo()->getTypeLoc().getAs<ConstantArrayTypeLoc>();
      if (array && !array.getElementLoc().getType()->isArrayType() && array.getSizeExpr())
        owner_.bound = unit_.locator.span(array.getBracketsRange());
      if (!is_plain_text(owner_.bound) || holder_.kind == Holder::Kind::part)
        return "it is kept in an array that cannot hold objects";
    }
    if (is_handle_) return nullptr;
    const auto element = element_type_of(unit_, declaration);
    if (!element) return "its declaration names no plain element type";
    owner_.element = *element;
    return nullptr;
  }

  const char* describe_calls() {
    for (const Mention& mention : holder_.mentions) {
      const HostFunction& function = *mention.function;
      if (space_of(function.declaration) != Space::host) return "the code can run on the device";
      if (!function.body || function.extent(mention.expression).file != function.body.file ||
          function.declaration.getBody()->getBeginLoc().isMacroID())
        return "a macro or an #include makes the code";
      if (mention.role != Role::creation && mention.role != Role::release) continue;
      if (function.lambda_round(mention.user)) return "a lambda makes or releases it";
      if (is_repeated(mention)) continue;
      if (mention.role == Role::release) {
        const Release& release = owner_.releases.emplace_back(describe_release(mention));
        const bool is_named_again = llvm::any_of(holder_.mentions, [&](const Mention& other) {
          return other.name == mention.name && other.role != Role::release;
        });
        if (!release.holder ||
            ((!release.call || is_named_again) && (!release.single || release.status_is_used)))
          return "it is released in a macro's body";
        continue;
      }
      Creation& creation = owner_.creations.emplace_back(Creation{&mention});
      if (const char* objection =
              describe_creation(creation, owner_.element.type, *holder_.declaration))
        return objection;
    }
    for (Creation& creation : owner_.creations)
      if (llvm::count_if(owner_.creations,
                         [&](const Creation& other) { return other.call == creation.call; }) > 1)
        creation.statement = {};
    for (const Creation& creation : owner_.creations)
      for (const Release& release : owner_.releases)
        if (released_by(unit_, release.mention->user) !=
            (creation.resource == Resource::managed ? Resource::device : creation.resource))
          return "the call that releases it is for another kind of memory";
    return nullptr;
  }

  // A check may name the call again where it reports the failure.
  bool is_repeated(const Mention& mention) const {
    const HostFunction& function = *mention.function;
    const Mention* first = &*llvm::find_if(holder_.mentions, [&](const Mention& other) {
      return other.function == &function && other.name == mention.name &&
             other.role == mention.role;
    });
    const Stmt* statement = function.written_statement(first->user);
    return first != &mention && function.locals.is_within(mention.user, statement) &&
           only_checks(unit_, *statement, first->call());
  }

  bool is_part_of_release(const Mention& mention) const {
    return llvm::any_of(owner_.releases, [&](const Release& release) {
      return release.statement && release.mention->function == mention.function &&
             mention.function->locals.is_within(mention.expression, release.statement);
    });
  }

  const char* describe_uses() {
    for (const Mention& mention : holder_.mentions) {
      const HostFunction& function = *mention.function;
      const Span text = function.text(mention.expression);
      if (mention.role == Role::change ||
          (mention.role == Role::clearing && !add_clearing(mention))) {
        changes_.push_back(&mention);
      } else if (mention.role == Role::swap) {
        owner_.swaps.push_back(*swap_round(function, *mention.expression));
      } else if (mention.role == Role::reference) {
        if (!isa_and_nonnull<LambdaExpr>(function.parent(mention.expression)))
          needs_pointer_ = "it is captured by copy, or bound to a reference";
      } else if (mention.role == Role::value) {
        if (!text || may_be_pasted(unit_, mention))
          needs_pointer_ = "a macro's body names it";
        else if (owner_.element.kind == ElementType::Kind::bytes && !takes_any_pointer(mention))
          needs_pointer_ = "it is used as a void pointer";
        // A macro's argument may be both tested and released.
        if (llvm::none_of(owner_.releases,
                          [&](const Release& release) { return release.holder == text; }))
          owner_.uses.push_back(
              {function.body, text, converts(mention, is_handle_), is_subscripted(mention)});
      }
    }
    if (!is_handle_ && holder_.value_type()->getPointeeType().hasQualifiers())
      needs_pointer_ = "it points to const or volatile";
    return nullptr;
  }

  // A clearing can go where the object is known to be empty: after a release, or before it is made.
  bool add_clearing(const Mention& clearing) {
    if (is_part_of_release(clearing)) return true;
    const HostFunction& function = *clearing.function;
    const CompoundStmt* block = function.block_of(clearing.user);
    const Span text = function.statement_text(clearing.user);
    if (!block || !text || holder_.is_array()) return false;
    const Stmt* since = function.declaration.getBody();
    bool is_empty =
        isa<CXXConstructorDecl>(function.declaration) && block == since &&
        holder_.kind == Holder::Kind::member &&
        isa<CXXThisExpr>(cast<MemberExpr>(clearing.expression)->getBase()->IgnoreImpCasts()) &&
        !cast<CXXConstructorDecl>(function.declaration).isDelegatingConstructor();
    if (holder_.kind == Holder::Kind::local)
      is_empty = function.block_of(function.declaration_of(*holder_.variable)) == block;
    for (const Stmt* statement : block->body()) {
      if (statement == clearing.user) break;
      if (contains<LabelStmt>(statement) || isa<SwitchCase>(statement) ||
          around_.effects.of(statement).makes_resources)
        is_empty = false;
      for (const Release& release : owner_.releases)
        is_empty |= release.statement == statement &&
                    (holder_.kind != Holder::Kind::member ||
                     release.holder.text() == function.extent(clearing.expression).text());
    }
    if (is_empty) owner_.clearings.push_back({function.body, text});
    return is_empty;
  }

  const char* prove_local() {
    if (owner_.creations.empty()) return changed;
    const HostFunction& function = *owner_.creations.front().mention->function;
    const VarDecl& variable = *holder_.variable;
    const DeclStmt* declaration = function.declaration_of(variable);
    const Span home = declaration ? function.extent(function.parent(declaration)) : function.body;
    if (!home) return "a macro makes the code";
    const UnparsedMentions unparsed = find_unparsed_mentions(
        unit_, around_.ownership.holders, variable.getName(),
        {home.file, std::max(home.begin, unit_.locator.position(variable.getLocation()).begin),
         home.end});
    if (unparsed.may_change) return "inactive code may change or release it";
    if (holder_.kind == Holder::Kind::local && declaration)
      owner_.declarator = declarator_of(unit_, &function, variable);

    if (!changes_.empty())
      needs_pointer_ = changed;
    else if (!owner_.declarator.declaration)
      needs_pointer_ = "it is not declared by a plain statement";
    else if (variable.hasInit() && !is_null(unit_, variable.getInit()))
      needs_pointer_ = "its variable is also given another value";
    else if (unparsed.has_active || (holder_.is_array() && !unparsed.inactive.empty()) ||
             has_copying_pragma(home))
      needs_pointer_ = "its name stands where an object cannot";

    if (const char* objection = needs_pointer_ ? choose_beside(function)
                                               : choose_place(function, declaration, unparsed))
      return objection;
    if (owner_.form != Form::beside)
      for (const Span name : unparsed.inactive) owner_.uses.push_back({function.body, name});
    const Span scope{home.file, function.extent(start_).begin, function.extent(scope_).end};
    if (const char* objection =
            check_local_life(owner_, scope, unparsed.reach, around_.escapes, around_.habits))
      return objection;
    // The object's end waits for the device, which the program may count on not to happen.
    const bool ends_in_return = isa<ReturnStmt>(scope_->body_back());
    if (!is_handle_ && owner_.releases.empty() && !function.declaration.isMain() &&
        owner_.swaps.empty() &&
        !around_.planner.is_idle(function, *scope_, scope_->size() - ends_in_return, false))
      return "it is never released, and the device may still be at work when its scope ends";
    return nullptr;
  }

  // Sets the scope if an object can be declared by the statement, for all that `covers` allows.
  bool declare_at(const HostFunction& function, const Stmt* statement,
                  llvm::function_ref<bool(Visibility)> covers) {
    const CompoundStmt* block = function.block_of(statement);
    if (!block || function.is_jumped_over(statement)) return false;
    const Span first = function.extent(statement);
    if (!covers({first, function.extent(block).end})) return false;
    start_ = statement;
    scope_ = block;
    return true;
  }

  const Stmt* only_creation(const HostFunction& function) const {
    const Creation& creation = owner_.creations.front();
    return owner_.creations.size() == 1 && creation.statement && !holder_.is_array()
               ? function.written_statement(creation.mention->user)
               : nullptr;
  }

  const char* choose_beside(const HostFunction& function) {
    const Stmt* statement = only_creation(function);
    const auto covers = [&](Visibility rest) {
      return llvm::all_of(owner_.releases,
                          [&](const Release& release) {
                            return release.call && rest.contains(release.call);
                          }) &&
             llvm::all_of(changes_, [&](const Mention* change) {
               return function.locals.access_of(*change->expression) == Access::write &&
                      !function.lambda_round(change->expression) &&
                      function.extent(change->user).end <= rest.declaration.begin;
             });
    };
    if (is_handle_ || !statement || !can_name_element(owner_, function) || !owner_.swaps.empty() ||
        !declare_at(function, statement, covers))
      return needs_pointer_;
    owner_.form = Form::beside;
    owner_.uses.clear();
    owner_.clearings.clear();
    // The pointer must still be cleared.
    for (Release& release : owner_.releases)
      if (release.whole != release.checked)
        release = {.mention = release.mention,
                   .call = release.call,
                   .holder = release.holder,
                   .null_test = release.null_test};
    return nullptr;
  }

  const char* choose_place(const HostFunction& function, const DeclStmt* declaration,
                           const UnparsedMentions& unparsed) {
    const Creation& first = owner_.creations.front();
    const auto is_named_in = [&](Visibility rest, bool must_follow_creation) {
      return llvm::all_of(unparsed.inactive, [&](Span name) { return rest.contains(name); }) &&
             llvm::all_of(holder_.mentions, [&](const Mention& mention) {
               const Span place = function.extent(mention.expression);
               const bool is_in_count = llvm::any_of(
                   first.count.factors,
                   [&](const Factor& factor) { return factor.text.contains(mention.name); });
               return mention.role == Role::clearing ||
                      (rest.contains(place) && !(must_follow_creation && is_in_count));
             });
    };
    const Span declared = owner_.declarator.declaration;
    const Stmt* statement =
        is_handle_ && holder_.is_array() ? filling_loop(owner_) : only_creation(function);
    if (statement && is_compiled_with(declared, first.call) &&
        !is_redeclared(function, statement) &&
        declare_at(function, statement, [&](Visibility rest) { return is_named_in(rest, true); })) {
      if (holder_.is_array()) describe_filling(owner_.creations.front(), *statement);
      return nullptr;
    }
    owner_.form = Form::at_declaration;
    if (is_handle_ && holder_.is_array()) return "its array is not filled by one plain loop";
    if (declare_at(function, declaration,
                   [&](Visibility rest) { return is_named_in(rest, false); }))
      return nullptr;
    return function.is_jumped_over(declaration) ? "a goto or a switch jumps past its declaration"
                                                : "it is declared in an #if arm";
  }

  // Whether the statement's block declares the holder's name too.
  bool is_redeclared(const HostFunction& function, const Stmt* statement) const {
    return llvm::any_of(function.parent(statement)->children(), [&](const Stmt* other) {
      const auto* declaration = dyn_cast_or_null<DeclStmt>(other);
      return declaration && llvm::any_of(declaration->decls(), [&](const Decl* declared) {
               return declared != holder_.variable &&
                      name_of(dyn_cast<NamedDecl>(declared)) == holder_.variable->getName();
             });
    });
  }

  const char* prove_shared() {
    owner_.form = Form::at_declaration;
    if (!changes_.empty() || !owner_.swaps.empty()) return changed;
    if (needs_pointer_) return needs_pointer_;
    if (is_handle_ && holder_.is_array()) return "it is kept in an array that cannot hold objects";
    const DeclaratorDecl& declaration = *holder_.declaration;
    if (const char* objection =
            check_shared_declaration(unit_, around_.index, around_.ownership.holders, owner_))
      return objection;
    const auto* function = dyn_cast<FunctionDecl>(declaration.getDeclContext());
    owner_.declarator = declarator_of(
        unit_, function ? &around_.ownership.functions[*function] : nullptr, declaration);
    if (!owner_.declarator.declaration || declaration.getType().hasQualifiers())
      return "it is not declared by a plain statement";

    if (has_unparsed_mentions(unit_, around_.ownership.holders, declaration.getName()))
      return "its name also stands in code that is inactive or not instantiated";
    return check_shared_life(owner_, around_.escapes, around_.habits);
  }

  Surroundings& around_;
  const ParsedUnit& unit_;
  Owner& owner_;
  const Holder& holder_;
  bool is_handle_;
  std::vector<const Mention*> changes_;
  const char* needs_pointer_ = nullptr;  // Why the holder cannot become the object itself.
  const Stmt* start_ = nullptr;
  const CompoundStmt* scope_ = nullptr;
};

struct Scope {
  const CompoundStmt* block = nullptr;
  const Stmt* start = nullptr;
};

// Variables that trade values become objects together, in one scope. Since neither is followed on
// its own, nothing else may hold their values.
const char* check_swaps(Surroundings& around, const Owner& owner,
                        const std::map<const Owner*, Scope>& scopes) {
  const HostFunction& function = *owner.creations.front().mention->function;
  for (const Swap& swap : owner.swaps) {
    for (const DeclRefExpr* operand : {swap.first, swap.second}) {
      const auto other = llvm::find_if(around.ownership.owners, [&](const Owner& each) {
        return each.holder->declaration == operand->getDecl();
      });
      if (other == around.ownership.owners.end() || !other->reason.empty() ||
          scopes.at(&*other).block != scopes.at(&owner).block ||
          other->releases.empty() != owner.releases.empty() ||
          other->creations.front().resource != owner.creations.front().resource ||
          !around.unit.ast.hasSameType(other->holder->value_type(), owner.holder->value_type()))
        return "it is swapped with a variable that has no owner in the same scope";
    }
    if (swap.spare && (!removable_assignments(function, *swap.spare) ||
                       llvm::any_of(function.locals.uses(*swap.spare), [&](const auto& use) {
                         const auto round = swap_round(function, *use.reference);
                         return !round || round->spare != swap.spare;
                       })))
      return "it is swapped through a variable that has other uses";
  }
  return nullptr;
}

// The program may count on finding the holder null.
bool is_looked_at_after(const Owner& owner, const Release& release) {
  const HostFunction& function = *release.mention->function;
  const CompoundStmt* block = release.statement ? function.block_of(release.statement) : nullptr;
  const bool is_cleared = !owner.holder->with(Role::clearing).empty();
  return llvm::any_of(owner.holder->mentions, [&](const Mention& other) {
    if (other.function != &function || other.role == Role::release || other.role == Role::clearing)
      return false;
    const bool is_null_test = llvm::any_of(
        owner.releases, [&](const Release& each) { return each.null_test == other.expression; });
    return function.lambda_round(other.expression)
               ? is_cleared
               : !is_null_test && function.offset(other.expression) >= release.whole.end &&
                     function.locals.is_within(other.expression, block);
  });
}

void plan_releases(Surroundings& around, const std::map<const Owner*, Scope>& scopes) {
  std::vector<std::pair<Release*, Scope>> releases;
  for (Owner& owner : around.ownership.owners) {
    if (!owner.reason.empty()) continue;
    for (Release& release : owner.releases) {
      const FunctionDecl& function = release.mention->function->declaration;
      const auto* member = dyn_cast<MemberExpr>(release.mention->expression);
      if (is_looked_at_after(owner, release)) continue;
      if (scopes.at(&owner).block)
        releases.emplace_back(&release, scopes.at(&owner));
      else if (member && isa<CXXDestructorDecl>(function) && isa<CXXThisExpr>(member->getBase()) &&
               isa<CompoundStmt>(function.getBody()))
        releases.emplace_back(&release, Scope{cast<CompoundStmt>(function.getBody())});
    }
  }
  llvm::stable_sort(releases,
                    [](const auto& a, const auto& b) { return a.first->holder < b.first->holder; });
  for (const auto& [release, scope] : releases)
    around.planner.plan(*release, *scope.block, scope.start);
}

}  // namespace

std::unique_ptr<Ownership> find_ownership(const ParsedUnit& unit, const UnitIndex& index) {
  auto ownership = std::make_unique<Ownership>(unit);
  ownership->holders = find_holders(unit, index, ownership->functions);
  if (ownership->holders.all.empty()) return ownership;

  Surroundings around{unit, index, *ownership};
  std::map<const Owner*, Scope> scopes;
  for (const Holder& holder : ownership->holders.all) {
    Owner& owner = ownership->owners.emplace_back(Owner{&holder});
    OwnershipProof proof(around, owner);
    if (const char* objection = proof.prove()) owner.reason = objection;
    scopes[&owner] = {proof.scope(), proof.start()};
  }
  for (bool is_settled = false; !std::exchange(is_settled, true);)
    for (Owner& owner : ownership->owners)
      if (owner.reason.empty() && !owner.swaps.empty())
        if (const char* objection = check_swaps(around, owner, scopes)) {
          owner.reason = objection;
          is_settled = false;
        }
  plan_releases(around, scopes);
  return ownership;
}

}  // namespace kernport

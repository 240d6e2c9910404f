#include "analysis/ownership/lifetimes.h"

#include "analysis/core/effects.h"

namespace kernport {

using namespace clang;
using Role = Mention::Role;
using Step = HostFunction::Step;

namespace {

constexpr const char* other_name = "it is released through another name";

constexpr const char* never_released = "it is never released here, and other code may keep it";
constexpr const char* made_again = "it may be made again while a copy of it is held";

bool is_read(const Mention& mention) {
  return mention.role == Role::value || mention.role == Role::reference;
}

bool may_throw(const ParsedUnit& unit, const Stmt* node) {
  const auto* call = dyn_cast<CallExpr>(node);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (!callee) return call || isa<CXXThrowExpr, CXXNewExpr, CXXConstructExpr>(node);
  return !isa<CUDAKernelCallExpr>(call) && !unit.locator.is_cuda(*callee) &&
         callee->getBuiltinID() == 0 && !callee->isNoReturn();
}

class LocalLife {
 public:
  LocalLife(const Owner& owner, Span scope, const UnitHabits& habits)
      : owner_(owner),
        function_(*owner.creations.front().mention->function),
        scope_(scope),
        habits_(habits) {
    for (const Mention& mention : owner.holder->mentions) roles_[mention.expression] = mention.role;
    for (const Release& release : owner.releases)
      if (release.null_test) roles_[release.null_test] = Role::release;
  }

  // Whether a path leads on to the object's end with the resource still held.
  bool is_dropped_after(const Stmt* start, Reach reach) const {
    // After main nothing runs that could miss it, and a second release is harmless.
    const bool ends_unseen = function_.declaration.isMain() && !habits_.runs_after_main &&
                             (reach < Reach::host || !owner_.releases.empty());
    const bool is_caught =
        habits_.catches_anywhere || habits_.caught.contains(&function_.declaration);
    const bool throw_counts =
        is_caught || (reach == Reach::host && !function_.declaration.isMain());
    return function_.reaches(start, [&](const Stmt* node) {
      if (!node || isa<ReturnStmt>(node)) return ends_unseen ? Step::stop : Step::found;
      if (has_role(node, Role::release)) return Step::stop;
      if (isa<CXXThrowExpr>(node)) return throw_counts ? Step::found : Step::stop;
      const unsigned place = function_.offset(node);
      const bool is_outside = !isa<CXXDefaultArgExpr>(node) && node->getBeginLoc().isValid() &&
                              function_.parent(node) &&
                              (place < scope_.begin || place >= scope_.end);
      return is_outside || has_role(node, Role::creation) ||
                     (is_caught && may_throw(function_.unit, node))
                 ? Step::found
                 : Step::go_on;
    });
  }

  bool is_made_again_after(const Stmt* start) const {
    return function_.reaches(start, [&](const Stmt* node) {
      return has_role(node, Role::creation)                       ? Step::found
             : has_role(node, Role::release) || is_declared(node) ? Step::stop
                                                                  : Step::go_on;
    });
  }

  // An object forgets what it released, where a pointer would keep its value.
  bool is_used_after(const Release& release) const {
    return function_.reaches(&release.mention->call(), [&](const Stmt* node) {
      if (has_role(node, Role::creation) || has_role(node, Role::clearing) || is_declared(node))
        return Step::stop;
      // The path on which a check fails may name the call again.
      return roles_.contains(node) && !function_.locals.is_within(
                                          node, function_.written_statement(release.mention->user))
                 ? Step::found
                 : Step::go_on;
    });
  }

 private:
  bool has_role(const Stmt* node, Role role) const {
    const auto found = roles_.find(node);
    return found != roles_.end() && found->second == role;
  }

  bool is_declared(const Stmt* node) const {
    const auto* statement = dyn_cast_or_null<DeclStmt>(node);
    return statement && llvm::is_contained(statement->decls(), owner_.holder->variable);
  }

  const Owner& owner_;
  const HostFunction& function_;
  Span scope_;
  const UnitHabits& habits_;
  llvm::DenseMap<const Stmt*, Role> roles_;
};

const char* objection_to(Reach reach, const Owner& owner) {
  if (owner.releases.empty())
    return reach == Reach::device ? "it is never released, and a kernel may keep it"
                                  : never_released;
  return "other code may keep it, and some path does not release it";
}

bool runs_once(const Mention& creation) {
  const HostFunction& function = *creation.function;
  for (const Stmt* node = creation.user; node; node = function.parent(node))
    if (is_loop(node) && node->getBeginLoc().isFileID()) return false;
  const auto* member = dyn_cast<MemberExpr>(creation.expression);
  return !function.has_labels &&
         (member ? isa<CXXConstructorDecl>(function.declaration) &&
                       isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())
                 : function.declaration.isMain());
}

// Whether the release is made whenever the rest of its block is reached, and `later` is in that.
bool always_precedes(const Release& release, const Stmt* later) {
  const HostFunction& function = *release.mention->function;
  return release.statement && function.offset(release.statement) < function.offset(later) &&
         function.locals.is_within(later, function.block_of(release.statement));
}

void add_caught(const ParsedUnit& unit, const Stmt* code, UnitHabits& habits,
                llvm::DenseSet<const FunctionDecl*>& visited) {
  walk(code, [&](const Stmt& node) {
    const auto* call = dyn_cast<CallExpr>(&node);
    const auto* construction = dyn_cast<CXXConstructExpr>(&node);
    const auto* name = dyn_cast<DeclRefExpr>(&node);
    const FunctionDecl* callee = call           ? call->getDirectCallee()
                                 : construction ? construction->getConstructor()
                                 : name         ? name->getDecl()->getAsFunction()
                                                : nullptr;
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    const bool is_users = callee && unit.locator.is_user(callee->getLocation());
    habits.catches_anywhere |=
        (call && !callee) ||
        (method && (is_users ? method->isVirtual() : method->getOverloadedOperator() == OO_Call));
    const FunctionDecl* definition = is_users ? callee->getDefinition() : nullptr;
    if (!definition || !visited.insert(definition).second) return;
    habits.caught.insert(definition);
    add_caught(unit, definition->getBody(), habits, visited);
  });
}

}  // namespace

void SharedLife::merge(const SharedLife& other) {
  is_public |= other.is_public;
  escapes |= other.escapes;
  has_aliases |= other.has_aliases;
  is_made_again |= other.is_made_again;
  is_released |= other.is_released;
}

const char* SharedLife::objection(bool is_whole_program) const {
  if (is_public && !is_whole_program) return "a file that was not given may use its variable";
  if (escapes && !is_released)
    return is_member ? "other code may keep it, and the destructor does not always release it"
                     : never_released;
  return is_made_again && (escapes || has_aliases) ? made_again : nullptr;
}

UnitHabits habits_of(const ParsedUnit& unit, const UnitIndex& index) {
  UnitHabits habits;
  llvm::DenseSet<const FunctionDecl*> visited;
  for (const FunctionDecl* function : index.concrete_functions)
    for_each<CXXTryStmt>(function->getBody(), [&](const CXXTryStmt& attempt) {
      habits.caught.insert(function);
      add_caught(unit, attempt.getTryBlock(), habits, visited);
    });
  for (const NameUse& use : index.names) {
    const StringRef name = use.targets.empty() ? "" : name_of(use.targets.front());
    habits.runs_after_main |= name == "atexit";
    habits.records_work |= name.starts_with("cudaStreamBeginCapture");
    habits.has_free_queues |= name.starts_with("cudaStreamCreateWith") || name == "cudaStream_t";
  }
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* variable = dyn_cast<VarDecl>(declaration);
        variable && variable->hasGlobalStorage())
      habits.runs_after_main |= has_part(variable->getType(), [&](QualType part) {
        const CXXRecordDecl* record = part->getAsCXXRecordDecl();
        return record && record->hasDefinition() && record->hasUserDeclaredDestructor() &&
               unit.locator.is_user(record->getLocation());
      });
  return habits;
}

const char* check_local_life(const Owner& owner, Span scope, Reach unseen, Escapes& escapes,
                             const UnitHabits& habits) {
  const LocalLife life(owner, scope, habits);
  const Holder& holder = *owner.holder;
  const HostFunction& function = *owner.creations.front().mention->function;
  // The elements of an array, and variables that trade values, are not followed one by one.
  const bool is_blurred = holder.is_array() || !owner.swaps.empty();
  const auto check_from = [&](const Stmt* start, Reach reach) -> const char* {
    if (reach == Reach::contained) return nullptr;
    if (reach == Reach::host && !owner.swaps.empty())
      return "it is swapped, and other code may keep it";
    const bool is_dropped =
        holder.is_array()
            ? reach == Reach::host || !function.declaration.isMain() || habits.runs_after_main
            : life.is_dropped_after(start, reach);
    return is_dropped ? objection_to(reach, owner) : nullptr;
  };
  for (const Mention& mention : llvm::make_filter_range(holder.mentions, is_read)) {
    Escape escape = escapes.of(function, *mention.expression);
    if (escape.reach == Reach::released) return other_name;
    if (owner.form == Owner::Form::beside) escape.aliases.insert(holder.variable);
    for (const VarDecl* alias : escape.aliases) {
      const unsigned place = function.unit.locator.position(alias->getLocation()).begin;
      const DeclStmt* declaration = function.declaration_of(*alias);
      const Span home = declaration ? function.extent(function.parent(declaration)) : function.body;
      const bool is_inside = (scope.begin <= place && place < scope.end) ||
                             (home.end == scope.end && !function.has_labels);
      if (!is_inside && (is_blurred || life.is_dropped_after(mention.expression, Reach::device)))
        return "a copy of it outlives the scope, and some path does not release it";
    }
    if (!escape.aliases.empty() && owner.form == Owner::Form::at_declaration &&
        (is_blurred || life.is_made_again_after(mention.expression)))
      return made_again;
    if (const char* objection = check_from(mention.expression, escape.reach)) return objection;
  }
  // A path that only other flags open may miss a release.
  const bool has_unseen_exit =
      llvm::any_of(function.unit.dormant.in(scope),
                   [](const Dormant& code) { return !code.is_for_other_gpus && code.may_jump(); });
  if (has_unseen_exit && !function.declaration.isMain() &&
      llvm::any_of(llvm::make_filter_range(holder.mentions, is_read), [&](const Mention& mention) {
        return escapes.of(function, *mention.expression).reach != Reach::contained;
      }))
    return objection_to(Reach::host, owner);
  // It may come to hold what a kernel keeps of the variable that it is swapped with.
  if (!owner.swaps.empty()) unseen = std::max(unseen, Reach::device);
  for (const Creation& creation : owner.creations)
    if (const char* objection = check_from(creation.mention->user, unseen)) return objection;
  if (!is_blurred && owner.form != Owner::Form::beside)
    for (const Release& release : owner.releases)
      if (life.is_used_after(release)) return "it may be used after it is released";
  return nullptr;
}

const char* check_shared_life(Owner& owner, Escapes& escapes, const UnitHabits& habits) {
  const Holder& holder = *owner.holder;
  SharedLife& life = owner.life;
  life.is_member = holder.kind == Holder::Kind::member;
  if (holder.kind == Holder::Kind::global && habits.runs_after_main)
    return "code that runs at exit may use it";
  for (const Mention& mention : llvm::make_filter_range(holder.mentions, is_read)) {
    const Escape escape = escapes.of(*mention.function, *mention.expression);
    if (escape.reach == Reach::released) return other_name;
    life.escapes |= escape.reach != Reach::contained;
    life.has_aliases |= !escape.aliases.empty() || escape.is_held_over_creation;
  }
  for (const Creation& creation : owner.creations) {
    const Mention& mention = *creation.mention;
    const auto is_here = [&](const auto& other) {
      return other.mention->function == mention.function;
    };
    life.is_made_again |=
        holder.is_array() ||
        !((runs_once(mention) && llvm::count_if(owner.creations, is_here) == 1 &&
           (holder.kind == Holder::Kind::member || owner.creations.size() == 1)) ||
          llvm::any_of(owner.releases, [&](const Release& release) {
            return is_here(release) && always_precedes(release, mention.user);
          }));
  }
  for (const Release& release : owner.releases) {
    const HostFunction& function = *release.mention->function;
    const Stmt* body = function.declaration.getBody();
    life.is_released |=
        holder.kind == Holder::Kind::global ||
        (isa<CXXDestructorDecl>(function.declaration) && !holder.is_array() &&
         function.parent(function.written_statement(
             release.statement ? release.statement : release.mention->user)) == body &&
         jumps_out_of(body).returns.empty());
  }
  return nullptr;
}

}  // namespace kernport

// Spells the owning objects that one unit proposes, and the typed copies between them.

#include "analysis/ownership/typed_copies.h"
#include "rewrite/memory/views.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {
namespace {

using Form = Owner::Form;

constexpr llvm::StringRef object_rule = "memory.owner", release_rule = "memory.release",
                          count_rule = "memory.element-count", copy_rule = "memory.typed-copy";

llvm::StringRef rule_for(Resource resource) {
  switch (resource) {
    case Resource::device: return "memory.device-buffer";
    case Resource::host: return "memory.host-buffer";
    case Resource::managed: return "memory.managed-buffer";
    case Resource::queue: return "queues.owned-queue";
    case Resource::event: return "queues.owned-event";
  }
  llvm_unreachable("every resource has a rule");
}

OwnerKey key_of(const ParsedUnit& unit, const Holder& holder) {
  const Span name = unit.locator.position(holder.declaration->getLocation());
  return {holder.variable ? unit.locator.position(holder.variable->getLocation()) : name, name};
}

Text spell_element(const Rewriter& rewriter, const ElementType& element) {
  switch (element.kind) {
    case ElementType::Kind::written: return Text(element.text) + std::string(element.stars, '*');
    case ElementType::Kind::pointee:
      return rewriter.spell({count_rule, "pointee"}, {{"pointer", element.text}});
    case ElementType::Kind::bytes: return rewriter.spell({count_rule, "byte"});
  }
  llvm_unreachable("every kind has a spelling");
}

Text spell_count(const Rewriter& rewriter, const ElementCount& count, const Text& element) {
  std::vector<Text> factors;
  factors.reserve(count.factors.size());
  for (const Factor& factor : count.factors)
    factors.push_back(factor.quotient            ? std::to_string(*factor.quotient)
                      : factor.needs_parentheses ? "(" + Text(factor.text) + ")"
                                                 : Text(factor.text));
  if (factors.empty()) return "1";
  if (count.widens_first)
    factors[0] = rewriter.spell({count_rule, "widened"}, {{"factor", factors[0]}});
  if (count.kind == ElementCount::Kind::product) return join(factors, " * ");
  return rewriter.spell({count_rule, count.kind == ElementCount::Kind::exact ? "exact" : "rounded"},
                        {{"bytes", factors[0]}, {"element", element}});
}

CreationCall place_of(const ParsedUnit& unit, const clang::CallExpr& call) {
  return {unit.locator.position(call.getCallee()->IgnoreParenImpCasts()->getExprLoc()),
          is_memory(*made_by(unit, &call))};
}

// As in `cudaMalloc(&a, n); cudaMalloc(&b, n);`, which would give two declarations on a line.
bool follows_creation_on_line(const Creation& creation) {
  const HostFunction& function = *creation.mention->function;
  const clang::Stmt* own = function.written_statement(&creation.mention->call());
  const clang::CompoundStmt* block = function.block_of(own);
  if (!block || creation.loop || own == block->body_front()) return false;
  const clang::Stmt* previous = *std::prev(llvm::find(block->body(), own));
  const Span gap = function.extent(previous).between(function.extent(own));
  return gap.text().trim(" \t") == ";" && find_node(previous, [&](const clang::Stmt* node) {
           return made_by(function.unit, node).has_value();
         });
}

class OwnerSpeller {
 public:
  OwnerSpeller(const ParsedUnit& unit, const RuleSet& rules, const Owner& owner,
               OwnerProposal& proposal)
      : unit_(unit),
        rules_(rules),
        owner_(owner),
        holder_(*owner.holder),
        handle_(handle_kind(holder_.value_type())),
        is_view_(!handle_ && rules.has(Capability::views)),
        proposal_(proposal) {}

  void spell() {
    for (const Mention& mention : holder_.mentions) proposal_.parts[mention.function->body];
    spell_declaration();
    for (const Creation& creation : owner_.creations) spell_creation(creation);
    for (const Release& release : owner_.releases) spell_release(release);
    for (const Use& use : owner_.uses) {
      Rewriter rewriter = in(use.function);
      const llvm::StringRef name =
          (is_view_ ? use.is_subscripted && is_host_view(owner_) : use.converts)
              ? (handle_ ? "as-handle" : "as-array")
              : (handle_ ? "handle" : "pointer");
      if (const Text text = rewriter.spell({object_rule, name}, {{"name", use.text}});
          text != Text(use.text))
        rewriter.add({use.text, text, object_rule.str()});
    }
    for (const Use& use : llvm::concat<const Use>(owner_.clearings, owner_.initial_values))
      in(use.function).remove(use.text, release_rule);
    for (const Swap& swap : owner_.swaps) spell_swap(swap);
  }

 private:
  Rewriter in(Span function) { return {rules_, proposal_.parts[function].findings}; }

  void spell_declaration() {
    if (holder_.kind >= Holder::Kind::global) proposal_.life = owner_.life;
    if (holder_.kind == Holder::Kind::global && owner_.life.is_public)
      proposal_.public_name = holder_.declaration->getQualifiedNameAsString();

    if (owner_.form == Form::beside) return;
    proposal_.declarator = owner_.declarator;
    if (owner_.form == Form::at_creation) {
      const Creation& creation = owner_.creations.front();
      proposal_.made_at = creation.loop ? creation.loop : creation.statement;
      comment_ = comment_on(owner_.declarator);
      // One inside the declaration goes with its declarator.
      if (const Span whole = owner_.declarator.declaration; comment_ && !whole.contains(comment_))
        in({}).remove({whole.file, whole.end, comment_.end}, object_rule);
      return;
    }
    const Rewriter rewriter = in({});
    const bool is_static =
        holder_.variable && holder_.variable->getStorageClass() == clang::SC_Static;
    proposal_.type =
        Text(is_static ? "static " : "") +
        (handle_    ? rewriter.spell({rule_for(*handle_), "type"})
         : is_view_ ? view_type(rewriter, owner_, spell_element(rewriter, owner_.element))
                    : rewriter.spell({object_rule, "buffer-type"},
                                     {{"element", spell_element(rewriter, owner_.element)}}));
    proposal_.empty = rewriter.spell({object_rule, handle_ ? "empty-handle" : "empty-buffer"},
                                     {{"name", declared_name()}});
  }

  Text declared_name() const {
    return Text(unit_.locator.token(holder_.declaration->getLocation())) + Text(owner_.bound);
  }

  // The object, which beside a pointer has a name that the program does not use.
  Text object(const Rewriter& rewriter, Span holder) const {
    if (owner_.form != Form::beside) return holder;
    std::string name = holder_.variable->getNameAsString();
    if (holder_.kind == Holder::Kind::part) name += "_" + holder_.declaration->getNameAsString();
    return rewriter.fill(
        "${" + rewriter.spell({object_rule, "own-name"}, {{"name", name}}).pieces[0].text + "}");
  }

  Bindings view_parts(const Rewriter& rewriter, const Creation& creation) const {
    const Text element = spell_element(rewriter, owner_.element);
    return {{"type", view_type(rewriter, owner_, element)},
            {"element", element},
            {"name", object(rewriter, creation.holder)},
            {"label", holder_.declaration->getNameAsString()},
            {"count", spell_count(rewriter, creation.count, element)}};
  }

  Text spell_object(const Rewriter& rewriter, const Creation& creation, const Text& name) const {
    const llvm::StringRef rule = rule_for(creation.resource);
    const bool is_declared = owner_.form != Form::at_declaration;
    Text value;
    if (handle_) {
      if (is_declared)
        return rewriter.spell({rule, creation.flags ? "declare-with-flags" : "declare"},
                              {{"name", declared_name()}, {"flags", creation.flags}});
      value = rewriter.spell({rule, "make"}, {{"flags", creation.flags}});
    } else {
      const ElementCount& count = creation.count;
      const Text element = spell_element(rewriter, owner_.element);
      value =
          is_view_
              ? rewriter.spell({views_rule, "make"}, view_parts(rewriter, creation))
              : rewriter.spell(
                    {rule, count.factors.empty() && !owner_.element.type->isArrayType() ? "scalar"
                           : count.is_constant                                          ? "fixed"
                                                                                        : "array"},
                    {{"element", element}, {"count", spell_count(rewriter, count, element)}});
    }
    Text made = rewriter.spell({object_rule, is_declared ? "declare" : "assign"},
                               {{"name", name}, {"value", value}});
    if (is_view_ && is_declared)
      made = rewriter.spell({views_rule, "declare"}, view_parts(rewriter, creation));
    if (owner_.form != Form::beside) return made;
    return rewriter.spell({object_rule, "beside"},
                          {{"object", made}, {"name", name}, {"pointer", creation.holder}});
  }

  void spell_creation(const Creation& creation) {
    Rewriter rewriter = in(creation.mention->function->body);
    const std::string rule = rule_for(creation.resource).str();
    const Text name = object(rewriter, creation.holder);
    Text made = spell_object(rewriter, creation, name);
    if (comment_) made = Text(comment_) + expand("\n", {}) + made;
    if (owner_.form != Form::at_declaration && follows_creation_on_line(creation))
      made = expand("\n", {}) + made;
    const auto before = [&](Span statement) {
      rewriter.add(
          {statement,
           rewriter.spell({object_rule, "before"}, {{"object", made}, {"statement", statement}}),
           rule});
    };
    if (is_view_ && creation.status_is_used) {
      // A view throws, which takes the place of a check that would end the program.
      if (const Span check =
              fatal_check_round(*creation.mention->function, creation.mention->call()))
        return rewriter.add({check, made + ";", rule});
      Bindings parts = view_parts(rewriter, creation);
      if (owner_.form == Form::at_creation) {
        made = rewriter.spell({views_rule, "declare-empty"}, parts);
        if (comment_) made = Text(comment_) + expand("\n", {}) + made;
        before(creation.statement);
      }
      if (!creation.count.factors.empty())
        parts["count"] = rewriter.spell({views_rule, "checked-count"}, parts);
      const Text assigned =
          rewriter.spell({object_rule, "assign"},
                         {{"name", name}, {"value", rewriter.spell({views_rule, "make"}, parts)}});
      rewriter.add(
          {creation.call, rewriter.spell({views_rule, "status"}, {{"work", assigned}}), rule});
    } else if (creation.loop && creation.only_fills) {
      rewriter.add({creation.loop, made + ";", rule});
    } else if (creation.loop && !creation.status_is_used) {
      before(creation.loop);
      rewriter.remove(creation.statement, rule);
    } else if (!creation.status_is_used) {
      rewriter.add({creation.call, made, rule});
    } else {
      if (creation.statement) before(creation.loop ? creation.loop : creation.statement);
      const Text checked = creation.statement ? name : "(" + made + ")";
      rewriter.add(
          {creation.call, rewriter.spell({object_rule, "status"}, {{"name", checked}}), rule});
    }
  }

  void spell_release(const Release& release) {
    Rewriter rewriter = in(release.mention->function->body);
    if (release.action == Release::Action::vanish)
      return rewriter.remove(release.whole, release_rule);
    const bool waits = release.action == Release::Action::wait;
    const Span statement = waits ? release.whole : release.single;
    const llvm::StringRef name = waits ? "wait" : "release";
    const Text call = rewriter.spell(
        {is_view_ ? views_rule : release_rule, is_view_ && !(statement && !release.status_is_used)
                                                   ? (waits ? "checked-wait" : "checked-release")
                                                   : name},
        {{"name", object(rewriter, release.holder)}});
    if (statement && !release.status_is_used)
      return rewriter.add({statement, call + ";", release_rule.str()});
    if (statement && release.checked && statement != release.checked)
      rewriter.add({statement, release.checked, release_rule.str()});
    rewriter.add({release.call, call, release_rule.str()});
  }

  void spell_swap(const Swap& swap) {
    const auto name = [&](const clang::DeclRefExpr* operand) {
      const Span declared = unit_.locator.position(operand->getDecl()->getLocation());
      proposal_.partners.emplace(declared, declared);
      return operand->getDecl()->getNameAsString();
    };
    const Bindings names{{"first", name(swap.first)}, {"second", name(swap.second)}};
    if (swap.statements)
      in(holder_.mentions.front().function->body)
          .replace(swap.statements, {"memory.swap", "statement"}, names);
  }

  const ParsedUnit& unit_;
  const RuleSet& rules_;
  const Owner& owner_;
  const Holder& holder_;
  std::optional<Resource> handle_;
  bool is_view_;
  OwnerProposal& proposal_;
  Span comment_;  // Of a declaration that goes.
};

Text spell_side(const Rewriter& rewriter, const CopySide& side) {
  if (!side.owner) return side.text;
  return rewriter.spell({copy_rule, side.offset ? "view" : "buffer"},
                        {{"name", side.text.text().str()}, {"offset", side.offset}});
}

Edit spell_copy(const Rewriter& rewriter, const TypedCopy& copy) {
  Bindings bindings{{"target", spell_side(rewriter, copy.target)},
                    {"source", spell_side(rewriter, copy.source)}};
  if (copy.queue) bindings["queue"] = copy.queue;
  bindings["count"] = copy.is_whole
                          ? Text()
                          : rewriter.spell({copy_rule, "count"},
                                           {{"count", spell_count(rewriter, copy.count, {})}});
  const std::string name =
      std::string(copy.is_queued ? "queued-" : "") + (copy.is_fill ? "fill" : "copy");
  return {copy.call, rewriter.spell({copy_rule, name}, bindings), copy_rule.str()};
}

void add_spare(const HostFunction& function, const clang::VarDecl& variable, OwnerFacts& facts) {
  SpareVariable spare{declarator_of(function.unit, &function, variable)};
  const auto assignments = removable_assignments(function, variable);
  for (const clang::Stmt* assignment : *assignments)
    spare.assignments.push_back(function.statement_text(assignment));
  for (const auto& [reference, access] : function.locals.uses(variable))
    if (access != Access::write)
      spare.reads.push_back(function.unit.locator.token(reference->getLocation()));
  facts.spare_variables[function.unit.locator.token(variable.getLocation())] = spare;
}

OwnerProposal propose(const ParsedUnit& unit, const RuleSet& rules, const Owner& owner,
                      OwnerFacts& facts) {
  OwnerProposal proposal{.reason = owner.reason};
  for (const Mention& creation : owner.holder->with(Mention::Role::creation)) {
    proposal.calls.insert(place_of(unit, creation.call()));
    if (const NameRule* entry = rules.name(api_name(unit, creation.user));
        !entry || entry->kind != NameRule::Kind::rename)
      proposal.reason = "a rule keeps the call as it is";
  }
  if (proposal.reason.empty() && rules.has(Capability::views))
    proposal.reason = objection_to_view(unit, owner);
  if (!proposal.reason.empty()) return proposal;
  OwnerSpeller(unit, rules, owner, proposal).spell();
  for (const Creation& creation : owner.creations)
    for (const clang::VarDecl* variable : creation.count.size_variables)
      add_spare(*creation.mention->function, *variable, facts);
  for (const Swap& swap : owner.swaps)
    if (swap.spare) add_spare(*owner.holder->mentions.front().function, *swap.spare, facts);
  return proposal;
}

void note_unowned(const ParsedUnit& unit, const UnitIndex& index, const Holders& holders,
                  OwnerFacts& facts) {
  for (const NameUse& use : index.names)
    if (const llvm::StringRef name = use.targets.empty() ? "" : name_of(use.targets.front());
        made_by(name) && unit.locator.is_user(use.name) &&
        unit.locator.is_cuda(*use.targets.front()))
      facts.unowned[{unit.locator.position(use.name), is_memory(*made_by(name))}] =
          "it is not called by a function that is instantiated";
  for (const clang::CallExpr* call : holders.calls_without_holder)
    facts.unowned[place_of(unit, *call)] =
        "its result is stored through a pointer, or in a struct that has no destructor";
  for (const clang::NamedDecl* declaration : index.declarations)
    if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
        variable && variable->hasExternalStorage())
      facts.extern_names.insert(variable->getQualifiedNameAsString());
}

}  // namespace

void rewrite_allocations(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                         UnitFacts& facts) {
  const auto ownership = find_ownership(unit, index);
  note_unowned(unit, index, ownership->holders, facts.owners);
  std::map<const Owner*, OwnerProposal> proposals;
  for (const Owner& owner : ownership->owners)
    proposals[&owner] = propose(unit, rewriter.rules(), owner, facts.owners);
  const bool has_views = rewriter.rules().has(Capability::views);
  if (!rewriter.rules().is_disabled(copy_rule))
    for (const TypedCopy& copy : find_typed_copies(unit, *ownership, !has_views)) {
      const Owner* first = copy.target.owner ? copy.target.owner : copy.source.owner;
      const Owner* second = copy.source.owner ? copy.source.owner : first;
      const std::optional<Edit> edit =
          has_views
              ? spell_view_copy(rewriter, copy, spell_count(rewriter, copy.count, {}), facts.owners)
              : spell_copy(rewriter, copy);
      if (!edit || is_off(copy.call)) continue;
      proposals[first].parts[copy.function->body].copies.emplace(*edit,
                                                                 key_of(unit, *second->holder));
      for (const clang::VarDecl* variable : copy.count.size_variables)
        add_spare(*copy.function, *variable, facts.owners);
    }
  for (const Owner& owner : ownership->owners) {
    facts.owners.propose(key_of(unit, *owner.holder), proposals[&owner]);
    if (owner.holder->kind == Holder::Kind::global && !owner.holder->variable->isStaticLocal() &&
        proposals[&owner].reason.empty() && !owner.holder->mentions.empty())
      facts.start_up.early_units.insert(
          unit.locator.file(unit.ast.getSourceManager().getMainFileID()));
  }
  if (has_views) facts.owners.objection = objection_to_views(unit, index);
}

}  // namespace kernport

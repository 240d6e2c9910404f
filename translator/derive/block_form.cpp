#include "derive/block_form.h"

#include "derive/body.h"

namespace kernport {

using namespace clang;

namespace {

std::string located(unsigned line, StringRef reason) {
  return fmt::format("line {}: {}", line, reason);
}

}  // namespace

StringRef cuda_name_of(const FunctionDecl& function, const RuleSet& rules,
                       StringRef among_templates_of) {
  const Rule* rule = rules.find(among_templates_of);
  if (!rule) return name_of(&function);
  for (const std::string& name : llvm::make_first_range(rule->text.templates))
    if (const NameRule* entry = rules.name(name);
        entry && StringRef(entry->replacement).rsplit("::").second == name_of(&function))
      return name;
  return name_of(&function);
}

void BlockForm::merge(const BlockForm& other) {
  if (!body.empty() && !other.body.empty()) {
    if (other.reading.sees_more_than(reading)) *this = other;
    if (reading.sees_more_than(other.reading)) return;
  }
  reading.merge(other.reading);
  for (const auto& [twin, theirs] : other.twin_readings) twin_readings[twin].merge(theirs);
  callbacks.insert(other.callbacks.begin(), other.callbacks.end());
  twin_calls.insert(other.twin_calls.begin(), other.twin_calls.end());
  macros_in_the_way.insert(other.macros_in_the_way.begin(), other.macros_in_the_way.end());
  twins.insert(other.twins.begin(), other.twins.end());
  at_end.insert(other.at_end.begin(), other.at_end.end());
  twinned.insert(other.twinned.begin(), other.twinned.end());
  if (body.empty() || body == other.body) return;
  reason = other.body.empty() ? other.reason
                              : "its instantiations or units would need different regions";
  body = {};
}

bool Twins::sees_more_than(const BlockForm& form, const Twin& twin) const {
  const auto ours = readings_.find(twin.overload());
  return ours != readings_.end() && ours->second.sees_more_than(form.twin_readings.at(ours->first));
}

bool Twins::sees_less_than(const BlockForm& form, const Twin& twin) const {
  const auto ours = readings_.find(twin.overload());
  return ours != readings_.end() && form.twin_readings.at(ours->first).sees_more_than(ours->second);
}

bool Twins::conflict_with(const BlockForm& form) const {
  return llvm::any_of(form.twins, [&](const Twin& twin) {
    const auto conflicts = [&](const Twin& other) {
      return other.function == twin.function && other.parameters == twin.parameters &&
             other.definition != twin.definition;
    };
    return llvm::any_of(form.twins, conflicts) ||
           (llvm::any_of(twins_, conflicts) && !sees_more_than(form, twin) &&
            !sees_less_than(form, twin));
  });
}

void Twins::adopt(const BlockForm& form) {
  for (const Twin& twin : form.twins) {
    if (sees_more_than(form, twin)) continue;
    if (sees_less_than(form, twin))
      std::erase_if(twins_, [&](const Twin& other) { return other.overload() == twin.overload(); });
    twins_.insert(twin);
    if (const auto theirs = form.twin_readings.find(twin.overload());
        theirs != form.twin_readings.end())
      readings_[theirs->first].merge(theirs->second);
  }
  calls_.insert(form.twin_calls.begin(), form.twin_calls.end());
}

void Twins::add_to(Rewriter& rewriter, const std::set<std::string>& replaced,
                   const std::set<std::string>& overloaded) const {
  std::map<Span, Edit> edits;
  for (const Twin& twin : twins_) {
    const Edit start{twin.function, replaced.contains(twin.key) ? Text() : Text(twin.function),
                     "block.twins", overloaded.contains(twin.key) ? Side::device : Side::both};
    Text& text = edits.try_emplace(twin.function, start).first->second.text;
    text += (text.empty() ? Text() : expand("\n\n", {})) + twin.definition;
  }
  for (const Edit& edit : llvm::make_second_range(edits)) rewriter.add(edit);
}

BlockForm make_block_form(BlockPlanner& planner, const FunctionDecl& kernel,
                          const Rewriter& rewriter, bool is_needed) {
  FormInProgress progress{planner};
  BlockForm& form = progress.form;
  auto plan = planner.plan(kernel, std::vector<Shape>(kernel.getNumParams(), Shape::uniform));
  const bool waits = has(planner.effects().of(kernel), Effects::waits);
  if (!plan) {
    llvm::handleAllErrors(plan.takeError(), [&](const Refusal& refusal) {
      if (!waits) return;
      const Span where = refusal.where;
      form.reason = where ? located(where.file->line(where.begin), refusal.reason) : refusal.reason;
      if (refusal.macro_hides) form.macros_in_the_way.insert(where);
    });
    return form;
  }
  if ((*plan)->benefit.empty() && !is_needed) return form;
  SpellingState state;
  const Text body = BodySpeller({planner.unit(), **plan, rewriter, progress, state}).body();
  if (!state.failure) {
    form.body = body;
    if (!planner.unit().is_owned) form.reading = reading_of(planner, kernel);
    form.reason =
        waits ? "it is cut into regions at its barriers and warp operations" : (*plan)->benefit;
  } else if (waits) {
    form.reason = located(state.failure->line, state.failure->message);
  } else {
    form.macros_in_the_way.clear();
  }
  return form;
}

}  // namespace kernport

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
  macros_in_the_way.insert(other.macros_in_the_way.begin(), other.macros_in_the_way.end());
  twins.insert(other.twins.begin(), other.twins.end());
  at_end.insert(other.at_end.begin(), other.at_end.end());
  twinned.insert(other.twinned.begin(), other.twinned.end());
  if (body.empty() || body == other.body) return;
  reason = other.body.empty() ? other.reason
                              : "its instantiations or units would need different regions";
  body = {};
}

bool Twins::conflict_with(const BlockForm& form) const {
  return llvm::any_of(form.twins, [&](const Twin& twin) {
    const auto conflicts = [&](const Twin& other) {
      return other.function == twin.function && other.parameters == twin.parameters &&
             other.definition != twin.definition;
    };
    return llvm::any_of(form.twins, conflicts) || llvm::any_of(twins_, conflicts);
  });
}

void Twins::add_to(Rewriter& rewriter) const {
  std::map<Span, Text> texts;
  for (const Twin& twin : twins_)
    texts.try_emplace(twin.function, twin.function).first->second +=
        expand("\n\n", {}) + twin.definition;
  for (const auto& [function, text] : texts) rewriter.add({function, text, "block.twins"});
}

BlockForm make_block_form(BlockPlanner& planner, const FunctionDecl& kernel,
                          const Rewriter& rewriter, bool is_needed) {
  FormInProgress progress;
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

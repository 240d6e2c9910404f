#include "derive/block_form.h"

#include "derive/body.h"

namespace kernport {

using namespace clang;

namespace {

std::string located(unsigned line, StringRef reason) {
  return fmt::format("line {}: {}", line, reason);
}

}  // namespace

void BlockForm::merge(const BlockForm& other) {
  macros_in_the_way.insert(other.macros_in_the_way.begin(), other.macros_in_the_way.end());
  twins.insert(other.twins.begin(), other.twins.end());
  twinned.insert(other.twinned.begin(), other.twinned.end());
  if (body.empty() || body == other.body) return;
  reason = other.body.empty() ? other.reason
                              : "its instantiations or units would need different regions";
  body = {};
}

BlockForm make_block_form(BlockPlanner& planner, const FunctionDecl& kernel,
                          const Rewriter& rewriter) {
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
  if ((*plan)->benefit.empty()) return form;
  SpellingState state;
  const Text body = BodySpeller({planner.unit(), **plan, rewriter, progress, state}).body();
  if (!state.failure) {
    form.body = body;
    form.reason = (*plan)->benefit;
  } else if (waits) {
    form.reason = located(state.failure->line, state.failure->message);
  } else {
    form.macros_in_the_way.clear();
  }
  return form;
}

}  // namespace kernport

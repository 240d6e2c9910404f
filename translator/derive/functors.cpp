#include "derive/functors.h"

#include "analysis/block/plan.h"
#include "analysis/core/owned_text.h"
#include "analysis/kernels/kernel_reach.h"
#include "derive/arithmetic.h"
#include "derive/block_form.h"
#include "derive/calls.h"
#include "derive/host_code.h"
#include "derive/idle_loops.h"
#include "derive/marks.h"
#include "derive/names.h"
#include "derive/offload/small_indices.h"
#include "derive/printing.h"
#include "derive/simplify/simplify.h"

namespace kernport {

using namespace clang;

namespace {

// Each instantiation of a kernel takes g++ some seconds when it is tuned, and half of one in block
// form.
constexpr size_t most_tuned_instances = 48, most_instances_in_block_form = 256;

std::set<unsigned> find_false_loops(const ParsedUnit& unit, const UnitIndex& index,
                                    const std::set<unsigned>& lowered) {
  std::set<unsigned> found;
  for (const FunctionDecl* function : index.concrete_functions) {
    std::optional<LocalVariables> locals;
    for_each<ForStmt>(function->getBody(), [&](const ForStmt& loop) {
      const unsigned start = unit.locator.position(loop.getBeginLoc()).begin;
      if (!lowered.contains(start)) return;
      if (!locals) locals.emplace(unit, *function);
      const BinaryOperator* test = as_binary(loop.getCond(), BO_LT);
      const VarDecl* counter = test ? variable_of(test->getLHS()) : nullptr;
      if (!counter || locals->may_change(*counter, loop.getBody()) ||
          !locals->is_invariant(unit, *test->getRHS(), &loop))
        found.insert(start);
    });
  }
  return found;
}

// Its author has said how it runs.
bool is_marked_by_hand(const CXXRecordDecl& functor) {
  return !functor.forallBases([](const CXXRecordDecl* base) {
    return !llvm::is_contained({"NeverWaits", "Vectorizable", "BlockForm"}, name_of(base));
  });
}

// A unit that is written by hand may have functions before the header that declares the helpers.
void include_helpers(const Findings& findings, Rewriter& rewriter) {
  if (findings.edits.empty()) return;
  const SourceFile& file = *findings.edits.begin()->span.file;
  for (const Directive& directive : file.directives())
    if (directive.span.begin < findings.edits.begin()->span.begin && directive.name == "include" &&
        directive.span.text().contains(runtime_header))
      return;
  rewriter.insert_line({&file, 0, 0}, 0, rewriter.spell({members_rule, "include"}), members_rule);
}

// Takes out the edits within each plain line, and gives the lines that had any.
std::set<unsigned> withdraw_edits(const FunctorOptions& options, Findings& findings) {
  std::set<unsigned> lines;
  if (options.plain_lines.empty()) return lines;
  std::erase_if(findings.edits, [&](const Edit& edit) {
    const SourceFile& file = *edit.span.file;
    const auto plain = options.plain_lines.lower_bound(file.line(edit.span.begin));
    if (plain == options.plain_lines.end() || plain->first > file.line(edit.span.end) ||
        edit.rule == members_rule || edit.rule == "block.twins")
      return false;
    lines.insert(plain->first);
    return true;
  });
  return lines;
}

class FunctorDeriver {
 public:
  FunctorDeriver(const ParsedUnit& unit, const UnitIndex& index, const FunctorOptions& options,
                 Rewriter& rewriter)
      : unit_(unit),
        options_(options),
        rewriter_(rewriter),
        planner_(unit),
        reach_(unit, index, planner_.effects()),
        names_(unit, index, rewriter),
        sizes_(guess_functor_block_sizes(unit, index)) {
    if (options.model == Model::sycl) addresses_.emplace(unit, index);
  }

  DerivedFunctor derive(Span position, ArrayRef<const FunctionDecl*> instances) {
    const auto& written = cast<CXXMethodDecl>(pattern_of(*instances.front()));
    DerivedFunctor functor{written.getParent()->getNameAsString(), position};
    KernelReach reach;
    for (const FunctionDecl* instance : instances) reach_.add(*instance, reach);
    functor.reason = obstacle(written, instances, reach);
    if (!functor.reason.empty()) return functor;

    functor.sees_all_calls = !has(reach.effects, Effects::opaque);
    if (!functor.sees_all_calls) llvm::append_range(to_simplify.with_unseen_calls, instances);
    const BlockForm form = block_form(position, instances, reach);
    functor.in_block_form = !form.body.empty();
    functor.reason = form.reason.empty()
                         ? describe_thread_form(reach.effects, reach.why_threads_wait)
                         : form.reason;
    std::vector<Text> proved =
        proved_marks(reach.effects, functor.in_block_form, sizes_[position], rewriter_);
    if (functor.in_block_form) add_offload_marks(reach.effects, options_.model, rewriter_, proved);
    if (addresses_ && llvm::all_of(instances, [&](const FunctionDecl* instance) {
          return has_small_indices(unit_, effects(), *addresses_, *instance);
        }))
      proved.push_back(rewriter_.spell({marks_rule, "small-indices"}));
    if (instances.size() > most_tuned_instances)
      proved.push_back(rewriter_.spell({marks_rule, "many-instances"}));
    const Text marks = list_of_marks(proved, rewriter_);
    if (marks.empty()) return functor;

    Text members =
        rewriter_.spell({members_rule, "marks"}, {{"marks", marks}, {"name", functor.name}});
    const Span body = unit_.locator.extent(written.getBody()->getSourceRange());
    functor.sources = {body};
    if (functor.in_block_form) {
      members += names_.settled(block_member(written, form, reach.effects), body);
      twins_.adopt(form);
      for (const Text& text : form.at_end) functor.at_end.insert(literal_of(text));
      for (const Twin& twin : form.twins) functor.sources.push_back(twin.function);
    }
    const Span close{body.file, body.end - 1, body.end};
    rewriter_.add({close, Text(close) + members, members_rule.str()});
    return functor;
  }

  void add_twins() { twins_.add_to(rewriter_); }
  const SizeSet& sizes_of(Span position) { return sizes_[position]; }
  EffectCache& effects() { return planner_.effects(); }

  KernelsToSimplify to_simplify;

 private:
  // Why the functor can gain no member, or else empty.
  std::string obstacle(const CXXMethodDecl& written, ArrayRef<const FunctionDecl*> instances,
                       const KernelReach& reach) const {
    const CXXRecordDecl& functor = *written.getParent();
    if (reach.is_damaged) return "it reaches code that could not be parsed";
    if (is_marked_by_hand(*cast<CXXMethodDecl>(instances.front())->getParent()))
      return "it has marks of its own";
    if (!written.getBody()->getBeginLoc().isFileID() ||
        !written.getBody()->getEndLoc().isFileID() || !written.getLocation().isFileID())
      return "a macro defines it";
    if (written.isOutOfLine() || !functor.getIdentifier() || written.getAccess() != AS_public ||
        written.isVirtual() || !functor.lookup(written.getDeclName()).isSingleResult())
      return "its operator() is not the only one of a named class, public and defined in the class";
    return {};
  }

  // A launch's copy of such an argument serves all the threads of a block.
  bool changes_bitwise_parameter(const FunctionDecl& kernel) const {
    const LocalVariables locals(unit_, kernel);
    return llvm::any_of(kernel.parameters(), [&](const ParmVarDecl* parameter) {
      return parameter->getType()->isRValueReferenceType() && !locals.is_constant(*parameter);
    });
  }

  bool is_straight_with_element_loop(const FunctionDecl& kernel) {
    const auto plan = llvm::expectedToStdOptional(
        planner_.plan(kernel, std::vector(kernel.getNumParams(), Shape::uniform)));
    if (!plan) return false;
    const auto kinds = llvm::map_range((*plan)->root.body, std::mem_fn(&Step::kind));
    return llvm::is_contained(kinds, Step::Kind::elements) &&
           llvm::all_of(kinds, [](Step::Kind kind) {
             return llvm::is_contained({Step::Kind::once, Step::Kind::region, Step::Kind::elements},
                                       kind);
           });
  }

  // One body that holds the form of each instantiation, or else the first reason against one.
  BlockForm joined(ArrayRef<const FunctionDecl*> instances, MutableArrayRef<BlockForm> forms) {
    BlockForm all = forms.front();
    for (const BlockForm& form : forms) all.merge(form);
    const auto is_refused = [](const BlockForm& form) {
      return form.body.empty() && !form.reason.empty();
    };
    if (const auto* refused = llvm::find_if(forms, is_refused); refused != forms.end())
      return *refused;
    if (!all.body.empty() || llvm::all_of(forms, [](auto& form) { return form.body.empty(); }))
      return all;

    std::vector<Text> bodies;
    for (auto [instance, form] : llvm::zip(instances, forms)) {
      const CXXRecordDecl* functor = cast<CXXMethodDecl>(instance)->getParent();
      const QualType type = unit_.ast.getCanonicalTagType(functor);
      if (form.body.empty()) form = make_block_form(planner_, *instance, rewriter_, true);
      if (form.body.empty() || instance->getPrimaryTemplate() || !has_global_name(type))
        return {.reason = "its instantiations would need different regions"};
      const size_t number = llvm::find(bodies, form.body) - bodies.begin();
      if (number == bodies.size()) {
        bodies.push_back(form.body);
        all.body +=
            rewriter_.spell({members_rule, "variant"}, {{"name", functor->getNameAsString()},
                                                        {"number", std::to_string(number)},
                                                        {"body", form.body}});
      }
      all.at_end.insert(rewriter_.spell(
          {members_rule, "variant-of"},
          {{"type", printed_type(unit_.ast, type)}, {"number", std::to_string(number)}}));
      all.twins.insert(form.twins.begin(), form.twins.end());
    }
    all.body += "{}";
    all.reason = llvm::find_if(forms, [](auto& form) { return !form.reason.empty(); })->reason;
    return all;
  }

  BlockForm block_form(Span position, ArrayRef<const FunctionDecl*> instances,
                       const KernelReach& reach) {
    // A work-item is a thread already, and gains only from the runtime's element loops.
    if (options_.model == Model::sycl && !has(reach.effects, Effects::waits) &&
        !is_straight_with_element_loop(*instances.front()))
      return {};
    if (options_.thread_form_only) return {.reason = "thread form was asked for"};
    if (instances.size() > most_instances_in_block_form)
      return {.reason =
                  fmt::format("its {} instantiations would take too long to compile in block form",
                              instances.size())};
    if (options_.withdrawn.contains(position.begin))
      return {.reason = "its block form did not compile: " + options_.withdrawn.at(position.begin)};
    if (reach.hides_waits || (reach.keeps_acc && !has(reach.effects, Effects::waits))) return {};
    if (reach.keeps_acc) return {.reason = "it keeps an Acc under another name"};
    std::vector<BlockForm> forms;
    for (const FunctionDecl* instance : instances) {
      forms.push_back(make_block_form(planner_, *instance, rewriter_));
      if (!forms.back().body.empty() && changes_bitwise_parameter(*instance))
        return {.reason = "its threads may change an argument of which CUDA passes the bytes"};
      if (forms.back().body.empty() && !has(reach.effects, Effects::spin | Effects::opaque) &&
          has(reach.effects, Effects::waits))
        to_simplify.refused.push_back(instance);
    }
    BlockForm form = joined(instances, forms);
    std::set<Twin> twins;
    for (Twin twin : form.twins) {
      twin.definition = names_.settled(twin.definition, twin.function);
      twins.insert(std::move(twin));
    }
    form.twins = std::move(twins);
    return form;
  }

  Text block_member(const CXXMethodDecl& written, const BlockForm& form, Effects effects) const {
    const Locator& locator = unit_.locator;
    Text header;
    if (const FunctionTemplateDecl* generic = written.getDescribedFunctionTemplate())
      header = Text(locator.extent(generic->getTemplateParameters()->getSourceRange())) + " ";
    const Span close = locator.position(written.getFunctionTypeLoc().getRParenLoc());
    const ParmVarDecl& acc = *written.getParamDecl(0);
    const Span others = locator.extent(acc.getSourceRange()).between(close);
    return rewriter_.spell(
        {members_rule, "block"},
        {{"template", header},
         {"parameters", others},
         {"ambient",
          has(effects, Effects::ambient) ? rewriter_.spell({members_rule, "ambient"}) : Text()},
         {"body", form.body}});
  }

  const ParsedUnit& unit_;
  const FunctorOptions& options_;
  Rewriter& rewriter_;
  BlockPlanner planner_;
  ReachFinder reach_;
  DerivedNames names_;
  std::map<Span, SizeSet> sizes_;
  Twins twins_;
  std::optional<AddressArithmetic> addresses_;  // For SYCL alone.
};

}  // namespace

std::string literal_of(const Text& text) {
  std::string literal;
  for (const Piece& piece : text.pieces) literal += piece.text;
  return literal;
}

Derivation derive_functors(const ParsedUnit& unit, const RuleSet& rules,
                           const FunctorOptions& options) {
  Derivation result{.has_errors = !unit.errors.empty()};
  const UnitIndex index = index_unit(unit);
  const OwnedText owned = read_as_cuda(unit, index);
  result.false_loops = find_false_loops(unit, index, options.lowered_loops);
  if (!result.false_loops.empty()) return result;

  std::map<Span, std::vector<const FunctionDecl*>> kernels;
  for (const FunctionDecl* function : index.concrete_functions)
    if (const Span position = unit.locator.position(function->getLocation());
        position && space_of(*function) == Space::kernel)
      kernels[position].push_back(function);
  Rewriter rewriter(rules, result.findings);
  FunctorDeriver deriver(unit, index, options, rewriter);
  if (options.finds_exchanges && !result.has_errors) {
    Exchanges exchanges;
    for (const auto& [position, instances] : kernels)
      for (const FunctionDecl* instance : instances)
        find_exchanges(unit, deriver.effects(), *instance, deriver.sizes_of(position), exchanges);
    Rewriter in_step(rules, result.in_step);
    result.in_step_stores = keep_lanes_in_step(unit, exchanges, in_step);
  }
  const Sides sides(unit, index, deriver.effects());
  // Block form copies these edits, so they come first.
  guard_arithmetic(unit, index, sides, rewriter);
  result.unguarded_lines = withdraw_edits(options, result.findings);
  ThreadFormKernels in_thread_form;
  for (const auto& [position, instances] : kernels) {
    const DerivedFunctor& functor =
        result.functors.emplace_back(deriver.derive(position, instances));
    if (!functor.in_block_form)
      for (const FunctionDecl* instance : instances) in_thread_form[instance] = functor.reason;
  }
  result.obstacles = find_obstacles(unit, index, deriver.effects(), in_thread_form, options.model);
  deriver.add_twins();
  deriver.to_simplify.must_have_block_form = options.model != Model::cpu;
  if (options.simplifying_round > 0)
    result.simplification = simplify(unit, index, deriver.effects(), deriver.to_simplify, rewriter,
                                     options.simplifying_round);
  derive_calls(unit, index, owned, sides, rewriter);
  mark_idle_loops(unit, index, deriver.effects(), rewriter);
  shield_host_code(unit, index, sides, rewriter);
  withdraw_edits(options, result.findings);
  include_helpers(result.findings, rewriter);
  return result;
}

}  // namespace kernport

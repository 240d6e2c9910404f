// Where a PyTorch extension names CUDA as a device, it comes to name the back end's.

#include <clang/AST/ParentMapContext.h>

#include "analysis/core/unit_index.h"
#include "analysis/torch/device_tests.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef device_tests_rule = "torch.device-tests",
                    device_names_rule = "torch.device-names";

class DeviceRewriter {
 public:
  DeviceRewriter(const ParsedUnit& unit, const RuleSet& rules, MarkedMatches& matches)
      : unit_(unit), locator_(unit.locator), rules_(rules), matches_(matches) {}

  void rewrite_tests(const FunctionDecl& function) {
    const DeviceTests found = find_device_tests(unit_, function);
    for (MarkedMatch* match : where(found.never_returns))
      match->sets.insert(never_returns(function));
    for (const DeviceTest& test : found.tests) {
      if (!locator_.is_user(test.whole->getExprLoc()) ||
          locator_.is_spelled_by_system(test.whole->getExprLoc()))
        continue;
      if (test.constant && test.use != DeviceTest::Use::unknown)
        tested_.insert(test.constant->getLocation());
      if (test.use == DeviceTest::Use::demands_gpu) rewrite(test, matches_.by_conditions[{}]);
      if (test.use == DeviceTest::Use::chooses)
        for (MarkedMatch* match : where(found.lacks_cpu_operator)) rewrite(test, *match);
      if (test.use == DeviceTest::Use::unknown && test.names_gpu && !test.constant)
        note_kept(test.whole->getExprLoc(), "no branch of its function depends on it");
    }
  }

  void rewrite_name(const DeclRefExpr& name) {
    if (!name_of(name.getDecl()).ends_with("CUDA") || tested_.contains(name.getLocation()) ||
        !locator_.is_user(name.getLocation()) || locator_.is_spelled_by_system(name.getLocation()))
      return;
    const std::string whole = name.getDecl()->getQualifiedNameAsString();
    std::string spelling = whole == "c10::Backend::CUDA"               ? "backend"
                           : whole == "c10::DispatchKey::CUDA"         ? "key"
                           : whole == "c10::DispatchKey::AutogradCUDA" ? "autograd-key"
                                                                       : "";
    if (is_device_type(*name.getDecl(), "CUDA")) {
      if (is_label_beside_cpu(name))
        return note_kept(name.getLocation(), "its switch has a case for the CPU");
      spelling = is_registered_with(name) ? "key" : "type";
    }
    // A macro of PyTorch's may take the last word alone.
    if (spelling.ends_with("key") && locator_.is_spelled_by_system(name.getBeginLoc()))
      spelling += "-word";
    if (spelling.empty()) return;
    Rewriter rewriter(rules_, matches_.by_conditions[{}].findings);
    if (const Span span = spelling.ends_with("-word") ? locator_.token(name.getLocation())
                                                      : span_of(name, name.getLocation()))
      rewriter.replace(span, {device_names_rule, spelling});
    else
      rewriter.hidden(locator_.position(name.getLocation()), "this name of a device");
  }

 private:
  Mark never_returns(const FunctionDecl& function) const {
    return {"never-returns", key_of(unit_, function)};
  }

  std::vector<MarkedMatch*> where(const UnlessItReturns& fact) {
    std::vector<MarkedMatch*> found;
    if (fact.holds) found.push_back(&matches_.by_conditions[{}]);
    for (const FunctionDecl* callee : fact.callees)
      found.push_back(&matches_.by_conditions[{{never_returns(*callee)}}]);
    return found;
  }

  Span span_of(const Expr& node, SourceLocation word) const {
    return locator_.token(word) ? locator_.span_in(locator_.frame(word), node.getSourceRange())
                                : Span{};
  }

  // A macro's other uses may have a CPU operator to choose, but they all make the same demand.
  void rewrite(const DeviceTest& test, MarkedMatch& match) const {
    Rewriter rewriter(rules_, match.findings);
    const Expr& node = test.constant ? *test.constant : *test.whole;
    const SourceLocation word = test.constant ? test.constant->getLocation() : node.getExprLoc();
    const Span span = span_of(node, word);
    if (!span || (test.use == DeviceTest::Use::chooses && span.file->directive_at(span.begin)))
      return rewriter.hidden(locator_.position(word), "this test of a device");
    if (test.constant)
      return rewriter.replace(span, test.names_gpu
                                        ? Spelling{device_names_rule, "type"}
                                        : Spelling{device_tests_rule, "off-device-type"});
    const Token* access = span.file->token_before(locator_.token(word).begin);
    const Text subject = Span{span.file, span.begin, access[-1].span.end};
    rewriter.replace(span, {device_tests_rule, test.names_gpu ? "on-device" : "off-device"},
                     {{"subject", access->is(tok::arrow) ? "*" + subject : subject}});
  }

  void note_kept(SourceLocation place, StringRef reason) {
    Rewriter(rules_, matches_.by_conditions[{}].findings)
        .report(locator_.position(place), Severity::warning, device_tests_rule.str(),
                fmt::format("this test for CUDA stays, since {}; on a CPU it is false", reason));
  }

  // The nearest node round the expression that is more than a conversion.
  const Stmt* user_of(const Expr& value) const {
    for (const DynTypedNode& parent : unit_.ast.getParents(value)) {
      const auto* outer = parent.get<Expr>();
      return outer && isa<ImplicitCastExpr, FullExpr, MaterializeTemporaryExpr, ParenExpr>(outer)
                 ? user_of(*outer)
                 : parent.get<Stmt>();
    }
    return nullptr;
  }

  bool is_registered_with(const Expr& name) const {
    const auto* call = dyn_cast_or_null<CallExpr>(user_of(name));
    return call && call->getDirectCallee() &&
           llvm::is_contained({"torch::Library::impl", "torch::dispatch"},
                              call->getDirectCallee()->getQualifiedNameAsString());
  }

  bool is_label_beside_cpu(const Expr& name) const {
    const auto* label = dyn_cast_or_null<CaseStmt>(user_of(name));
    if (!label) return false;
    DynTypedNode node = DynTypedNode::create(*label);
    while (!node.get<SwitchStmt>()) node = unit_.ast.getParents(node)[0];
    for (const SwitchCase* other = node.get<SwitchStmt>()->getSwitchCaseList(); other;
         other = other->getNextSwitchCase())
      if (const auto* one = dyn_cast<CaseStmt>(other))
        if (const auto* value = dyn_cast<DeclRefExpr>(one->getLHS()->IgnoreParenCasts());
            value && is_device_type(*value->getDecl(), "CPU"))
          return true;
    return false;
  }

  const ParsedUnit& unit_;
  const Locator& locator_;
  const RuleSet& rules_;
  MarkedMatches& matches_;
  llvm::DenseSet<SourceLocation> tested_;
};

}  // namespace

void rewrite_torch_devices(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                           MarkedMatches& matches) {
  if (unit.ast.getTranslationUnitDecl()->lookup(&unit.ast.Idents.get("c10")).empty()) return;
  DeviceRewriter rewriter(unit, rules, matches);
  for (const FunctionDecl* function : index.concrete_functions)
    if (space_of(*function) != Space::kernel && space_of(*function) != Space::device)
      rewriter.rewrite_tests(*function);
  for (const NameUse& use : index.names)
    if (const auto* name = use.node.get<DeclRefExpr>()) rewriter.rewrite_name(*name);
}

}  // namespace kernport

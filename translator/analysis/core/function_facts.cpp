#include "analysis/core/function_facts.h"

#include <clang/AST/ASTLambda.h>

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

bool has_fixed_signature(const FunctionDecl& function) {
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  // An explicit instantiation of a function template leaves no node that could be edited.
  const bool instantiated_by_hand =
      function.getPrimaryTemplate() &&
      isTemplateExplicitInstantiationOrSpecialization(function.getTemplateSpecializationKind()) &&
      function.getTemplateSpecializationKind() != TSK_ExplicitSpecialization;
  return !function.getIdentifier() || (method && method->isVirtual()) || instantiated_by_hand ||
         function.isImplicit();
}

Signature signature_of(const ParsedUnit& unit, const FunctionDecl& function) {
  const Locator& locator = unit.locator;
  Signature signature;
  signature.name = locator.position(function.getLocation());
  signature.has_parameters = function.getNumParams() > 0 || function.isVariadic();
  if (const FunctionTypeLoc type = function.getFunctionTypeLoc())
    signature.open_paren = locator.token(type.getLParenLoc());
  if (signature.open_paren) {
    const Token* next = signature.open_paren.file->token_from(signature.open_paren.end);
    if (!signature.has_parameters && next && !next->is(tok::r_paren))
      signature.lone_void = next->span;
  }
  const SourceRange range = full_range(unit, function);
  signature.whole = locator.span(range);
  for (const Attr* attribute : function.attrs())
    if (isa<CUDAHostAttr, CUDADeviceAttr>(attribute) && !attribute->isImplicit() &&
        !attribute->isInherited())
      (isa<CUDAHostAttr>(attribute) ? signature.host_qualifier : signature.device_qualifier) =
          locator.position(attribute->getLocation());
  if (function.doesThisDeclarationHaveABody() && function.getBody()) {
    signature.has_body = true;
    signature.body = locator.span(function.getBody()->getSourceRange());
  } else if (signature.whole) {
    const Token* next = signature.whole.file->token_from(signature.whole.end);
    signature.whole = next && next->is(tok::semi) ? signature.whole.through(next->span) : Span{};
  }
  return signature;
}

// As in a type, a case label or the initialiser of a constant.
bool is_wanted_as_constant(const ParsedUnit& unit, const Expr& expression) {
  DynTypedNode node = DynTypedNode::create(expression);
  while (node.get<Expr>() && !node.get<ConstantExpr>()) {
    const DynTypedNodeList parents = unit.ast.getParents(node);
    if (parents.empty()) return false;
    node = parents[0];
  }
  if (const auto* variable = node.get<VarDecl>())
    return variable->getType().isConstant(unit.ast) && variable->hasConstantInitialization();
  return node.get<ConstantExpr>() || (!node.get<Stmt>() && !node.get<FunctionDecl>());
}

class GraphBuilder {
 public:
  GraphBuilder(const ParsedUnit& unit, const UnitIndex& index) : unit_(unit), index_(index) {}

  CallGraph build() && {
    for (const FunctionDecl* function : index_.functions) add_declaration(*function);
    for (size_t i = 0; i < reached_.size(); ++i) add_behaviour(*reached_[i]);
    for (const CallExpr* call : index_.calls) add_call(*call);
    for (const NameUse& use : index_.names)
      if (const auto* reference = use.node.get<Expr>(); reference && !called_.contains(reference))
        for (const NamedDecl* target : use.targets)
          if (const FunctionDecl* function = target->getAsFunction();
              function && is_user(*function)) {
            facts(*function).fixed = true;
            const Span name = unit_.locator.position(use.name);
            graph_.references.insert(
                {name, name, false, key(*function), context_of(unit_, use.node)});
          }
    for (const Expr* probe : index_.probes) add_probe(probe);
    for (const NamedDecl* declaration : index_.declarations)
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && is_changing_static_local(*variable))
        if (const auto* owner = dyn_cast<FunctionDecl>(variable->getDeclContext());
            owner && !isLambdaCallOperator(owner))
          facts(*owner).has_static_local = true;
    return std::move(graph_);
  }

 private:
  bool is_user(const FunctionDecl& function) const {
    return unit_.locator.is_user(pattern_of(function).getLocation());
  }

  const std::string& key(const FunctionDecl& function) {
    const auto [entry, is_new] = keys_.try_emplace(&function);
    if (is_new) entry->second = key_of(unit_, function);
    return entry->second;
  }

  FunctionFacts& facts(const FunctionDecl& function) {
    FunctionFacts& found = graph_.functions[key(function)];
    found.name = name_of(&function);
    found.space = std::max(found.space, space_of(function));
    found.fixed |= has_fixed_signature(function) || !is_user(function);
    found.defined |= function.isDefined() || !needs_definition(unit_, function);
    return found;
  }

  void add_declaration(const FunctionDecl& function) {
    if (function.isImplicit()) return;
    FunctionFacts& found = facts(function);
    if (space_of(function) != Space::host && !function.isDependentContext())
      reached_.insert(&function);
    // A friend of a class template is redeclared in a way that keys do not follow.
    if (function.getFriendObjectKind() != Decl::FOK_None && function.isDependentContext())
      graph_.probed_names.insert(found.name);
    if (&pattern_of(function) != &function) return;
    found.c_linkage |= function.isExternC();
    found.visible_to_other_units |=
        function.isExternallyVisible() && !function.isInlined() && !function.isTemplated();
    found.signatures.insert(signature_of(unit_, function));
  }

  void add_behaviour(const FunctionDecl& function) {
    const Behaviour behaviour = behaviour_of(unit_, function);
    FunctionFacts& found = facts(function);
    found.analysed = true;
    found.effects |= behaviour.effects;
    for (const StringRef name : behaviour.dormant_calls) found.dormant_calls.emplace(name);
    for (const FieldDecl* field : behaviour.initialised_fields)
      found.callees.insert(initialisers_key(*field));
    for (const FunctionDecl* callee : behaviour.callees) {
      found.callees.insert(key(*callee));
      reached_.insert(callee);
      // Nothing can be passed at a call that a library makes.
      if (!is_user(function) || function.isImplicit()) facts(*callee).fixed = true;
    }
  }

  void add_call(const CallExpr& call) {
    const Expr* callee = call.getCallee()->IgnoreParenImpCasts();
    called_.insert(callee);
    if (isa<CUDAKernelCallExpr, CXXOperatorCallExpr>(call)) return;
    add_if_constant(call);
    SmallVector<const FunctionDecl*> candidates;
    if (call.getDirectCallee()) candidates.push_back(call.getDirectCallee());
    // A template that is never instantiated must still parse, and only its candidates are known.
    if (const auto* overloads = dyn_cast<OverloadExpr>(callee))
      for (const NamedDecl* candidate : overloads->decls())
        if (const FunctionDecl* function = candidate->getUnderlyingDecl()->getAsFunction())
          if (is_user(*function)) candidates.push_back(function);
    if (candidates.empty()) return;

    const Locator& locator = unit_.locator;
    const Span name =
        locator.span_in(locator.frame(call.getRParenLoc()),
                        {call.getCallee()->getEndLoc(), call.getCallee()->getEndLoc()});
    const Token* open = name ? name.file->token_from(name.end) : nullptr;
    const bool is_written =
        open && open->is(tok::l_paren) && call.getRParenLoc() != call.getCallee()->getEndLoc();
    // A library's function matters only where the same text also calls one of the user's.
    const bool is_shared_text = call.getRParenLoc().isMacroID() || is_in_template(call);
    const bool has_arguments = call.getNumArgs() > 0 && !isa<CXXDefaultArgExpr>(call.getArg(0));
    for (const FunctionDecl* function : candidates) {
      if (!is_user(*function) && !is_shared_text) continue;
      facts(*function).fixed |= !is_written;
      if (!is_written) continue;
      const bool has_text = !open[1].is(tok::r_paren) && (has_arguments || open->directive < 0);
      graph_.calls.insert({open->span, locator.position(call.getRParenLoc()), has_text,
                           key(*function), context_of(unit_, DynTypedNode::create(call))});
    }
  }

  void add_if_constant(const CallExpr& call) {
    const FunctionDecl* callee = call.getDirectCallee();
    if (!callee || !callee->isConstexpr() || !is_user(*callee) || call.isInstantiationDependent() ||
        !is_wanted_as_constant(unit_, call) || !call.isEvaluatable(unit_.ast))
      return;
    if (context_of(unit_, DynTypedNode::create(call)).space != Space::host)
      graph_.constant_calls.emplace(unit_.locator.position(call.getBeginLoc()), key(*callee));
  }

  bool is_in_template(const CallExpr& call) {
    if (dependent_calls_.empty())
      for (const CallExpr* other : index_.calls)
        dependent_calls_.insert(other->isInstantiationDependent() ? other->getRParenLoc()
                                                                  : SourceLocation());
    return dependent_calls_.contains(call.getRParenLoc());
  }

  void add_probe(const Expr* probe) {
    walk(probe, [&](const Stmt& node) {
      if (const auto* member = dyn_cast<CXXDependentScopeMemberExpr>(&node))
        graph_.probed_names.insert(member->getMember().getAsString());
      else if (const auto* scoped = dyn_cast<DependentScopeDeclRefExpr>(&node))
        graph_.probed_names.insert(scoped->getDeclName().getAsString());
      else if (const auto* overloads = dyn_cast<OverloadExpr>(&node))
        graph_.probed_names.insert(overloads->getName().getAsString());
      else if (const auto* call = dyn_cast<CallExpr>(&node); call && call->getDirectCallee())
        facts(*call->getDirectCallee()).fixed = true;
    });
  }

  const ParsedUnit& unit_;
  const UnitIndex& index_;
  CallGraph graph_;
  std::map<const FunctionDecl*, std::string> keys_;
  llvm::SetVector<const FunctionDecl*> reached_;
  llvm::DenseSet<const Expr*> called_;
  llvm::DenseSet<SourceLocation> dependent_calls_;
};

// To a plain C++ unit CUDA's qualifiers are empty macros, so its signatures lack them.
void drop_unqualified_duplicates(std::set<Signature>& signatures) {
  const auto is_qualified = [](const Signature& s) {
    return s.host_qualifier || s.device_qualifier;
  };
  std::erase_if(signatures, [&](const Signature& signature) {
    return !is_qualified(signature) && llvm::any_of(signatures, [&](const Signature& other) {
      return is_qualified(other) && other.name == signature.name &&
             other.open_paren == signature.open_paren;
    });
  });
}

}  // namespace

llvm::SetVector<StringRef> CallGraph::reached_from(StringRef key) const {
  llvm::SetVector<StringRef> reached;
  reached.insert(key);
  for (size_t i = 0; i < reached.size(); ++i)
    if (const auto found = functions.find(reached[i].str()); found != functions.end())
      for (const std::string& callee : found->second.callees) reached.insert(callee);
  return reached;
}

void CallGraph::merge(const CallGraph& other) {
  for (const auto& [key, theirs] : other.functions) {
    FunctionFacts& ours = functions[key];
    ours.name = theirs.name;
    // A plain C++ unit sees every function as a host function.
    ours.space = std::max(ours.space, theirs.space);
    ours.defined |= theirs.defined;
    ours.analysed |= theirs.analysed;
    ours.fixed |= theirs.fixed;
    ours.c_linkage |= theirs.c_linkage;
    ours.has_static_local |= theirs.has_static_local;
    ours.dormant_calls.insert(theirs.dormant_calls.begin(), theirs.dormant_calls.end());
    ours.visible_to_other_units |= theirs.visible_to_other_units;
    ours.effects |= theirs.effects;
    ours.callees.insert(theirs.callees.begin(), theirs.callees.end());
    ours.signatures.insert(theirs.signatures.begin(), theirs.signatures.end());
    drop_unqualified_duplicates(ours.signatures);
  }
  calls.insert(other.calls.begin(), other.calls.end());
  references.insert(other.references.begin(), other.references.end());
  constant_calls.insert(other.constant_calls.begin(), other.constant_calls.end());
  probed_names.insert(other.probed_names.begin(), other.probed_names.end());
}

void CallGraph::forget_behaviour() {
  for (auto& [key, function] : functions) {
    function.effects = Effects::none;
    function.callees.clear();
    function.dormant_calls.clear();
  }
}

CallGraph find_call_graph(const ParsedUnit& unit, const UnitIndex& index) {
  return GraphBuilder(unit, index).build();
}

}  // namespace kernport

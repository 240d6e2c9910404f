// A function that calls through a pointer parameter gains an overload that takes a closure instead.
// Calls that name what they pass go to that, so the analyses and SYCL see what is called.

#include <clang/AST/ASTLambda.h>

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

namespace {

const FunctionDecl* as_written(const FunctionDecl* function) {
  return function ? pattern_of(*function).getCanonicalDecl() : nullptr;
}

// Null unless the function has exactly one, and an overload could not take calls from another.
const ParmVarDecl* callback_of(const FunctionDecl& function) {
  const auto is_callback = [](const ParmVarDecl* one) {
    return one->getType()->isFunctionPointerType();
  };
  const FunctionDecl& written = pattern_of(function);
  const auto* method = dyn_cast<CXXMethodDecl>(&written);
  if (llvm::count_if(function.parameters(), is_callback) != 1 || !written.getIdentifier() ||
      written.param_size() != function.param_size() || (method && method->isVirtual()) ||
      written.isExternC() || written.getTemplateSpecializationKind() != TSK_Undeclared ||
      declares_static_variable(function))
    return nullptr;
  const auto namesakes =
      written.getDeclContext()->getRedeclContext()->lookup(written.getDeclName());
  const ParmVarDecl* callback = *llvm::find_if(function.parameters(), is_callback);
  return namesakes.isSingleResult() &&
                 is_callback(written.getParamDecl(callback->getFunctionScopeIndex())) &&
                 !callback->hasDefaultArg()
             ? callback
             : nullptr;
}

// The lambda or the name of the function that an argument passes, or else null.
const Expr* named_by(const Expr& argument) {
  const Expr* named = argument.IgnoreUnlessSpelledInSource()->IgnoreParens();
  if (const auto* address = dyn_cast<UnaryOperator>(named);
      address && address->getOpcode() == UO_AddrOf)
    named = address->getSubExpr()->IgnoreParens();
  const auto* reference = dyn_cast<DeclRefExpr>(named);
  return isa<LambdaExpr>(named) || (reference && isa<FunctionDecl>(reference->getDecl())) ? named
                                                                                          : nullptr;
}

struct Taker {
  std::vector<const Expr*> calls;           // The parameter, where it is called.
  std::set<const FunctionDecl*> passed_to;  // As written.
  bool has_other_use = false;
};
using Takers = llvm::MapVector<const FunctionDecl*, Taker>;

const Expr* callback_argument(const CallExpr& call) {
  const FunctionDecl* callee = call.getDirectCallee();
  const ParmVarDecl* callback =
      callee && callee->hasBody() ? callback_of(*callee->getDefinition()) : nullptr;
  return callback ? call.getArg(callback->getFunctionScopeIndex()) : nullptr;
}

void add_uses(const FunctionDecl& function, const ParmVarDecl& callback, Taker& taker) {
  int unexplained = 0;
  walk(function.getBody(), [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      unexplained += reference->getDecl() == &callback;
    const auto* call = dyn_cast<CallExpr>(&node);
    if (!call) return;
    const Expr* callee = call->getCallee()->IgnoreParenImpCasts();
    const auto* star = dyn_cast<UnaryOperator>(callee);
    if (variable_of(star && star->getOpcode() == UO_Deref ? star->getSubExpr() : callee) ==
        &callback) {
      taker.calls.push_back(callee);
      --unexplained;
    } else if (const Expr* passed = callback_argument(*call);
               passed && variable_of(passed) == &callback) {
      taker.passed_to.insert(as_written(call->getDirectCallee()));
      --unexplained;
    }
  });
  taker.has_other_use |= unexplained != 0;
}

// The functions that only call their callback, or pass it on to another of them.
Takers find_takers(ArrayRef<const FunctionDecl*> functions) {
  Takers takers;
  for (const FunctionDecl* function : functions)
    if (const ParmVarDecl* callback = callback_of(*function))
      add_uses(*function, *callback, takers[as_written(function)]);
  for (size_t before = 0; std::exchange(before, takers.size()) != takers.size();) {
    const Takers all = takers;
    takers.remove_if([&](const auto& entry) {
      return entry.second.has_other_use || !llvm::all_of(entry.second.passed_to, [&](auto* other) {
               return all.contains(other);
             });
    });
  }
  return takers;
}

}  // namespace

bool Simplifier::overload_for_closure(const FunctionDecl& declaration, unsigned position,
                                      ArrayRef<const Expr*> calls) {
  const ParmVarDecl& callback = *declaration.getParamDecl(position);
  const Span whole = text_to_copy(unit_, declaration);
  const Span parameter = text_of(callback.getSourceRange());
  if (!whole || !parameter || !whole.contains(parameter) || declaration.getFriendObjectKind())
    return false;
  const SourceFile* file = whole.file;
  const bool is_definition = declaration.doesThisDeclarationHaveABody();
  const Span name = callback.getIdentifier() ? text_of(callback.getLocation()) : Span();
  const auto spell = [&](const char* word, const Bindings& parts) {
    return rewriter_.spell({"derive.members", word}, parts);
  };
  for (const Expr* call : is_definition ? calls : ArrayRef<const Expr*>()) {
    if (!name || !text_of(call)) return false;
    const std::string type = Span{file, parameter.begin, name.begin}.text().str() +
                             Span{file, name.end, parameter.end}.text().str();
    replace(text_of(call), spell("callback-call", {{"type", type}, {"name", name.text().str()}}),
            in_copy);
  }

  // The closure's type is the last parameter of the function's own template, which may be new.
  const FunctionTemplateDecl* generic = declaration.getDescribedFunctionTemplate();
  const unsigned outer = declaration.getNumTemplateParameterLists();
  const TemplateParameterList* list = generic     ? generic->getTemplateParameters()
                                      : outer > 0 ? declaration.getTemplateParameterList(outer - 1)
                                                  : nullptr;
  const Span angle = list ? unit_.locator.position(list->getRAngleLoc()) : Span();
  const unsigned head = generic ? angle.begin : list ? angle.end : whole.begin;
  return replace(whole, Text(whole, in_original) + "\n" + Text({file, whole.begin, head}, in_copy) +
                            (generic ? ", class kp_Callback" : " template <class kp_Callback> ") +
                            Text({file, head, parameter.begin}, in_copy) +
                            spell("callback-parameter", {{"name", name_of(&callback).str()}}) +
                            Text({file, parameter.end, whole.end}, in_copy));
}

bool Simplifier::name_callbacks(ArrayRef<const FunctionDecl*> functions) {
  const Takers takers = find_takers(functions);
  llvm::SetVector<const FunctionDecl*> needed;
  for (const FunctionDecl* function : functions)
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
      const Expr* argument = callback_argument(call);
      const Expr* named = argument ? named_by(*argument) : nullptr;
      if (!text_of(named) || !text_of(argument) ||
          !takers.contains(as_written(call.getDirectCallee())))
        return;
      const auto* reference = dyn_cast<DeclRefExpr>(named);
      if (has(reference ? effects_.of(*cast<FunctionDecl>(reference->getDecl()))
                        : effects_.of(named),
              Effects::waits))
        return;
      needed.insert(as_written(call.getDirectCallee()));
      replace(text_of(argument),
              rewriter_.spell({"derive.members", reference ? "callback-function" : "callback"},
                              {{"named", text_of(named)}}));
    });
  for (size_t i = 0; i < needed.size(); ++i) {
    const Taker& taker = takers.find(needed[i])->second;
    const unsigned position = callback_of(*needed[i]->getDefinition())->getFunctionScopeIndex();
    for (const FunctionDecl* declaration : needed[i]->redecls())
      if (!overload_for_closure(*declaration, position, taker.calls)) return false;
    needed.insert_range(taker.passed_to);
  }
  return !needed.empty();
}

}  // namespace kernport

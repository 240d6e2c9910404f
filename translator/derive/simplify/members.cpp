// A member function that waits gains a static copy, which is passed the object's address and takes
// its place in calls. The threads of a block can then each have an object of their own.

#include <clang/AST/ASTLambda.h>

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

namespace {

constexpr const char* self = "kp_self";

using Edits = std::map<std::pair<Span, Side>, Text>;

const CXXMethodDecl* written_method(const FunctionDecl* function) {
  const auto* method = function ? dyn_cast<CXXMethodDecl>(&pattern_of(*function)) : nullptr;
  return method && method->isInstance() && !isLambdaCallOperator(method)
             ? method->getCanonicalDecl()
             : nullptr;
}

std::string static_name(const CXXMethodDecl& method) {
  return "kp_static_" + (method.getIdentifier() ? method.getName().str() : "call");
}

// A closure's address is not taken, so one object can serve a whole block.
bool takes_reference(const CXXMethodDecl& method) {
  return method.isConst() && !method.getIdentifier() && method.getParent()->isLocalClass();
}

class MemberCopier {
 public:
  explicit MemberCopier(const ParsedUnit& unit) : unit_(unit) {}

  Edits edits;

  // Each of these is false if it cannot make its edits.
  bool copy_declarations(const CXXMethodDecl& method) {
    if (method.isVirtual() || method.isVolatile() || method.getRefQualifier() != RQ_None ||
        !(method.getIdentifier() || method.getOverloadedOperator() == OO_Call) ||
        !method.getParent()->getIdentifier() ||
        method.getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
      return false;
    return llvm::all_of(method.redecls(), [&](const FunctionDecl* one) {
      return copy_declaration(cast<CXXMethodDecl>(*one));
    });
  }

  bool name_object(const FunctionDecl& function) {
    const bool is_reference = takes_reference(*written_method(&function));
    return !find_node(function.getBody(), [&](const Stmt* node) {
      const auto* member = dyn_cast<MemberExpr>(node);
      const auto* object =
          dyn_cast<CXXThisExpr>(member ? member->getBase()->IgnoreImpCasts() : node);
      if (!object || object->isImplicit() != (member != nullptr)) return false;
      const Span word = token(node->getBeginLoc());
      edits[{word, in_copy}] = member ? Text(self) + (is_reference ? "." : "->") + word.text().str()
                               : is_reference ? Text("(&") + self + ")"
                                              : self;
      return !word;
    });
  }

  bool redirect(const CallExpr& call, const CXXMethodDecl& method) {
    const auto* member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts());
    const Expr* object = (member ? member->getBase() : call.getArg(0))->IgnoreImpCasts();
    const bool is_pointer = member && member->isArrow(), is_implied = object->isImplicitCXXThis();
    const Span text = unit_.locator.span(object->getSourceRange());
    const Span callee = member ? unit_.locator.span(member->getSourceRange()) : text;
    const Token* open = callee ? callee.file->token_from(callee.end) : nullptr;
    const Span name = member ? token(member->getMemberLoc()) : Span();
    if (!open || !open->is(tok::l_paren) || !text ||
        (member && (!name || !method.getIdentifier())) || !(is_pointer || object->isLValue()) ||
        object->HasSideEffects(unit_.ast))
      return false;
    const char* separator = open[1].is(tok::r_paren) ? "" : ", ";
    if (takes_reference(method)) {
      edits[{text.through(open->span), Side::both}] = "std::decay_t<decltype(" + Text(text) +
                                                      ")>::" + static_name(method) + "(" + text +
                                                      separator;
      return true;
    }
    const std::string opening = member ? "(" : "." + static_name(method) + "(";
    for (const Side side : {Side::both, in_copy}) {
      const Text address = is_implied ? side == in_copy ? self : "this"
                                      : (is_pointer ? "(" : "&(") + Text(text) + ")";
      if (side == Side::both || is_implied)
        edits[{open->span, side}] = opening + address + separator;
      if (member) edits[{name, side}] = static_name(method);
    }
    return true;
  }

 private:
  Span token(SourceLocation location) const {
    return location.isFileID() ? unit_.locator.token(location) : Span();
  }

  bool copy_declaration(const CXXMethodDecl& method) {
    const FunctionTypeLoc type = method.getFunctionTypeLoc();
    const Span whole = text_to_copy(unit_, method);
    if (!type || !whole) return false;
    const Span name = token(method.getLocation()), open = token(type.getLParenLoc()),
               close = token(type.getRParenLoc());
    if (!name || !open || !close) return false;
    const SourceFile* file = whole.file;
    const Token* qualifier = file->token_from(close.end);
    if (method.isConst() && qualifier->name != "const") return false;
    const FunctionTemplateDecl* generic = method.getDescribedFunctionTemplate();
    const unsigned start =
        generic ? unit_.locator.position(generic->getTemplateParameters()->getRAngleLoc()).end
                : whole.begin;
    edits[{whole, Side::both}] =
        Text(whole, in_original) + "\n" + Text({file, whole.begin, start}, in_copy) +
        (method.isOutOfLine() ? " " : " static ") + Text({file, start, name.begin}, in_copy) +
        fmt::format(" {}({}{}{} {}{}", static_name(method), method.isConst() ? "const " : "",
                    method.getParent()->getName(), takes_reference(method) ? "&" : "* const", self,
                    method.param_empty() ? "" : ", ") +
        (method.param_empty() ? Text() : Text(open.between(close), in_copy)) + ")" +
        Text({file, method.isConst() ? qualifier->span.end : close.end, whole.end}, in_copy);
    return true;
  }

  const ParsedUnit& unit_;
};

}  // namespace

void Simplifier::make_members_static(const UnitIndex& index,
                                     ArrayRef<const FunctionDecl*> functions) {
  llvm::SetVector<const CXXMethodDecl*> methods;
  for (const FunctionDecl* function : functions)
    if (const CXXMethodDecl* method = written_method(function);
        method && space_of(*function) != Space::kernel)
      methods.insert(method);
  if (methods.empty()) return;

  // A copy has its own static variables, so it must take every call or none.
  MemberCopier copier(unit_);
  for (const CXXMethodDecl* method : methods)
    if (!copier.copy_declarations(*method) || !copier.name_object(*method)) return;
  for (const FunctionDecl* function : index.concrete_functions)
    if (methods.contains(written_method(function)) && !copier.name_object(*function)) return;
  for (const FunctionDecl* function : index.concrete_functions)
    if (find_node(function->getBody(), [&](const Stmt* node) {
          const auto* call = dyn_cast<CallExpr>(node);
          const CXXMethodDecl* method = call ? written_method(call->getDirectCallee()) : nullptr;
          return methods.contains(method) && !copier.redirect(*call, *method);
        }))
      return;
  for (const auto& [place, text] : copier.edits) replace(place.first, text, place.second);
}

}  // namespace kernport

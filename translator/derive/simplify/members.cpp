// A member function that waits gains a static copy, which is passed the object's address and takes
// its place in calls. The threads of a block can then each have an object of their own.

#include <clang/AST/ASTLambda.h>

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

namespace {

// The text of the original is copied on one side, and that of the static function on the other.
constexpr Side original = Side::host, copy = Side::device;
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

  bool name_object(const Stmt* body) {
    return !find_node(body, [&](const Stmt* node) {
      const auto* member = dyn_cast<MemberExpr>(node);
      const auto* object =
          dyn_cast<CXXThisExpr>(member ? member->getBase()->IgnoreImpCasts() : node);
      if (!object || object->isImplicit() != (member != nullptr)) return false;
      const Span word = token(node->getBeginLoc());
      edits[{word, copy}] = member ? Text(self) + "->" + word.text().str() : self;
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
    const std::string opening = member ? "(" : "." + static_name(method) + "(";
    for (const Side side : {Side::both, copy}) {
      const Text address =
          is_implied ? side == copy ? self : "this" : (is_pointer ? "(" : "&(") + Text(text) + ")";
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
    Span whole = unit_.locator.extent(full_range(unit_, method));
    if (!type || !whole) return false;
    const Span name = token(method.getLocation()), open = token(type.getLParenLoc()),
               close = token(type.getRParenLoc());
    if (!name || !open || !close) return false;
    const SourceFile* file = whole.file;
    if (!method.doesThisDeclarationHaveABody()) {
      const Token* end = file->token_from(whole.end);
      if (!end || !end->is(tok::semi)) return false;
      whole = whole.through(end->span);
    }
    const Token* qualifier = file->token_from(close.end);
    if (method.isConst() && qualifier->name != "const") return false;
    const FunctionTemplateDecl* generic = method.getDescribedFunctionTemplate();
    const unsigned start =
        generic ? unit_.locator.position(generic->getTemplateParameters()->getRAngleLoc()).end
                : whole.begin;
    edits[{whole, Side::both}] =
        Text(whole, original) + "\n" + Text({file, whole.begin, start}, copy) +
        (method.isOutOfLine() ? " " : " static ") + Text({file, start, name.begin}, copy) +
        fmt::format(" {}({}{}* const {}{}", static_name(method), method.isConst() ? "const " : "",
                    method.getParent()->getName(), self, method.param_empty() ? "" : ", ") +
        (method.param_empty() ? Text() : Text(open.between(close), copy)) + ")" +
        Text({file, method.isConst() ? qualifier->span.end : close.end, whole.end}, copy);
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
    if (!copier.copy_declarations(*method) || !copier.name_object(method->getBody())) return;
  for (const FunctionDecl* function : index.concrete_functions)
    if (methods.contains(written_method(function)) && !copier.name_object(function->getBody()))
      return;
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

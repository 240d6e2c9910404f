#include "analysis/core/library_calls.h"

namespace kernport {

using namespace clang;

bool has_property(const Decl* declaration, Property property) {
  static constexpr StringRef names[] = {"kernport.of-thread", "kernport.of-block",
                                        "kernport.block-form", "kernport.stateless",
                                        "kernport.handle"};
  return declaration &&
         llvm::any_of(declaration->specific_attrs<AnnotateAttr>(), [&](const AnnotateAttr* mark) {
           return mark->getAnnotation() == names[static_cast<int>(property)];
         });
}

bool takes_acc(const FunctionDecl* function) {
  return has_property(function, Property::of_thread) || has_property(function, Property::of_block);
}

bool is_handle(QualType type) { return has_property(type->getAsCXXRecordDecl(), Property::handle); }

const CXXFunctionalCastExpr* stateless_object(const CallExpr& call) {
  const auto* member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts());
  return member && has_property(member->getMemberDecl(), Property::stateless)
             ? dyn_cast<CXXFunctionalCastExpr>(member->getBase()->IgnoreImplicit())
             : nullptr;
}

}  // namespace kernport

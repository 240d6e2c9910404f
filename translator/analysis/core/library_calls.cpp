#include "analysis/core/library_calls.h"

namespace kernport {

using namespace clang;

StringRef annotation_of(Property property) {
  static constexpr StringRef names[] = {"kernport.of-thread", "kernport.of-block",
                                        "kernport.block-form", "kernport.stateless",
                                        "kernport.handle"};
  return names[static_cast<int>(property)];
}

bool has_property(const Decl* declaration, Property property) {
  return has_annotation(declaration, annotation_of(property));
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

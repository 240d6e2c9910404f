#include "analysis/core/runtime_libraries.h"

#include "analysis/core/library_calls.h"
#include "analysis/core/runtime_effects.h"

namespace kernport {

using namespace clang;

namespace {

void give_property(const Decl& declaration, Property property) {
  if (!has_property(&declaration, property))
    const_cast<Decl&>(declaration)
        .addAttr(AnnotateAttr::CreateImplicit(declaration.getASTContext(), annotation_of(property),
                                              nullptr, 0));
}

// The name of the class or of the template parameter that the parameter has, or refers to.
StringRef written_type_of(const FunctionDecl& function, size_t index) {
  const FunctionDecl& written = pattern_of(function);
  if (written.param_empty()) return {};
  const QualType type = written.getParamDecl(std::min<size_t>(index, written.param_size() - 1))
                            ->getType()
                            .getNonPackExpansionType()
                            .getNonReferenceType();
  const auto* parameter = type->getAs<TemplateTypeParmType>();
  return parameter ? name_of(parameter->getDecl()) : name_of(type->getAsCXXRecordDecl());
}

// A collective takes either kind of scope, or has an overload for each. One that hands its scope on
// to a group is as that group's.
bool takes_block_too(const FunctionDecl& function) {
  if (written_type_of(function, 0) != "Scope")
    return llvm::any_of(
        function.getDeclContext()->lookup(function.getDeclName()), [](const NamedDecl* other) {
          return other->getAsFunction() && written_type_of(*other->getAsFunction(), 0) == "Block";
        });
  return isa<CXXMethodDecl>(function) || !find_node(function.getBody(), [](const Stmt* node) {
           const auto* call = dyn_cast<CallExpr>(node);
           const auto* method =
               call ? dyn_cast_or_null<CXXMethodDecl>(call->getDirectCallee()) : nullptr;
           return method && method->getIdentifier() && call->getNumArgs() > 0 &&
                  is_acc(call->getArg(0)->getType()) &&
                  !llvm::is_contained({"thread_rank", "size"}, method->getName()) &&
                  !takes_block_too(*method);
         });
}

}  // namespace

void describe_library_function(const ParsedUnit& unit, const FunctionDecl& function) {
  if (!is_runtimes(unit, function) || takes_acc(&function)) return;
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  if (method && is_acc(unit.ast.getCanonicalTagType(method->getParent())) &&
      llvm::is_contained({"thread", "global"}, name_of(method)))
    return give_property(function, Property::of_thread);
  // The barriers and warp operations of the language are the tagged functions outside classes.
  if (function.param_empty() || !is_acc(function.getParamDecl(0)->getType()) ||
      (!method && tag_of(&function) != Tag::none) || !uses_its_acc(function))
    return;
  give_property(function, Property::of_thread);
  if (takes_block_too(function)) give_property(function, Property::block_form);
  if (method && method->isStatic()) give_property(function, Property::stateless);
  for (const auto [index, parameter] : llvm::enumerate(function.parameters()))
    if (const StringRef type = written_type_of(function, index);
        type == "Group" || type == "Operation" ||
        (index < pattern_of(function).param_size() &&
         !pattern_of(function).getParamDecl(index)->getType()->isDependentType()))
      give_property(*parameter, Property::of_block);
}

void describe_library_class(const ParsedUnit& unit, QualType type) {
  const CXXRecordDecl* record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || is_handle(type) || !is_runtimes(unit, *record)) return;
  for (const CXXBaseSpecifier& base : record->bases()) describe_library_class(unit, base.getType());
  if (record->isEmpty() || llvm::any_of(record->bases(), [](const CXXBaseSpecifier& base) {
        return is_handle(base.getType());
      }))
    give_property(*record, Property::handle);
}

}  // namespace kernport

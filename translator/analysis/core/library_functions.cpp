#include "analysis/core/library_functions.h"

#include "analysis/core/effects.h"

namespace kernport {

using namespace clang;

namespace {

// These work on the bytes that their arguments point to.
bool is_c_function(StringRef name) {
  name.consume_front("__builtin_");
  return llvm::is_contained(
      {"memcpy", "memmove", "memset", "memcmp", "memchr", "strlen", "strcmp",        "strncmp",
       "strcpy", "strncpy", "strcat", "strchr", "strstr", "fread",  "fwrite",        "fgets",
       "puts",   "fputs",   "qsort",  "scanf",  "fscanf", "sscanf", "assume_aligned"},
      name);
}

// These have no state but in their arguments.
bool is_algorithm(const FunctionDecl& function) {
  return function.isInStdNamespace() && !isa<CXXMethodDecl>(function) &&
         llvm::is_contained({"accumulate",     "adjacent_difference",
                             "all_of",         "any_of",
                             "binary_search",  "copy",
                             "copy_if",        "copy_n",
                             "count",          "count_if",
                             "distance",       "equal",
                             "exclusive_scan", "fill",
                             "fill_n",         "find",
                             "find_if",        "for_each",
                             "generate",       "generate_n",
                             "inclusive_scan", "inner_product",
                             "iota",           "is_sorted",
                             "lower_bound",    "max_element",
                             "min_element",    "minmax_element",
                             "mismatch",       "next",
                             "none_of",        "nth_element",
                             "partial_sort",   "partial_sum",
                             "reduce",         "reverse",
                             "rotate",         "shuffle",
                             "sort",           "stable_sort",
                             "transform",      "unique",
                             "upper_bound"},
                            name_of(&function));
}

// A functor is given references into the memory, unless it takes values.
bool takes_no_address(const FunctionDecl* function) {
  return function && llvm::none_of(function->parameters(), [](const ParmVarDecl* parameter) {
           return holds_pointer(parameter->getType()) || parameter->getType()->isDependentType();
         });
}

// Whether an algorithm could store an address through this argument, or pass it one.
bool offers_room(QualType type) {
  if (type->isFunctionPointerType() || type->isFunctionType()) {
    const auto* function =
        (type->isFunctionType() ? type : type->getPointeeType())->getAs<FunctionProtoType>();
    return !function || llvm::any_of(function->param_types(), holds_pointer);
  }
  if (type->isPointerType())
    return holds_pointer(type->getPointeeType()) || type->isVoidPointerType();
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record) return false;
  if (record->isLambda()) return !takes_no_address(record->getLambdaCallOperator());
  const StringRef name = name_of(record);
  if (!record->isInStdNamespace() && name != "__normal_iterator") return true;
  return has_part(type, [&](QualType part) {
    return part != type && part->isPointerOrReferenceType() &&
           (part->isVoidPointerType() || holds_pointer(part->getPointeeType()));
  });
}

bool is_number(const TemplateArgument& argument) {
  return argument.getKind() == TemplateArgument::Type && argument.getAsType()->isArithmeticType();
}

}  // namespace

bool is_standard(const FunctionDecl& function) {
  return function.getEnclosingNamespaceContext()->isStdNamespace();
}

bool only_prints(const CallExpr& call) {
  const FunctionDecl& callee = *call.getDirectCallee();
  return llvm::is_contained({"printf", "fprintf", "sprintf", "snprintf"}, name_of(&callee)) ||
         (callee.getOverloadedOperator() == OO_LessLess && is_standard(callee));
}

bool takes_value_alone(const CallExpr& call, const Expr& argument) {
  const FunctionDecl& callee = *call.getDirectCallee();
  if (!is_standard(callee)) return false;
  const auto* method = dyn_cast<CXXMethodDecl>(&callee);
  if (!method || callee.isOverloadedOperator())
    return callee.isOverloadedOperator()
               ? !llvm::is_contained({OO_Call, OO_Equal}, callee.getOverloadedOperator()) ||
                     !holds_pointer(call.getType())
               : is_algorithm(callee) ||
                     llvm::is_contained({"min", "max", "clamp", "swap", "move", "forward", "abs",
                                         "norm", "real", "imag", "conj"},
                                        name_of(&callee));
  // A member of the element itself, or of a container of numbers.
  const auto* container = dyn_cast<ClassTemplateSpecializationDecl>(method->getParent());
  return &argument == call.getCallee() || (container && is_number(container->getTemplateArgs()[0]));
}

bool keeps_only_in_result(const CallExpr& call, const Expr& argument) {
  const FunctionDecl& callee = *call.getDirectCallee();
  if (is_c_function(name_of(&callee)) && (callee.isExternC() || callee.getBuiltinID() != 0))
    return true;
  const bool is_pointer = argument.getType()->isPointerType();
  return is_algorithm(callee) && llvm::none_of(call.arguments(), [&](const Expr* other) {
           return (other != &argument || is_pointer) && offers_room(other->getType());
         });
}

}  // namespace kernport

// Lets a kernel with lambdas among its arguments have a vector form. The text must give each a
// name, and list its captures, whose order is otherwise each compiler's own choice.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

struct TemplateParameter {
  std::string name;
  bool is_type, is_pack;

  bool operator==(const TemplateParameter&) const = default;
};

struct LambdaEdit {
  unsigned start, captures_end;            // Offsets in the text.
  std::vector<TemplateParameter> context;  // Those of the templates that it is in.
  std::string captures;                    // The items to add to its list.

  bool operator==(const LambdaEdit&) const = default;
};

// The type of a kernel with its arguments, as the end of the unit can spell it.
struct ClosureName {
  std::string type;                  // Empty if it cannot. Its lambdas are the `lambda_parameter`s.
  std::vector<std::string> lambdas;  // The name of each of those.
};

inline std::string lambda_parameter(size_t number) { return "kp_lambda_" + std::to_string(number); }

class Lambdas {
 public:
  explicit Lambdas(const clang::ASTContext& ast) : ast_(ast) {}

  // For an instantiation of the runtime's operator that names a lambda.
  void add_naming(const clang::FunctionDecl& function);
  ClosureName name(clang::QualType closure) const;
  // The functions in which its lambdas are written.
  llvm::SmallVector<const clang::Decl*> functions_round(clang::QualType closure) const;
  std::vector<LambdaEdit> edits_for(llvm::ArrayRef<clang::QualType> closures) const;

 private:
  const clang::ASTContext& ast_;
  llvm::DenseMap<const clang::CXXRecordDecl*, clang::QualType> names_;
};

}  // namespace kernport

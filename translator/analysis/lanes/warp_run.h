// Runs one warp of a kernel on sample values, a statement at a time for all its lanes.
#pragma once

#include "analysis/lanes/warp_memory.h"

namespace kernport {

class WarpRun {
 public:
  struct Setting {
    std::array<unsigned, 3> block_size;
    unsigned warp;
    int64_t least_argument;
  };

  WarpRun(const ParsedUnit& unit, EffectCache& effects, Setting setting, Exchanges& found);

  void run(const clang::FunctionDecl& kernel);
  bool has_met_shared_data() const { return memory_.has_met_shared_data(); }
  // The arms that no lane of this warp can enter, and those that some did.
  llvm::DenseSet<const clang::Stmt*> passed_by, entered;

 private:
  using Kind = WarpMemory::Kind;
  // The lanes that have left a statement by each kind of jump.
  struct Leavers {
    LaneMask broken = 0, continued = 0, returned = 0;
  };

  // warp_statements.cpp
  void execute(const clang::Stmt* statement);
  void declare(const clang::VarDecl& variable);
  void initialise(const Sample& address, clang::QualType type, const clang::Expr* value);
  LaneMask lanes_where(const Sample& condition) const;
  void branch(const clang::IfStmt& statement);
  void choose(const clang::SwitchStmt& statement);
  void loop(const clang::Stmt& statement);
  void try_out(const clang::Stmt* arm);

  // warp_expressions.cpp
  Sample evaluate(const clang::Expr* expression);
  Sample evaluate_parts(const clang::Expr& expression);
  Sample address_of(const clang::ValueDecl& declaration, const clang::Expr& use);
  Sample convert(const clang::CastExpr& conversion);
  Sample unary(const clang::UnaryOperator& operation);
  Sample binary(const clang::BinaryOperator& operation);
  Sample compute(clang::BinaryOperatorKind kind, Sample lhs, Sample rhs, clang::QualType lhs_type,
                 clang::QualType rhs_type, clang::QualType type) const;
  Sample under(LaneMask lanes, const clang::Expr* expression);
  Sample member(const clang::MemberExpr& access);
  Sample load(const Sample& address, const clang::Expr& user, clang::QualType type);
  Sample field_of(Sample object, const clang::FieldDecl& field) const;

  // warp_calls.cpp
  Sample call(const clang::CallExpr& call);
  std::optional<Sample> call_library(const clang::CallExpr& call, llvm::ArrayRef<Sample> arguments);
  Sample construct(const Sample& address, const clang::CXXConstructExpr& construction);
  Sample enter(const clang::FunctionDecl& function, const clang::Expr& call, const Sample& object,
               llvm::ArrayRef<Sample> arguments);
  Sample builtin_variable(llvm::StringRef name, const void* key);

  const ParsedUnit& unit_;
  EffectCache& effects_;
  const Setting setting_;
  CallPath calls_;  // The last is the running function, with no expression.
  WarpMemory memory_;
  LaneMask active_ = 0;
  Leavers leavers_;
  Sample this_, result_;
  unsigned steps_ = 0;
  unsigned varying_reads_ = 0;  // How many loads so far gave the lanes different values.
};

}  // namespace kernport

// The first half of planning block form, which the files named below share out by job.
#pragma once

#include "analysis/block_plan.h"
#include "analysis/block_tuning.h"

namespace kernport {

class Cutter {
 public:
  // Where a list of statements stands.
  struct Place {
    bool is_tail = false;       // The function ends with it.
    bool is_top = false;        // Every thread that is left runs it, at most once.
    bool is_loop_body = false;  // Of a uniform loop.
    bool is_partial = false;    // Only some threads run it.
  };

  Cutter(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
         std::vector<const clang::VarDecl*>& demoted);

  llvm::Error cut_body(const clang::Stmt& body, Place place, std::vector<Step>& steps,
                       Span* closing = nullptr);

 private:
  using Kind = Step::Kind;

  // block_steps.cpp
  llvm::Error no(const clang::Stmt* where, std::string reason) const;
  void gain(const char* benefit);
  Value value(const Item& item) const;
  bool names_unseen_variable(Span text) const;
  bool holds_unseen_code(const Item& item) const;
  static Jumps jumps(const Item& item);
  std::vector<const clang::VarDecl*> uniform_writes(llvm::ArrayRef<const clang::Stmt*> roots) const;
  void demote_writes(llvm::ArrayRef<const clang::Stmt*> roots);
  static bool mentions(const Step& region, llvm::StringRef name);
  void add_once(const Item& item, Value found, std::vector<Step>& steps);
  void add_to_region(const Item& item, std::vector<Step>& steps,
                     std::vector<const clang::Expr*> collectives = {});
  llvm::Error cut_simple(const Item& item, std::vector<Step>& steps);
  void demote_leaf(const Item& item);
  bool can_be_last_region(llvm::ArrayRef<Item> rest, Place place) const;
  bool can_shed_threads(const Item& item, Place place) const;
  void add_last_region(llvm::ArrayRef<Item> items, std::vector<Step>& steps);
  llvm::Error cut(llvm::ArrayRef<Item> items, Place list, std::vector<Step>& steps);
  bool try_optional_cut(const Item& item, Place place, std::vector<Step>& steps);
  bool try_faster_region(const Item& item, std::vector<Step>& steps);

  // block_collectives.cpp
  bool is_collective(const clang::Stmt* node) const;
  bool waits(const clang::Stmt* node) const;
  bool waits(const Item& item) const;
  Operand operand(const clang::Expr& expression, bool may_be_variable = true);
  bool may_change_during(const clang::CallExpr& call, const clang::Expr& argument) const;
  llvm::Error plan_twin(const clang::CallExpr& call, Collective& collective);
  llvm::Error plan_library_call(const clang::CallExpr& call, Collective& collective);
  llvm::Error plan_collective(const clang::Expr& expression);
  bool may_disturb(const clang::Stmt* later, const clang::Stmt* earlier) const;
  llvm::Error take_collectives(const clang::Stmt* node, std::vector<const clang::Expr*>& found);
  const clang::ConditionalOperator* as_choice_of_barriers(const clang::Expr* expression) const;
  llvm::Error keep_in_place(const clang::Stmt* node);

  // block_control.cpp
  bool discards_branch(const clang::Stmt* node) const;
  llvm::Error check_header(const clang::Stmt& statement, clang::SourceLocation close) const;
  static const clang::Stmt* final_jump(const clang::IfStmt& branch);
  llvm::Error cut_if(const clang::IfStmt& branch, Step& step, Place place);
  llvm::Error cut_header_part(const clang::Stmt* part, std::vector<Step>& steps);
  static bool hides_name_in(const clang::Stmt& body, const clang::Stmt* code);
  llvm::Error cut_loop(const clang::Stmt& loop, Step& step, Place place);
  llvm::Error cut_switch(const clang::SwitchStmt& choice, Step& step, Place place);
  llvm::Error cut_label(const Item& item, const clang::SwitchCase& label, Place place,
                        std::vector<Step>& steps);
  llvm::Error cut_jump(const Item& item, Place place, std::vector<Step>& steps);
  llvm::Error cut_structure(const Item& item, Place place, std::vector<Step>& steps);

  BlockPlanner& planner_;
  const ParsedUnit& unit_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  Tuning tuning_;
  BlockPlan& plan_;
  std::vector<const clang::VarDecl*>& demoted_;
  llvm::DenseSet<const clang::Stmt*> lockstep_values_;
};

}  // namespace kernport

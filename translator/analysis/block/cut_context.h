// What the classes that cut one function into steps share, and the questions that they all ask.
#pragma once

#include "analysis/block/plan.h"

namespace kernport {

// Where a list of statements stands.
struct ListPlace {
  bool is_tail = false;       // The function ends with it.
  bool is_top = false;        // Every thread that is left runs it, at most once.
  bool is_loop_body = false;  // Of a uniform loop.
  bool is_partial = false;    // Only some threads run it.
};

constexpr Effects synchronises = Effects::barrier | Effects::warp | Effects::lockstep;

// Copies refer to the same plan.
class CutContext {
 public:
  CutContext(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
             std::vector<const clang::VarDecl*>& demoted);

 protected:
  using Kind = Step::Kind;

  llvm::Error refusal(const clang::Stmt* where, std::string reason) const;
  // Records why block form is worth having, unless a reason is known.
  void note_benefit(const char* benefit);

  // A twin is given the twins of its callbacks, whether they wait or not.
  bool calls_callback(const clang::Stmt* node) const;
  bool is_collective(const clang::Stmt* node) const;
  bool waits(const clang::Stmt* node) const;
  bool waits(const Item& item) const;
  bool names_unseen_variable(Span text) const;
  bool discards_branch(const clang::Stmt* node) const;
  std::vector<const clang::VarDecl*> uniform_writes(llvm::ArrayRef<const clang::Stmt*> roots) const;
  void demote_writes(llvm::ArrayRef<const clang::Stmt*> roots);

  BlockPlanner& planner_;
  const ParsedUnit& unit_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  BlockPlan& plan_;
  std::vector<const clang::VarDecl*>& demoted_;  // Variables that cannot be uniform after all.
  llvm::DenseSet<const clang::Stmt*> lockstep_values_;
};

}  // namespace kernport

// Takes apart the branches, loops and jumps that stay outside the regions.
#pragma once

#include "analysis/block/collectives.h"

namespace kernport {

class ListCutter;

// The jump that ends `if (condition) { ...; return; }`, or the same with `continue`; otherwise
// null.
const clang::Stmt* final_jump(const clang::IfStmt& branch);

class ControlCutter : CutContext {
 public:
  // The statements inside go back to `lists`.
  ControlCutter(const CutContext& context, CollectivePlanner& collectives, ListCutter& lists)
      : CutContext(context), collectives_(collectives), lists_(lists) {}

  llvm::Error cut_structure(const Item& item, ListPlace place, std::vector<Step>& steps);

 private:
  llvm::Error check_header(const clang::Stmt& statement, clang::SourceLocation close) const;
  llvm::Error cut_if(const clang::IfStmt& branch, Step& step, ListPlace place);
  llvm::Error cut_header_part(const clang::Stmt* part, std::vector<Step>& steps);
  llvm::Error cut_loop(const clang::Stmt& loop, Step& step, ListPlace place);
  llvm::Error cut_switch(const clang::SwitchStmt& choice, Step& step, ListPlace place);
  llvm::Error cut_label(const Item& item, const clang::SwitchCase& label, ListPlace place,
                        std::vector<Step>& steps);
  llvm::Error cut_jump(const Item& item, ListPlace place, std::vector<Step>& steps);

  CollectivePlanner& collectives_;
  ListCutter& lists_;
};

}  // namespace kernport

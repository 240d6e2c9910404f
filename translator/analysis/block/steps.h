// Cuts a list of statements into regions, and statements that run once for the block.
#pragma once

#include "analysis/block/control.h"
#include "analysis/block/tuning.h"

namespace kernport {

class ListCutter : CutContext {
 public:
  explicit ListCutter(const CutContext& context)
      : CutContext(context),
        tuning_(planner_, uniformity_, locals_, *plan_.function),
        collectives_(context),
        control_(context, collectives_, *this) {}

  llvm::Error cut(llvm::ArrayRef<Item> items, ListPlace list, std::vector<Step>& steps);
  // `closing` is set to the comments after the last statement.
  llvm::Error cut_body(const clang::Stmt& body, ListPlace place, std::vector<Step>& steps,
                       Span* closing = nullptr);

 private:
  Value value(const Item& item) const;
  bool holds_unseen_code(const Item& item) const;
  void add_to_region(const Item& item, std::vector<Step>& steps,
                     std::vector<const clang::Expr*> collectives = {});
  llvm::Error cut_simple(const Item& item, std::vector<Step>& steps);
  void demote_leaf(const Item& item);
  bool can_be_last_region(llvm::ArrayRef<Item> rest, ListPlace place) const;
  bool can_shed_threads(const Item& item, ListPlace place) const;
  void add_last_region(llvm::ArrayRef<Item> items, std::vector<Step>& steps);
  bool try_optional_cut(const Item& item, ListPlace place, std::vector<Step>& steps);
  bool try_faster_region(const Item& item, std::vector<Step>& steps);

  Tuning tuning_;
  CollectivePlanner collectives_;
  ControlCutter control_;
};

}  // namespace kernport

// What becomes of a free or a destroy once an object owns the resource.
#pragma once

#include "analysis/ownership/holders.h"

namespace kernport {

struct Release {
  enum class Action {
    vanish,   // The end of the scope does all that it did.
    wait,     // The end of the scope frees, but what comes before that needs the device idle.
    release,  // It stays where it is.
  };
  const Mention* mention;
  Action action = Action::release;
  Span call, holder;  // `call` is empty if it is in a macro's body.
  // The statement that does nothing but release and check the status; that with its test for null
  // and its clearing; and that with its loop over an array. Empty if there is none.
  Span checked, single, whole;
  const clang::Stmt* statement = nullptr;  // The node of `whole`.
  const clang::Expr* null_test = nullptr;  // The holder, in that test.
  bool status_is_used = true;
};

// Finds the text. The action is `release` until the release is planned.
Release describe_release(const Mention& mention);

class ReleasePlanner {
 public:
  // With `has_free_queues`, a blocking copy may leave work running in other streams.
  ReleasePlanner(HostEffects& effects, bool has_free_queues)
      : effects_(effects), has_free_queues_(has_free_queues) {}

  // The owner is declared by `start` and destroyed at the end of `scope`; `start` is null for a
  // member, whose scope is its destructor's body. Call in the order of the text.
  void plan(Release& release, const clang::CompoundStmt& scope, const clang::Stmt* start);

  // Whether the device is known to be idle after the first `count` statements of the block, and if
  // `was_checked`, to have reported its errors.
  bool is_idle(const HostFunction& function, const clang::CompoundStmt& block, size_t count,
               bool was_checked);

 private:
  HostEffects& effects_;
  bool has_free_queues_;
  std::map<const clang::Stmt*, bool> waits_;  // The releases that wait, and whether they check.
};

}  // namespace kernport

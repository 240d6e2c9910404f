// Where the value of a pointer or handle can get to, through variables, calls and kernels.
#pragma once

#include <set>

#include "analysis/core/host_calls.h"
#include "analysis/core/host_function.h"

namespace kernport {

enum class Reach {
  contained,  // Nothing but local variables holds the value once the statement is over.
  device,     // Device memory may hold it.
  host,       // Any code may hold it.
  released,   // It is released through another name.
};

struct Escape {
  Reach reach = Reach::contained;
  std::set<const clang::VarDecl*> aliases;  // The function's own variables that may hold it.
  bool is_held_over_creation = false;       // A callee that has it may make a resource.
};

class Escapes {
 public:
  // With `records_work`, launches and copies may be kept in a graph that runs later.
  Escapes(HostFunctions& functions, HostEffects& effects, bool records_work)
      : functions_(functions), effects_(effects), records_work_(records_work) {}

  // The expression is the pointer, or an object that holds it.
  Escape of(const HostFunction& function, const clang::Expr& expression);

 private:
  // How an expression is related to the memory.
  enum class Link {
    pointer,
    pointee,  // An object inside the memory, whose value is of no concern.
    holder,   // Something from which the pointer can be got.
  };
  struct Summary {
    Reach reach = Reach::contained;
    std::optional<Link> result;
  };
  class Tracker;

  // A null parameter stands for `this`.
  Summary of_parameter(const clang::FunctionDecl& definition, const clang::ParmVarDecl* parameter,
                       Link link);

  HostFunctions& functions_;
  HostEffects& effects_;
  bool records_work_;
  std::map<std::tuple<const clang::FunctionDecl*, const clang::ParmVarDecl*, Link>, Summary> known_;
};

}  // namespace kernport

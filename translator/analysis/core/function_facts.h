// What one unit shows of each function and call, in terms that outlive the AST.
#pragma once

#include <llvm/ADT/BitmaskEnum.h>
#include <llvm/ADT/SetVector.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "analysis/core/context.h"

namespace kernport {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

struct ParsedUnit;
struct UnitIndex;

enum class Effects : unsigned {
  none = 0,
  barrier = 1,
  warp = 2,
  spin = 4,      // Waits in a loop for another thread.
  lockstep = 8,  // Relies on a warp's volatile stores happening together.
  opaque = 16,   // Calls code that cannot be seen, which may do anything.
  atomic = 32,
  fence = 64,
  volatile_access = 128,
  external = 256,  // Prints, allocates, traps or reads a clock.
  local_in_memory = 512,
  ambient = 1024,  // Reads its thread's indices with no parameter to bring them.
  dormant = 2048,  // Under other flags it may do any of the above but wait.
  waits = barrier | warp | spin | lockstep | opaque,
  LLVM_MARK_AS_BITMASK_ENUM(dormant)
};

inline bool has(Effects effects, Effects wanted) { return (effects & wanted) != Effects::none; }

// The text of one declaration. A span is empty where a macro hides that part.
struct Signature {
  Span name, open_paren;
  Span lone_void;  // As in f(void).
  bool has_parameters = false, has_body = false;
  Span whole;  // With its semicolon or body.
  Span body;
  Span host_qualifier, device_qualifier;  // The words, or the macros that hold them.

  auto operator<=>(const Signature&) const = default;
};

struct FunctionFacts {
  std::string name;
  Space space = Space::host;
  bool defined = false;
  bool analysed = false;  // False for a template that nothing instantiates.
  // No parameter can be added: an operator, a function whose address is taken, and the like.
  bool fixed = false;
  bool c_linkage = false, visible_to_other_units = false;
  bool has_static_local = false;  // One that can change.
  Effects effects = Effects::none;
  std::set<std::string> callees;
  std::set<std::string> dormant_calls;  // The names of what it may call under other flags.
  std::set<Signature> signatures;
};

struct CallSite {
  Span open_paren;
  Span position;
  bool has_arguments;
  std::string callee;
  Context caller;

  auto operator<=>(const CallSite&) const = default;
};

struct CallGraph {
  std::map<std::string, FunctionFacts> functions;  // By key.
  std::set<CallSite> calls;
  std::set<CallSite> references;  // Uses of an address, with the name in the parenthesis's place.
  // Where device code calls a function, by its key, for a value that the compiler works out.
  std::set<std::pair<Span, std::string>> constant_calls;
  std::set<std::string> probed_names;  // Called by name inside decltype or noexcept.

  // The keys of a function and of all that it calls, the nearest first.
  llvm::SetVector<llvm::StringRef> reached_from(llvm::StringRef key) const;
  void merge(const CallGraph& other);
  // Keeps the declarations and call sites, and forgets what the bodies do.
  void forget_behaviour();
};

CallGraph find_call_graph(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport

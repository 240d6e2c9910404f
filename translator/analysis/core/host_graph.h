// Which host functions a unit defines and calls. Unlike the call graph, it tells the instantiations
// and specialisations of a template apart.
#pragma once

#include <map>
#include <set>
#include <string>

#include "project/source.h"

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

struct HostGraph {
  struct Function {
    std::string name;
    bool is_defined = false;
    bool is_inline = false;       // Any unit that calls it defines it.
    std::set<Span> declarations;  // Empty if it has no text of its own, or nothing may remove it.
  };
  struct Call {
    std::string caller, callee;
    Span position;
    // The statements that cannot end without making the call; empty if there are none.
    Span certain;
    bool is_whole_body;

    auto operator<=>(const Call&) const = default;
  };

  std::map<std::string, Function> functions;  // By their full names.
  std::set<Call> calls;
  std::set<std::string> called_keys;  // Those of the call graph, for the same calls.
  std::set<std::string> keys_in_cxx;  // Of the functions that C++ units define or instantiate.

  void merge(const HostGraph& other);
};

HostGraph find_host_graph(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport

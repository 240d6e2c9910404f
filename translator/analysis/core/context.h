// Where in a program an expression stands, in terms that outlive the AST.
#pragma once

#include <string>
#include <vector>

#include "project/source.h"

namespace kernport {

enum class Space { host, device, host_device, kernel };

struct Context {
  std::string function;  // Its key; empty outside any function.
  Space space = Space::host;
  // False in a default argument or a member initialiser, where no parameter or local is in reach.
  bool in_body = false;
  // The `[` of each lambda between the expression and the function that captures nothing by itself.
  std::vector<Span> closed_lambdas;

  auto operator<=>(const Context&) const = default;
};

}  // namespace kernport

// Makes the conversions of device code from floating point to integers saturate.
#pragma once

#include "derive/sides.h"

namespace kernport {

class Conversions {
 public:
  Conversions(const ParsedUnit& unit, Rewriter& rewriter) : unit_(unit), rewriter_(rewriter) {}

  void read(const clang::FunctionDecl& function, const LocalVariables& locals);
  void add_edits() const;

 private:
  // A value, with all that the instantiations of its function make of it.
  struct Site {
    Text side;
    std::set<std::string> types;  // An empty one where it stays in floating point.
    Text written_type;            // What names each of them, if anything does.
  };

  Text written_type(const clang::FunctionDecl& function, const LocalVariables& locals,
                    const clang::Expr& conversion) const;

  const ParsedUnit& unit_;
  Rewriter& rewriter_;
  std::map<Span, Site> sites_;
};

}  // namespace kernport

// Spells a function's body: the order of its steps, and the branches and loops round them.
#pragma once

#include "derive/regions.h"

namespace kernport {

class BodySpeller : SpellingContext {
 public:
  // `result_type` is that of one thread, for a function that returns a value.
  explicit BodySpeller(const SpellingContext& context, Text result_type = {})
      : SpellingContext(context),
        expressions_(context),
        statements_(context, expressions_),
        regions_(context, expressions_, statements_),
        result_type_(std::move(result_type)) {}

  // It is of no use if the state then holds a failure.
  Text body();

 private:
  void check_dormant_code(const Text& text);
  Text control(const Step& step);
  Text on_part(llvm::StringRef keyword, llvm::StringRef test, const Text& condition,
               llvm::ArrayRef<Step> inner, Span closing);
  void add_branch(const Step& step, Lines& lines);
  void add_flagged_loop(const Step& step, Lines& lines);
  void add_loop(const Step& step, Lines& lines);
  Text round(const Step& step);
  void add_steps(llvm::ArrayRef<Step> list, Lines& lines);
  Text steps(llvm::ArrayRef<Step> list, Span closing, Lines lines = {});

  ExpressionSpeller expressions_;
  StatementSpeller statements_;
  RegionSpeller regions_;
  Text result_type_;
};

}  // namespace kernport

// Spells regions and element loops, with their guards and prefetch hints.
#pragma once

#include "derive/statements.h"

namespace kernport {

class RegionSpeller : SpellingContext {
 public:
  RegionSpeller(const SpellingContext& context, ExpressionSpeller& expressions,
                StatementSpeller& statements)
      : SpellingContext(context), expressions_(expressions), statements_(statements) {}

  void add_region(const Step& step, Lines& lines);
  Text elements(const Step& step);

 private:
  Text address(const Stream& stream, const Text& index = {}, const clang::VarDecl* own = nullptr);
  Text guard(const ThreadGuard& guard);
  bool picks_first_thread(const ThreadGuard& guard) const;
  Text rest_of_guard(const ThreadGuard& guard, const Item& item);
  Text governed(clang::SourceLocation close, const Item& item);

  ExpressionSpeller& expressions_;
  StatementSpeller& statements_;
};

}  // namespace kernport

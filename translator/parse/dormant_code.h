// The text that one parse did not see, and that other flags can make part of the program: inactive
// #if arms, and the other definitions of the macros that it used. An optional rewrite must be right
// with any of it.
#pragma once

#include <llvm/ADT/StringSet.h>

#include "parse/preprocessor_record.h"

namespace kernport {

struct Dormant {
  // What the text can be, from the most harmless on. An arm is always `code`.
  enum class Kind {
    constant,  // Another number or string.
    words,     // Other names, qualifiers or pragmas, or the macro's argument as it is.
    operand,   // Another expression, which no operator beside it can take apart.
    code,
  };
  Span place;  // The arm's lines, or the use of the macro with its arguments.
  Kind kind;
  bool is_macro;
  bool is_for_other_gpus = false;  // Only the architecture or the toolkit keeps it out.
  // Of the arm or of the other definitions, with those of the macros that they name.
  std::vector<const Token*> tokens;

  // Whether a return, goto, break or continue may leave it.
  bool may_jump() const;
};

class DormantCode {
 public:
  explicit DormantCode(const PreprocessorRecord& record);

  // Those that start in the text, in order.
  llvm::ArrayRef<Dormant> in(Span text) const;
  bool any(Span text, Dormant::Kind least) const;
  // Whether the token is in the use of a macro that can be of at least that kind.
  bool holds(Span token, Dormant::Kind least) const;
  // Whether an inactive arm names it, and so may declare it otherwise.
  bool may_declare(llvm::StringRef name) const { return names_.contains(name); }
  // Under any flags.
  bool is_macro(llvm::StringRef name) const { return macros_.contains(name); }
  const InactiveDefinitions& definitions() const { return inactive_definitions_; }

 private:
  std::vector<Dormant> all_;
  std::vector<unsigned> furthest_ends_;  // Of the macro uses in the file, up to each of `all_`.
  llvm::StringSet<> names_, macros_;
  InactiveDefinitions inactive_definitions_;
};

// The name, parameters and replacement of a #define.
struct MacroText {
  explicit MacroText(const Directive& definition);

  llvm::StringRef name;
  llvm::ArrayRef<Token> parameters, body;  // The parameters keep their commas.

  bool has_parameter(llvm::StringRef word) const;
};

inline bool is_definition(const Directive& directive) {
  return directive.name == "define" && !directive.operands.empty();
}
bool is_if_zero(const Arm& arm);
// Whether the chain asks only if the macro is defined.
bool tests_only_definition(const Conditional& conditional, llvm::StringRef macro);
// Whether no flags can bring the arm into this pass's code.
bool is_dead(const Conditional& conditional, const Arm& arm, const PreprocessorRecord& record);

}  // namespace kernport

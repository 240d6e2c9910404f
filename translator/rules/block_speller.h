// Spells one function's block plan. The files named below share the work out by job.
#pragma once

#include "rules/block_form.h"
#include "rules/block_names.h"

namespace kernport {

// Lines, each of which starts with a break.
class Lines {
 public:
  void add(const Text& line) {
    if (line.empty()) return;
    if (std::exchange(wants_gap_, false) && !text_.empty()) text_ += line_break();
    text_ += line_break() + line;
  }
  void leave_gap() { wants_gap_ = true; }
  bool empty() const { return text_.empty(); }

  // In braces. The source has this level of indentation already, unless the braces are a lambda's.
  Text braced(bool is_new_level = false) const {
    Text inner = text_;
    for (Piece& piece : inner.pieces)
      piece.depth += piece.kind == Piece::Kind::line_break ||
                     (is_new_level && piece.kind == Piece::Kind::copy);
    return "{" + inner + line_break() + "}";
  }

 private:
  static Text line_break() { return expand("\n", {}); }

  Text text_;
  bool wants_gap_ = false;
};

class Speller {
 public:
  Speller(const ParsedUnit& unit, const BlockPlan& plan, const Rewriter& rewriter, BlockForm& form,
          std::set<const BlockPlan*>& twins)
      : unit_(unit),
        plan_(plan),
        rewriter_(rewriter),
        variables_(unit, plan, rewriter),
        form_(form),
        twins_(twins),
        block_(rewriter.spell({region_rule, "block"})) {}

  Text body();

  std::optional<Diagnostic> failure;

 private:
  using Kind = Step::Kind;
  static constexpr llvm::StringRef region_rule = "block.regions",
                                   variables_rule = "block.variables",
                                   collectives_rule = "block.collectives",
                                   branches_rule = "block.branches", twins_rule = "block.twins",
                                   prefetch_rule = "block.prefetch";

  // block_form.cpp
  Text spell(llvm::StringRef rule, llvm::StringRef name, Bindings bindings = {}) const;
  Span span_of(const clang::Stmt& node);
  Span exact_span(const clang::Expr& part);
  void fail(const clang::Stmt& where, const std::string& reason, bool macro_hides = false);
  void check_dormant_code(const Text& text);
  Text code(Span span, Side side, const clang::Expr* except = nullptr);
  static void add_lead(const Item& item, Lines& lines, bool with_directives = true);
  static Span bare_comment(Span trail);
  Text statement(const Item& item, Side side, bool is_whole);
  size_t whole_statement(llvm::ArrayRef<const Item*> items) const;
  size_t add_statement(llvm::ArrayRef<const Item*> items, Side side, Lines& lines);

  // block_regions.cpp
  Text options(const Closure& closure, const Text& guard = {}) const;
  Text parameters(const Closure& closure, const Text& index = {}) const;
  bool is_moved(const Item& item) const;
  static void gather_element_loops(const Step& step, std::vector<const ElementLoop*>& loops);
  void note_replaced_variables();
  Text named_index(const clang::Expr& expression, const Text& type) const;
  Text formula(const clang::Expr& expression, Span rest, const clang::VarDecl* own = nullptr);
  llvm::StringRef derived_kind(const Carried& carried) const;
  Text derived(const Declarator& declarator);
  Text address(const Stream& stream, const Text& index = {}, const clang::VarDecl* own = nullptr);
  Text initialisation(const Declarator& declarator);
  Text guard(const ThreadGuard& guard);
  bool picks_first_thread(const ThreadGuard& guard) const;
  Text rest_of_guard(const ThreadGuard& guard, const Item& item);
  Text governed(clang::SourceLocation close, const Item& item);
  bool starts_as_number(const Item& item) const;
  bool only_sets_numbers(const Step& step) const;
  void add_moved(const Item& item, bool sets_numbers, Lines& before, Lines& inner);
  void add_region(const Step& step, Lines& lines);
  Text elements(const Step& step);

  // block_calls.cpp
  Text operand(const Operand& operand, Text type = {}, const Text& layout = {},
               const clang::Expr* except = nullptr);
  Text test_of(const Operand& test);
  Text twin_argument(const Operand& passed, const clang::ParmVarDecl& parameter, Shape shape);
  void add_twin(const BlockPlan& twin, const clang::Stmt& call);
  Text call(const Collective& collective);
  void run_collectives(const Step& step, Lines& lines);

  // block_branches.cpp
  Text control(const Step& step);
  Text on_part(llvm::StringRef keyword, llvm::StringRef test, const Text& condition,
               llvm::ArrayRef<Step> inner, Span closing);
  void go_on_with(llvm::StringRef test, const Text& condition, const Text& jump, Lines& lines);
  void add_branch(const Step& step, Lines& lines);
  void add_flagged_loop(const Step& step, Lines& lines);
  void add_loop(const Step& step, Lines& lines);
  Text round(const Step& step);
  void add_steps(llvm::ArrayRef<Step> list, Lines& lines);
  Text steps(llvm::ArrayRef<Step> list, Span closing, Lines lines = {});

  const ParsedUnit& unit_;
  const BlockPlan& plan_;
  const Rewriter& rewriter_;
  BlockVariables variables_;
  BlockForm& form_;
  std::set<const BlockPlan*>& twins_;  // Those that the form has already.
  // By where they start, and then the longest first.
  std::map<std::pair<unsigned, unsigned>, std::vector<const Collective*>> collectives_;
  Text block_;  // The threads that the current step runs on.
  Text result_type_;
  std::map<const clang::Expr*, Text> results_;
  std::map<llvm::StringRef, int> counts_;
  // Only the headers of element loops needed these.
  llvm::DenseSet<const clang::VarDecl*> replaced_;
  int parts_ = 0;
};

}  // namespace kernport

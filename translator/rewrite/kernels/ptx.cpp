// Inline PTX becomes a call for each instruction, by the tables of the ptx.* rules.

#include "analysis/core/ptx.h"

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef instructions_rule = "ptx.instructions", syntax_rule = "ptx.statements",
                    reads_rule = "ptx.register-reads";

// Without the first. The assembler takes those of a matrix instruction in any order.
SmallVector<StringRef> in_usual_order(ArrayRef<StringRef> opcode) {
  SmallVector<StringRef> words(opcode.drop_front());
  const auto rank = [](StringRef word) {
    return word == "sync"                                            ? 0
           : word.starts_with("m")                                   ? 1
           : word.starts_with("x") || word == "row" || word == "col" ? 2
                                                                     : 3;
  };
  if (opcode[0] == "mma" || opcode[0].ends_with("matrix"))
    llvm::stable_sort(words, [&](StringRef a, StringRef b) { return rank(a) < rank(b); });
  return words;
}

class PtxSpeller {
 public:
  PtxSpeller(const Rewriter& rewriter, const GCCAsmStmt& statement, std::vector<Text> arguments)
      : rewriter_(rewriter), statement_(statement), arguments_(std::move(arguments)) {}

  Text spell() {
    std::string text = ptx_of(statement_);
    const std::vector<PtxInstruction> instructions = read_ptx(text);
    if (instructions.empty()) return arguments_.empty() ? syntax("empty") : sequence({});
    // Operands are evaluated once each, and inputs before any output is written.
    uses_.resize(arguments_.size());
    if (instructions.size() == 1 && instructions[0].guard.empty()) {
      const Text call = instruction(instructions[0]);
      if (llvm::all_of(uses_, [](int count) { return count == 1; })) return call;
    }
    return sequence(instructions);
  }

  std::string unknown;  // The first word that no table has.

 private:
  Text syntax(StringRef name, const Bindings& bindings = {}) const {
    return rewriter_.spell({syntax_rule, name}, bindings);
  }

  bool lists(StringRef table, StringRef word) const {
    return rewriter_.rules().has_template(table, word);
  }

  Text sequence(ArrayRef<PtxInstruction> instructions) {
    std::vector<Text> parameters, steps;
    const std::vector<Text> given = arguments_;
    for (const auto [i, argument] : llvm::enumerate(arguments_)) {
      argument = syntax("register", {{"name", std::to_string(i)}});
      parameters.push_back(
          syntax(i < statement_.getNumOutputs() ? "output" : "input", {{"name", argument}}));
    }
    if (instructions.empty()) steps.push_back(syntax("empty") + ";");
    for (const PtxInstruction& each : instructions) steps.push_back(step(each));
    return syntax("sequence", {{"parameters", join(parameters, ", ")},
                               {"steps", join(steps, " ")},
                               {"arguments", join(given, ", ")}});
  }

  Text fail(StringRef word) {
    if (unknown.empty()) unknown = word;
    return {};
  }

  Text step(const PtxInstruction& each) {
    if (each.opcode == "{" || each.opcode == "}") return each.opcode.str();
    if (each.words[0] == ".reg") return declaration(each);
    const Text call = instruction(each) + ";";
    return each.guard.empty() ? call
                              : syntax("guarded", {{"guard", operand(each.guard)}, {"step", call}});
  }

  Text declaration(const PtxInstruction& each) {
    if (each.words.size() != 2 || !lists("ptx.types", each.words[1])) return fail(each.opcode);
    std::vector<Text> lines;
    for (StringRef name : each.operands) {
      name = name.ltrim('%');
      if (!llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_'; }))
        return fail(name);
      registers_.insert(name.str());
      lines.push_back(syntax(
          "declaration",
          {{"type", rewriter_.spell({"ptx.types", each.words[1]})}, {"name", operand(name)}}));
    }
    return join(lines, " ");
  }

  Text instruction(const PtxInstruction& each) {
    std::string key = each.words[0].str(), written_types;
    std::vector<Text> types, operands;
    for (const StringRef word : in_usual_order(each.words))
      if (lists("ptx.types", word)) {
        types.push_back(rewriter_.spell({"ptx.types", word}));
        written_types += "." + word.str();
      } else if (!lists("ptx.hints", word) || (key.starts_with("cvta") && word == "shared")) {
        key += "." + word.str();
      }
    if (lists(instructions_rule, key + written_types)) key += written_types;
    // Of two addresses, the first is the one in shared memory.
    bool is_shared = llvm::any_of(each.words, [](StringRef w) { return w.starts_with("shared"); });
    for (StringRef written : each.operands) {
      if (written.consume_front("|")) key += "|";
      operands.push_back(written.starts_with("[")
                             ? address(written, std::exchange(is_shared, false))
                             : operand(written.trim()));
    }
    const std::string counted = fmt::format("{}/{}", key, operands.size());
    if (!lists(instructions_rule, counted) && !lists(instructions_rule, key))
      return fail(each.opcode);
    return rewriter_.spell({instructions_rule, lists(instructions_rule, counted) ? counted : key},
                           {{"types", join(types, ", ")}, {"operands", join(operands, ", ")}});
  }

  Text address(StringRef written, bool is_shared) {
    const auto [base, offset] = written.trim("[] \t").split('+');
    std::vector<Text> parts = {operand(base.trim())};
    if (!offset.empty()) parts.push_back(operand(offset.trim()));
    return syntax(is_shared ? "shared-address" : "address", {{"parts", join(parts, ", ")}});
  }

  Text number(StringRef written) {
    // The bits of a float or a double.
    if (written.starts_with_insensitive("0f") || written.starts_with_insensitive("0d"))
      return llvm::all_of(written.drop_front(2), llvm::isHexDigit)
                 ? Text("0x" + written.drop_front(2).str())
                 : fail(written);
    const StringRef digits = written.ltrim('-').rtrim('U');
    uint64_t whole = 0;
    double real = 0;
    return digits.getAsInteger(0, whole) && digits.getAsDouble(real) ? fail(written)
                                                                     : Text(written.str());
  }

  Text operand(StringRef written) {
    if (written.empty()) return fail(",");
    if (written.consume_front("!")) return "!" + operand(written);
    if (written.starts_with("{")) {
      std::vector<Text> parts;
      for (const StringRef part : llvm::split(written.trim("{}"), ','))
        parts.push_back(operand(part.trim()));
      return parts.size() == 1 ? parts[0] : syntax("vector", {{"parts", join(parts, ", ")}});
    }
    if (llvm::isDigit(written.front()) || written.front() == '-') return number(written);
    const StringRef name = written.ltrim('%');
    if (size_t index = 0; !name.getAsInteger(10, index) && index < arguments_.size()) {
      ++uses_[index];
      return arguments_[index];
    }
    if (registers_.contains(name.str())) return syntax("register", {{"name", "_" + name.str()}});
    return lists("ptx.registers", name) ? rewriter_.spell({"ptx.registers", name}) : fail(written);
  }

  const Rewriter& rewriter_;
  const GCCAsmStmt& statement_;
  std::vector<Text> arguments_;
  std::vector<int> uses_;
  std::set<std::string> registers_;
};

// A target that has no PTX may still have some of the special registers. Empty for other
// statements.
Text read_of_register(const Rewriter& rewriter, const GCCAsmStmt& statement, const Text& target) {
  if (!rewriter.rules().find(reads_rule)) return {};
  std::string text = ptx_of(statement);
  const std::vector<PtxInstruction> all = read_ptx(text);
  if (all.size() != 1 || all[0].words[0] != "mov" || !all[0].guard.empty() ||
      all[0].operands.size() != 2 || statement.getNumOutputs() != 1)
    return {};
  const std::string name = "%" + all[0].operands[1].trim().ltrim('%').str();
  return rewriter.rules().has_template(reads_rule, name)
             ? rewriter.spell({reads_rule, name}, {{"target", target}})
             : Text();
}

void rewrite_statement(const ParsedUnit& unit, const GCCAsmStmt& statement, Rewriter& rewriter) {
  const Locator& locator = unit.locator;
  const Span position = locator.position(statement.getBeginLoc());
  const Locator::Frame frame = locator.frame(statement.getRParenLoc());
  const Span whole = locator.span_in(frame, statement.getSourceRange());
  std::vector<Text> arguments;
  bool is_hidden = !whole;
  for (const Stmt* child : statement.children()) {
    const Span argument = locator.span_in(frame, child->getSourceRange());
    is_hidden |= !argument;
    arguments.emplace_back(argument);
  }
  const Text read = read_of_register(rewriter, statement, join(arguments, ", "));
  PtxSpeller speller(rewriter, statement, std::move(arguments));
  const Text text = read.empty() ? speller.spell() : read;
  if (!speller.unknown.empty())
    return rewriter.refuse(position, "unsupported.inline-ptx",
                           fmt::format("'{}' in inline PTX is not supported", speller.unknown));
  if (is_hidden) return rewriter.hidden(position, "this inline PTX");
  rewriter.add({.span = whole,
                .text = text,
                .rule = (read.empty() ? instructions_rule : reads_rule).str(),
                .context = context_of(unit, DynTypedNode::create(statement))});
}

}  // namespace

void rewrite_ptx(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter) {
  // A template that is never instantiated counts too, since a CPU's compiler checks its
  // constraints.
  for (const FunctionDecl* function : index.functions)
    if (space_of(*function) != Space::host && function->doesThisDeclarationHaveABody() &&
        !unit.locator.is_from_runtime(function->getBeginLoc()))
      for_each<GCCAsmStmt>(function->getBody(), [&](const GCCAsmStmt& statement) {
        if (function->isDependentContext()) {
          Findings findings;
          Rewriter quiet(rewriter.rules(), findings);
          rewrite_statement(unit, statement, quiet);
          if (!findings.diagnostics.empty()) return;
        }
        rewrite_statement(unit, statement, rewriter);
      });
}

}  // namespace kernport

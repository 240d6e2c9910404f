#include "project/arm_settings.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

namespace tok = clang::tok;
using Tokens = llvm::ArrayRef<Token>;

constexpr long long lowest_architecture = 500, own_toolkit_version = 12080,
                    own_compiler_version = 12;

bool names_other_platform(llvm::StringRef name) {
  return llvm::any_of(std::array{"__HIP", "__AMD", "_WIN", "WIN32", "WIN64", "_MSC", "__MINGW",
                                 "__CYGWIN", "__APPLE", "__clang", "__CUDACC_RTC", "__INTEL",
                                 "__PGI", "__NVCOMPILER", "__MUSA"},
                      [&](const char* start) { return name.starts_with(start); });
}

bool names_own_platform(llvm::StringRef name) {
  return llvm::is_contained({"__CUDACC__", "__NVCC__", "__CUDA_ARCH__", "__cplusplus", "__GNUC__",
                             "__linux__", "__unix__", "__x86_64__", "CUDART_VERSION",
                             "CUDA_VERSION", "__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__"},
                            name);
}

// The operands between the operators of that kind that are outside all parentheses.
std::vector<Tokens> split_at(Tokens tokens, tok::TokenKind kind) {
  std::vector<Tokens> parts;
  int depth = 0;
  const Token* start = tokens.begin();
  for (const Token& token : tokens) {
    depth += token.is(tok::l_paren) - token.is(tok::r_paren);
    if (depth == 0 && token.is(kind)) parts.emplace_back(std::exchange(start, &token + 1), &token);
  }
  parts.emplace_back(start, tokens.end());
  return parts;
}

class ConditionSolver {
 public:
  explicit ConditionSolver(const std::set<const SourceFile*>& files) : files_(files) {}

  // Whether the settings could be extended to give the directive's condition that truth.
  bool make(const Directive& directive, bool truth) {
    if (directive.name == "else") return truth;
    if (!directive.name.ends_with("def")) return make(directive.operands, truth, 0);
    return !directive.operands.empty() &&
           make_defined(directive.operands[0].name, truth != directive.name.ends_with("ndef"));
  }

  ArmSettings settings;

 private:
  bool make(Tokens tokens, bool truth, int depth) {
    constexpr int deepest = 32;
    if (tokens.empty() || depth > deepest) return false;
    for (const tok::TokenKind kind : {tok::pipepipe, tok::ampamp}) {
      const std::vector<Tokens> parts = split_at(tokens, kind);
      if (parts.size() == 1) continue;
      if (truth != (kind == tok::pipepipe))
        return llvm::all_of(parts, [&](Tokens part) { return make(part, truth, depth + 1); });
      return llvm::any_of(parts, [&, before = settings](Tokens part) {
        settings = before;
        return make(part, truth, depth + 1);
      });
    }
    if (tokens[0].is(tok::l_paren) && tokens[0].span.file->closing(tokens[0]) == &tokens.back())
      return make(tokens.drop_front().drop_back(), truth, depth + 1);
    if (tokens[0].is(tok::exclaim)) return make(tokens.drop_front(), !truth, depth + 1);
    if (tokens[0].name == "defined" && (tokens.size() == 2 || tokens.size() == 4))
      return make_defined(tokens[tokens.size() / 2].name, truth);
    if (tokens.size() == 1 && tokens[0].name.empty()) return (number(tokens[0]) != 0) == truth;
    if (tokens.size() == 1)
      return names_own_platform(tokens[0].name) || names_other_platform(tokens[0].name)
                 ? make_defined(tokens[0].name, truth)
                 : set(tokens[0].name, truth ? "1" : "0");
    return tokens.size() == 3 &&
           make_compare(tokens[0].name, tokens[1].kind, number(tokens[2]), truth);
  }

  bool make_defined(llvm::StringRef name, bool truth) {
    if (names_own_platform(name) || names_other_platform(name))
      return truth == names_own_platform(name);
    if (const auto known = settings.macros.find(name.str()); known != settings.macros.end())
      return known->second.has_value() == truth;
    return set(name, truth ? std::optional<std::string>("1") : std::nullopt);
  }

  bool make_compare(llvm::StringRef name, tok::TokenKind operation, std::optional<long long> limit,
                    bool truth) {
    if (name.empty() || !limit) return false;
    const auto suits = [&](long long value) {
      switch (operation) {
        case tok::equalequal: return (value == *limit) == truth;
        case tok::exclaimequal: return (value != *limit) == truth;
        case tok::less: return (value < *limit) == truth;
        case tok::lessequal: return (value <= *limit) == truth;
        case tok::greater: return (value > *limit) == truth;
        case tok::greaterequal: return (value >= *limit) == truth;
        default: return false;
      }
    };
    const bool is_architecture = name == "__CUDA_ARCH__";
    if (is_architecture && settings.architecture != 0 && suits(settings.architecture)) return true;
    if (names_other_platform(name)) return suits(0);
    // No back end has an older toolkit than that which the declarations stand for.
    const long long least = is_architecture ? lowest_architecture
                            : name.ends_with("VERSION") && names_own_platform(name)
                                ? own_toolkit_version
                            : name == "__CUDACC_VER_MAJOR__" ? own_compiler_version
                                                             : LLONG_MIN;
    if (!is_architecture && least != LLONG_MIN && suits(least)) return true;
    if (least == LLONG_MIN && names_own_platform(name)) return true;
    const long long step = is_architecture ? 10 : 1;
    for (const long long value : {std::max(*limit, least), *limit + step, *limit - step}) {
      if (value < least || !suits(value)) continue;
      if (is_architecture)
        settings.architecture = value;
      else
        settings.macros[name.str()] = std::to_string(value);
      return true;
    }
    return false;
  }

  bool set(llvm::StringRef name, const std::optional<std::string>& value) {
    return !name.empty() && settings.macros.try_emplace(name.str(), value).first->second == value;
  }

  // Of a literal, or of a macro that stands for one.
  std::optional<long long> number(const Token& token) const {
    int value = 0;
    if (token.name.empty())
      return token.span.text().rtrim("uUlL").getAsInteger(0, value)
                 ? std::nullopt
                 : std::optional<long long>(value);
    for (const SourceFile* file : files_)
      for (const Directive& directive : file->directives())
        if (directive.name == "define" && directive.operands.size() == 2 &&
            directive.operands[0].name == token.name && directive.operands[1].name.empty())
          return number(directive.operands[1]);
    return std::nullopt;
  }

  const std::set<const SourceFile*>& files_;
};

}  // namespace

std::optional<ArmSettings> settings_to_enter(const Arm& arm,
                                             const std::set<const SourceFile*>& files,
                                             const std::set<const Directive*>& taken) {
  ConditionSolver solver(files);
  for (const Conditional& chain : llvm::reverse(arm.body.file->conditionals())) {
    const auto wanted =
        llvm::find_if(chain.arms, [&](const Arm& one) { return one.body.contains(arm.body); });
    if (wanted == chain.arms.end() || taken.contains(wanted->directive)) continue;
    for (auto one = chain.arms.begin(); one <= wanted; ++one)
      if (!solver.make(*one->directive, one == wanted)) return std::nullopt;
  }
  return solver.settings == ArmSettings() ? std::nullopt : std::optional(solver.settings);
}

}  // namespace kernport

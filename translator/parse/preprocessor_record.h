// What the preprocessor did in the user's files during one parse.
#pragma once

#include <llvm/ADT/Hashing.h>

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "parse/locator.h"

namespace clang {
class Preprocessor;
class Token;
}  // namespace clang

namespace kernport {

struct MacroDefinition {
  struct Word {
    std::string text;
    bool spaced;  // White space comes before it.
  };
  std::string name;
  Span where;  // Empty for a macro from the command line.
  bool takes_arguments = false, variadic = false;
  std::vector<std::string> parameters;
  std::vector<Word> body;
};

struct MacroUse {
  Span span;  // Name and arguments, or for a use inside another macro the outermost name.
  std::shared_ptr<const MacroDefinition> definition;
  bool nested;
};

struct Inclusion {
  Span name;  // With its quotes or angle brackets.
  std::string written;
  bool is_user_file;
  const SourceFile* file = nullptr;  // Set if it is the user's.
};

// A step of the preprocessor's way through the user's files.
struct MacroEvent {
  enum class Kind { defines, undefines, enters, returns };
  Kind kind;
  Span place;  // Nothing for the command line.
  std::string name;
};

// The #define lines that other flags would bring in, by the name of the macro.
using InactiveDefinitions = std::map<llvm::StringRef, std::vector<Span>>;

struct PreprocessorRecord {
  std::set<const SourceFile*> files;
  // Paths through symbolic links under which a file was included.
  std::map<std::string, const SourceFile*> aliases;
  std::vector<Inclusion> inclusions;
  // The toolkit's headers that system headers include, as they name them.
  std::set<std::string> named_by_system;
  std::vector<MacroUse> macro_uses;
  // Where the macros of system headers are used, by the token of the name.
  std::map<Span, clang::SourceLocation> system_macro_uses;
  std::set<const Directive*> taken_arms;
  InactiveDefinitions inactive_definitions;
  std::vector<MacroEvent> events;
  std::set<std::string> tested_while_undefined;  // Names in the conditions of #if and the like.
  // Equal for two parses in which the parser saw the same tokens, literals aside.
  llvm::hash_code token_hash = 0;
  llvm::hash_code system_files_hash = 0;  // Of their sizes and times.
};

// `may_be_missing` names the headers whose absence is not an error.
void record_preprocessor(clang::Preprocessor& preprocessor, const Locator& locator,
                         std::function<bool(llvm::StringRef)> may_be_missing,
                         PreprocessorRecord& record);
// For each token that the parser takes.
void record_token(const clang::Token& token, PreprocessorRecord& record);

// The macro use replaced by the macro's body, one level deep and on as many lines as before.
// Nothing if the arguments cannot be told apart.
std::optional<std::string> expand_once(const MacroUse& use);

}  // namespace kernport

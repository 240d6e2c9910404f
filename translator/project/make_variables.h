// A Makefile's variables, and the expansion of text that refers to them or calls make's functions.
#pragma once

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <map>
#include <optional>

#include "project/paths.h"

namespace kernport {

// Stands in expanded text for what only a run of make could tell, such as a command's output.
inline constexpr char unknown_text = '\1';
std::string without_unknown(llvm::StringRef text);

llvm::SmallVector<llvm::StringRef> make_words(llvm::StringRef text);
// What the pattern's % stands for, if the word matches.
std::optional<llvm::StringRef> match_pattern(llvm::StringRef pattern, llvm::StringRef word);
// As $(patsubst) does.
std::string substitute_pattern(llvm::StringRef pattern, llvm::StringRef replacement,
                               llvm::StringRef text);

class MakeVariables {
 public:
  explicit MakeVariables(fs::path folder);

  // `statement` is such as `NAME += text`.
  void assign(llvm::StringRef statement);
  // The value is taken as it is.
  void set(const std::string& name, std::string value) { values_[name] = {std::move(value), true}; }
  void set_unexpanded(const std::string& name, std::string text) {
    values_[name] = {std::move(text), false};
  }
  void mark_unknown(const std::string& name) { values_[name].text += unknown_text; }
  llvm::StringRef text_of(const std::string& name) const;
  std::string expand(llvm::StringRef text, size_t depth = 0);

  // Changes that `work` makes are undone.
  template <class Work>
  void in_scope(const Work& work) {
    auto outer = values_;
    work();
    values_ = std::move(outer);
  }

 private:
  struct Value {
    std::string text;
    bool is_expanded = false;
  };

  std::string value_of(const std::string& name, size_t depth);
  std::string expand_reference(llvm::StringRef reference, size_t depth);
  std::optional<std::string> call_lazily(llvm::StringRef function, llvm::StringRef operands,
                                         size_t depth);
  std::string with_locals(const std::map<std::string, std::string>& locals, llvm::StringRef text,
                          size_t depth);

  fs::path folder_;
  std::map<std::string, Value> values_;
  size_t expansions_ = 0;
};

}  // namespace kernport

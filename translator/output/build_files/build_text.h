// The text of build files: the rules' templates, and changes to the project's own files.
#pragma once

#include "project/optional_library.h"
#include "rules/rule_set.h"
#include "rules/text.h"

namespace kernport {

enum class RuntimeSource { copy, package };

// The templates of one rule, for one source of the runtime.
class BuildTemplates {
 public:
  BuildTemplates(const RuleSet& rules, llvm::StringRef rule, RuntimeSource runtime)
      : rule_(*rules.find(rule)), runtime_(runtime) {}

  // With an installed runtime, a template called NAME-package takes the place of NAME.
  // One that the rule lacks is empty.
  std::string spell(const std::string& name, const Bindings& bindings = {}) const;

 private:
  const Rule& rule_;
  RuntimeSource runtime_;
};

// The folder of the tree that holds the copy of the runtime.
fs::path runtime_folder(const RuleSet& rules);
// The names of the libraries that C files call, with spaces between them.
std::string libraries_for_c(llvm::ArrayRef<OptionalLibrary> libraries);
// One CMake argument that means exactly this text.
std::string cmake_argument(llvm::StringRef text);

// What the port of one of the project's own build files needs to know.
struct BuildFileContext {
  const BuildTemplates& templates;
  std::string runtime;  // The runtime's folder, from the file's own.
  bool is_outermost = false, builds_translated_code = false;
  bool host_files_need_cxx17 = false, has_shared_libraries = false, uses_torch = false;
  llvm::ArrayRef<OptionalLibrary> optional_libraries;
};

// Changes to a text that do not overlap.
class TextChanges {
 public:
  explicit TextChanges(llvm::StringRef text) : text_(text) {}

  // `part` lies in the text.
  void replace(llvm::StringRef part, std::string with);
  // Before the line that holds the offset, or after it, with that line's indentation and line end.
  void add_line_before(size_t offset, const std::string& line);
  void add_line_after(size_t offset, const std::string& line);
  // Turns each -std flag in `part` that is older than the runtime's C++17 into that.
  void raise_standard(llvm::StringRef part);

  bool empty() const { return changes_.empty(); }
  std::string apply() const;

 private:
  struct Change {
    size_t length;
    std::string with;
  };

  size_t line_start(size_t offset) const;
  std::string line_end() const { return text_.contains("\r\n") ? "\r\n" : "\n"; }

  llvm::StringRef text_;
  std::multimap<std::pair<size_t, bool>, Change> changes_;  // Insertions come first.
};

}  // namespace kernport

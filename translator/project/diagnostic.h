// Messages for the user, and the error that carries one up to where it is printed.
#pragma once

#include <fmt/format.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <string>

#include "project/source.h"

template <>
struct fmt::formatter<llvm::StringRef> : fmt::formatter<fmt::string_view> {
  auto format(llvm::StringRef text, fmt::format_context& context) const {
    return fmt::formatter<fmt::string_view>::format({text.data(), text.size()}, context);
  }
};

namespace kernport {

enum class Severity { note, warning, error };

llvm::StringRef to_string(Severity severity);

struct Diagnostic {
  std::string file;  // Empty when the message has no place.
  unsigned line = 0, column = 0;
  Severity severity = Severity::error;
  std::string id, message;
  std::string source_line;

  auto operator<=>(const Diagnostic&) const = default;
};

Diagnostic diagnose(Span where, Severity severity, std::string id, std::string message);

// Prints as Clang does: place, severity, message, id, then the line with a caret.
void print(const Diagnostic& diagnostic, llvm::raw_ostream& out);

class Failure : public llvm::ErrorInfo<Failure> {
 public:
  explicit Failure(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}
  void log(llvm::raw_ostream& out) const override { print(diagnostic_, out); }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }
  const Diagnostic& diagnostic() const { return diagnostic_; }
  static char ID;

 private:
  Diagnostic diagnostic_;
};

inline llvm::Error fail(Diagnostic diagnostic) {
  return llvm::make_error<Failure>(std::move(diagnostic));
}

template <class... Arguments>
llvm::Error fail(std::string id, fmt::format_string<Arguments...> format,
                 Arguments&&... arguments) {
  return fail(diagnose({}, Severity::error, std::move(id),
                       fmt::format(format, std::forward<Arguments>(arguments)...)));
}

}  // namespace kernport

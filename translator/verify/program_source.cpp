#include "verify/program_source.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/DebugInfo/Symbolize/Symbolize.h>

#include "edit/line_diff.h"
#include "output/line_map.h"

namespace kernport {
namespace {

using namespace clang;

llvm::StringRef plain_name(llvm::StringRef name) {
  name = name.split('<').first;
  return name.substr(name.rfind(':') + 1);
}

// The last name before any default value or bound, in one part of a list in parentheses.
std::string declared_name(const Token* open, const Token* close, size_t index) {
  llvm::StringRef name;
  int depth = 0;
  bool is_past_name = false;
  for (const Token* token = open + 1; token != close; ++token) {
    if (depth == 0 && token->is(tok::comma) && index-- == 0) break;
    if (depth == 0 && token->is(tok::comma)) is_past_name = false;
    is_past_name |= depth == 0 && (token->is(tok::equal) || token->is(tok::l_square));
    depth += token->is(tok::l_paren) + token->is(tok::less) - token->is(tok::r_paren) -
             token->is(tok::greater) - 2 * token->is(tok::greatergreater);
    if (index == 0 && depth == 0 && !is_past_name && !token->name.empty()) name = token->name;
  }
  return name.str();
}

}  // namespace

std::vector<Diagnostic> places_of(const CallTrace& trace, const fs::path& program,
                                  const TranslatedTree& tree) {
  llvm::symbolize::LLVMSymbolizer symbolizer;
  const fs::path copy = real_path(program.parent_path() / "src");
  std::vector<Diagnostic> places;
  for (const uint64_t address : trace) {
    const auto frames =
        llvm::expectedToOptional(symbolizer.symbolizeInlinedCode(program.native(), {address - 1}));
    for (unsigned index = 0; frames && index < frames->getNumberOfFrames(); ++index) {
      const llvm::DILineInfo& frame = frames->getFrame(index);
      const fs::path path = real_path(frame.FileName).lexically_relative(copy);
      const auto file = llvm::find_if(tree.files, [&](auto& one) { return one.new_path == path; });
      if (file == tree.files.end() || frame.Line == 0) continue;
      const auto lines = split_lines(file->before);
      Diagnostic& place = places.emplace_back();
      place.file = display_path(tree.root / file->old_path);
      place.line = std::min<size_t>(original_line(*file, frame.Line), lines.size());
      place.source_line = lines[place.line - 1].rtrim();
      place.column = place.source_line.find_first_not_of(" \t") + 1;
    }
  }
  return places;
}

std::string parameter_name(const Translation& translation, llvm::StringRef kernel, size_t index) {
  const auto is_named = [&](const KernelReport& one) {
    return plain_name(one.name) == plain_name(kernel);
  };
  if (llvm::count_if(translation.kernels, is_named) != 1) return {};
  const KernelReport& report = *llvm::find_if(translation.kernels, is_named);
  SourceStore store;
  const SourceFile* file = store.load(report.file);
  if (!file) return {};
  for (const Token& token : file->tokens().drop_back())
    if (token.name == plain_name(kernel) && file->line(token.span.begin) >= report.line) {
      const Token* open = &token + 1;
      const Token* close = open->is(tok::l_paren) ? file->closing(*open) : nullptr;
      const bool is_definition =
          close && close != &file->tokens().back() && close[1].is(tok::l_brace);
      return is_definition ? declared_name(open, close, index) : "";
    }
  return {};
}

}  // namespace kernport

#include "project/guessed_flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <set>

namespace kernport {
namespace {

// Code under a condition may be there for another build of the same file.
bool always_holds_kernels(const fs::path& path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path.native());
  if (!buffer) return false;
  const llvm::StringRef text = (*buffer)->getBuffer();
  if (!text.contains("__global__") && !text.contains("<<<")) return false;
  const SourceFile file(path, text.str(), text.str());
  return llvm::any_of(file.tokens(), [&](const Token& token) {
    const bool is_cuda =
        token.name == "__global__" ||
        (token.span.text().starts_with("<<") && text.substr(token.span.begin).starts_with("<<<") &&
         (&token == file.tokens().begin() || (&token)[-1].name != "operator"));
    return is_cuda && token.directive < 0 &&
           llvm::none_of(
               file.conditionals(),
               [&](const Conditional& c) { return c.lines.contains(token.span); });
  });
}

size_t shared_depth(const fs::path& a, const fs::path& b) {
  return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

}  // namespace

FlagGuesser::FlagGuesser(llvm::ArrayRef<fs::path> files) {
  for (const fs::path& file : files) by_name_.emplace(file.filename(), file);
}

const std::vector<FlagGuesser::Include>& FlagGuesser::includes_of(const fs::path& file) {
  const auto [entry, is_new] = includes_.try_emplace(file);
  if (!is_new) return entry->second;
  const auto buffer = llvm::MemoryBuffer::getFile(file.native());
  llvm::StringRef text = buffer ? (*buffer)->getBuffer() : "";
  text.consume_front("\xEF\xBB\xBF");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    const auto take = [&](llvm::StringRef word) {
      return (line = line.ltrim()).consume_front(word);
    };
    if (!take("#") || !take("include")) continue;
    if (take("\""))
      entry->second.push_back({line.split('"').first.str(), true});
    else if (take("<"))
      entry->second.push_back({line.split('>').first.str(), false});
  }
  return entry->second;
}

// Of the folders that hold the header, the nearest to the source.
std::optional<fs::path> FlagGuesser::folder_for(const Include& include,
                                                const fs::path& source) const {
  std::optional<fs::path> best;
  const std::string ending = "/" + include.name.native();
  for (const auto& [name, file] : llvm::make_range(by_name_.equal_range(include.name.filename()))) {
    llvm::StringRef folder = file.native();
    if (folder.consume_back(ending) &&
        (!best || shared_depth(folder.str(), source) > shared_depth(*best, source)))
      best = folder.str();
  }
  // A project's stand-in for a system header is meant for platforms that lack it.
  std::error_code ignored;
  if (best && !include.is_quoted &&
      (!include.name.has_extension() || fs::exists("/usr/include" / include.name, ignored)))
    return std::nullopt;
  return best;
}

void FlagGuesser::complete(const fs::path& source, Flags& flags) {
  if (!flags.language && language_of(source) == Language::cxx && always_holds_kernels(source))
    flags.language = Language::cuda;

  std::error_code ignored;
  std::set<fs::path> seen = {source};
  for (std::vector<fs::path> pending = {source}; !pending.empty();) {
    const fs::path file = std::move(pending.back());
    pending.pop_back();
    for (const Include& include : includes_of(file)) {
      const auto holds = [&](const fs::path& folder) {
        return fs::is_regular_file(folder / include.name, ignored);
      };
      fs::path folder = file.parent_path();
      if (!include.is_quoted || !holds(folder)) {
        if (const auto given = llvm::find_if(flags.include_dirs, holds);
            given != flags.include_dirs.end())
          folder = *given;
        else if (const auto guessed = llvm::any_of(flags.system_include_dirs, holds)
                                          ? std::nullopt
                                          : folder_for(include, source))
          folder = flags.include_dirs.emplace_back(*guessed);
        else
          continue;
      }
      if (const fs::path header = real_path(folder / include.name); seen.insert(header).second)
        pending.push_back(header);
    }
  }
}

}  // namespace kernport

// Names that follow the target: the program's own, and those of the framework's headers.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "rewrite/layout/layout.h"

namespace kernport {
namespace {

using Spellings = std::map<std::string, std::string, std::less<>>;

// Calls `visit` with each longest run of the characters that names and paths have.
void for_each_word(llvm::StringRef text, llvm::StringRef other_letters,
                   llvm::function_ref<void(llvm::StringRef)> visit) {
  const auto is_letter = [&](char c) { return llvm::isAlnum(c) || other_letters.contains(c); };
  while (!(text = text.drop_until(is_letter)).empty()) {
    const llvm::StringRef word = text.take_while(is_letter);
    visit(word);
    text = text.drop_front(word.size());
  }
}

Text respelled(Text text, const Spellings& spellings, llvm::StringRef other_letters) {
  for (Piece& piece : text.pieces) {
    if (piece.kind != Piece::Kind::literal) continue;
    std::string result;
    const char* done = piece.text.data();
    for_each_word(piece.text, other_letters, [&](llvm::StringRef word) {
      if (const auto found = spellings.find(word); found != spellings.end())
        result.append(std::exchange(done, word.end()), word.begin()) += found->second;
    });
    piece.text = result + done;
  }
  return text;
}

// In the text that rules have written.
template <class Change>
void respell(std::set<Change>& changes, const Spellings& spellings, llvm::StringRef other_letters) {
  std::set<Change> result;
  for (Change change : changes) {
    change.text = respelled(change.text, spellings, other_letters);
    result.insert(std::move(change));
  }
  changes = std::move(result);
}

std::vector<fs::path> framework_folders(const ProjectFacts& facts, const Rule& rule) {
  std::vector<fs::path> folders = facts.include_dirs;
  llvm::append_range(folders, facts.system_include_dirs);
  const llvm::Regex sibling(rule.text.templates.at("beside-from"));
  folders.push_back(facts.root.parent_path() / sibling.sub(rule.text.templates.at("beside-to"),
                                                           facts.root.filename().native()));
  return folders;
}

}  // namespace

std::string with_targets_word(const RuleSet& rules, llvm::StringRef name) {
  const Rule* rule = rules.find(own_names_rule);
  if (!rule || rule->disabled) return {};
  const std::string& word = rule->text.templates.at("word");
  const auto [before, after] = name.rsplit(word);
  const bool ends_word = after.empty() || after == "_" ||
                         (after.size() > 1 && llvm::isUpper(after[0]) && llvm::isLower(after[1]));
  if (before.size() == name.size() || before.empty() || !llvm::isAlnum(before.back()) || !ends_word)
    return {};
  return before.str() + rule->text.templates.at("replacement") + after.str();
}

void respell_own_names(const ProjectFacts& facts, NameChooser& names, Findings& findings,
                       Rewriter& rewriter) {
  Spellings spellings;
  for (const std::string& name : facts.merged.names_to_respell)
    if (!facts.merged.foreign_names.contains(name))
      spellings[name] = names.choose({with_targets_word(rewriter.rules(), name)});
  if (spellings.empty()) return;
  respell(findings.edits, spellings, "_");
  for (const SourceFile* file : facts.active.files) {
    const auto replace = [&](llvm::StringRef word) {
      const auto found = spellings.find(word);
      if (found == spellings.end()) return;
      const auto begin = static_cast<unsigned>(word.begin() - file->text().data());
      rewriter.add({.span = {file, begin, begin + static_cast<unsigned>(word.size())},
                    .text = found->second,
                    .rule = own_names_rule.str(),
                    .layer = -1});
    };
    for (const Token& token : file->tokens())
      if (!token.name.empty() &&
          (token.directive < 0 || file->directives()[token.directive].name != "include"))
        replace(token.span.text());
    for (const Span comment : file->comments()) for_each_word(comment.text(), "_", replace);
  }
}

void choose_header_names(const ProjectFacts& facts, const RuleSet& rules, Findings& findings) {
  const Rule* rule = rules.find("includes.framework");
  if (!rule) return;
  const std::vector<fs::path> folders = framework_folders(facts, *rule);
  Spellings spellings;
  std::error_code ignored;
  for (const llvm::StringRef line : llvm::split(rule->text.templates.at("names"), '\n')) {
    const auto [usual, other] = line.split(' ');
    llvm::StringRef chosen = usual;
    for (const fs::path& folder : llvm::reverse(folders))
      for (const llvm::StringRef name : {other, usual})
        if (fs::exists(folder / name.str(), ignored)) chosen = name;
    spellings[usual.str()] = spellings[other.str()] = chosen;
  }
  respell(findings.edits, spellings, "_./");
  respell(findings.lines, spellings, "_./");
}

}  // namespace kernport

// Files get new paths, and what names them follows.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "rewrite/layout/layout.h"

namespace kernport {
namespace {

class Mover {
 public:
  Mover(const ProjectFacts& facts, Rewriter& rewriter) : facts_(facts), rewriter_(rewriter) {
    for (const fs::path& path : facts.contents) add_file(path);
    for (const SourceFile* file : facts.active.files) add_file(file->path());
  }

  void apply(const Rule& rule, const MoveRule& move, const std::set<const SourceFile*>& wrapped) {
    std::set<fs::path> wrapped_paths;
    for (const SourceFile* file : wrapped) wrapped_paths.insert(file->path());
    const llvm::Regex from(move.from);
    for (auto& [old_path, place] : places_) {
      const std::string now = place.path.native();
      if (!from.match(now) || (move.only_if_wrapped && !wrapped_paths.contains(old_path))) continue;
      const auto new_path = [&](const std::string& to) {
        return fs::path(from.sub(to, now)).lexically_normal();
      };
      const auto to = llvm::find_if(move.to, [&](const std::string& candidate) {
        return new_path(candidate) == place.path || is_free(new_path(candidate));
      });
      if (to == move.to.end()) {
        rewriter_.report({}, Severity::error, rule.id,
                         fmt::format("'{}' is not moved, since '{}' is taken or outside the root",
                                     now, new_path(move.to.front()).native()));
        continue;
      }
      place = {new_path(*to), rule.id};
      taken_.insert(place.path);
    }
  }

  void rewrite_includes() {
    std::map<Span, const SourceFile*> seen;
    for (const Inclusion& inclusion : facts_.inclusions) seen[inclusion.name] = inclusion.file;
    for (const SourceFile* file : facts_.active.files)
      for (const Directive& directive : file->directives()) {
        if (directive.name != "include" || directive.operands.empty()) continue;
        const Span name = directive.operands.front().span.through(directive.span);
        const auto found = seen.find(name);
        if (found == seen.end())
          rewrite_include(name, search(name));
        else if (found->second)
          rewrite_include(name, found->second->path());
      }
  }

  // A guard that two files share keeps one of them out, and stays as it is.
  void rewrite_guards() {
    std::multimap<llvm::StringRef, const SourceFile*> guards;
    for (const SourceFile* file : facts_.active.files)
      if (const llvm::StringRef guard = guard_of(*file); !guard.empty())
        guards.emplace(guard, file);
    for (const auto& [guard, file] : guards) {
      const auto place = places_.find(file->path());
      if (place == places_.end() || guards.count(guard) > 1) continue;
      const std::string name = new_guard(guard.str(), relative(file->path()), place->second.path);
      if (name != guard && !guards.contains(name)) rename_guard(*file, guard, name, place->second);
    }
  }

  Moves moves() const {
    Moves moves;
    for (const auto& [old_path, place] : places_)
      if (place.path != relative(old_path)) moves[relative(old_path)] = place.path;
    return moves;
  }

 private:
  struct Place {
    fs::path path;  // From the root.
    std::string rule;
  };

  fs::path relative(const fs::path& path) const { return path.lexically_relative(facts_.root); }

  void add_file(const fs::path& path) {
    if (is_within(path, facts_.root) && !facts_.exclusions.contains(path))
      places_[path] = {relative(path)};
  }

  // No path is used twice, even one that a file has left, so the order of writing never matters.
  bool is_free(const fs::path& path) const {
    std::error_code ignored;
    return path.is_relative() && path.has_filename() && *path.begin() != ".." &&
           !taken_.contains(path) && !fs::exists(facts_.root / path, ignored);
  }

  Place place_of(const fs::path& path) const {
    const auto found = places_.find(path);
    return found == places_.end() ? Place{relative(path)} : found->second;
  }

  // For a directive in an arm that no unit took.
  fs::path search(Span name) const {
    std::vector<fs::path> folders = facts_.include_dirs;
    if (name.text().starts_with('"'))
      folders.insert(folders.begin(), fs::path(name.file->path()).parent_path());
    std::error_code ignored;
    for (const fs::path& folder : folders)
      if (const fs::path path = folder / name.text().trim("<>\"").str(); fs::exists(path, ignored))
        return real_path(path);
    return {};
  }

  // The header is still named from the folder through which it was found, if it stays below it.
  void rewrite_include(Span name, const fs::path& header) {
    const llvm::StringRef text = name.text();
    if (header.empty() || !(text.starts_with('"') || text.starts_with('<'))) return;
    const fs::path written = text.trim("<>\"").str(), includer = name.file->path();
    const Place to = place_of(header), from = place_of(includer);
    const fs::path target = facts_.root / to.path;
    const auto leads_there = [&](const fs::path& dir) {
      return real_path(dir / written) == header;
    };
    const bool is_beside = text.starts_with('"') && leads_there(includer.parent_path());
    if (to.rule.empty() && (from.rule.empty() || !is_beside)) return;

    // A name with a folder in it is more likely meant from an include folder.
    const auto dir = llvm::find_if(facts_.include_dirs, leads_there);
    const bool is_searched = dir != facts_.include_dirs.end() &&
                             is_within(target, real_path(*dir)) &&
                             (!is_beside || written.has_parent_path());
    const fs::path path = target.lexically_relative(
        is_searched ? real_path(*dir) : (facts_.root / from.path).parent_path());
    if (path == written.lexically_normal()) return;
    rewriter_.add({.span = name,
                   .text = is_searched ? text.front() + path.native() + text.back()
                                       : '"' + path.native() + '"',
                   .rule = to.rule.empty() ? from.rule : to.rule,
                   .layer = 1});
  }

  static llvm::StringRef guard_of(const SourceFile& file) {
    const auto directives = file.directives();
    if (directives.size() < 3 || directives[0].name != "ifndef" || directives[1].name != "define" ||
        directives[0].operands.size() != 1 || directives[1].operands.size() != 1 ||
        file.tokens().front().directive != 0 || directives.back().name != "endif" ||
        file.tokens().back().directive < 0)
      return {};
    const llvm::StringRef name = directives[0].operands[0].name;
    return name == directives[1].operands[0].name ? name : "";
  }

  static std::string as_identifier(std::string name) {
    std::replace_if(name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c); }, '_');
    return name;
  }

  // A folder that is renamed is renamed in the guard, and a new one goes before the file's name.
  static std::string new_guard(std::string guard, const fs::path& from, const fs::path& to) {
    const auto replace = [&](const std::string& old_word, const std::string& new_word) {
      const std::string word = as_identifier(old_word), upper = llvm::StringRef(word).upper();
      if (const size_t at = guard.rfind(word); at != std::string::npos)
        guard.replace(at, word.size(), as_identifier(new_word));
      else if (const size_t upper_at = guard.rfind(upper); upper_at != std::string::npos)
        guard.replace(upper_at, word.size(), llvm::StringRef(as_identifier(new_word)).upper());
    };
    const fs::path old_folders = from.parent_path(), new_folders = to.parent_path();
    std::string added;
    auto old_folder = old_folders.begin();
    for (const fs::path& folder : new_folders) {
      if (old_folder == old_folders.end())
        added += folder.native() + '_';
      else
        replace(*old_folder++, folder);
    }
    replace(from.stem(), added + to.stem().native());
    return guard;
  }

  void rename_guard(const SourceFile& home, llvm::StringRef guard, const std::string& name,
                    const Place& place) {
    for (const SourceFile* file : facts_.active.files)
      for (const Directive& directive : file->directives())
        for (const Token& token : directive.operands)
          if (token.name == guard) rewriter_.add({token.span, name, place.rule});
    const Span rest{&home, home.tokens().back().span.end, home.whole().end};
    if (const size_t at = rest.text().find(guard); at != llvm::StringRef::npos) {
      const auto begin = static_cast<unsigned>(rest.begin + at);
      rewriter_.add(
          {{&home, begin, static_cast<unsigned>(begin + guard.size())}, name, place.rule});
    }
  }

  const ProjectFacts& facts_;
  Rewriter& rewriter_;
  std::map<fs::path, Place> places_;  // By the absolute path in the input.
  std::set<fs::path> taken_;
};

}  // namespace

Moves move_files(const ProjectFacts& facts, const std::set<const SourceFile*>& wrapped,
                 Rewriter& rewriter) {
  const auto moves_files = [](const Rule& rule) {
    return !rule.files.moves.empty() && !rule.disabled;
  };
  if (llvm::none_of(rewriter.rules().rules(), moves_files)) return {};
  Mover mover(facts, rewriter);
  for (const Rule& rule : llvm::make_filter_range(rewriter.rules().rules(), moves_files))
    for (const MoveRule& move : rule.files.moves) mover.apply(rule, move, wrapped);
  mover.rewrite_includes();
  mover.rewrite_guards();
  return mover.moves();
}

}  // namespace kernport

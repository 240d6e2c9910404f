#include "project/build_use.h"

#include <fnmatch.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {
namespace {

bool is_word_letter(char letter) { return llvm::isAlnum(letter) || letter == '_'; }

void add_words(llvm::StringRef text, std::set<std::string>& words) {
  while (!(text = text.drop_until(is_word_letter)).empty()) {
    llvm::StringRef word = text.take_while(is_word_letter);
    text = text.drop_front(word.size());
    words.emplace(word);
    if (word.consume_front("D")) words.emplace(word);
  }
}

bool has_all_words(const std::set<std::string>& words, llvm::StringRef name) {
  for (name = name.drop_until(is_word_letter); !name.empty();
       name = name.drop_while(is_word_letter).drop_until(is_word_letter))
    if (!words.contains(name.take_while(is_word_letter).str())) return false;
  return true;
}

// The source that an object may come from, with no extension: that of a.cu.o is a.
fs::path bare(fs::path path) {
  path.replace_extension();
  return language_of(path) ? path.replace_extension() : path;
}

}  // namespace

void BuildUse::add(const fs::path& path, const MakefileFacts& makefile) {
  add_words(llvm::expectedToOptional(read_file(path)).value_or(""), make_words_);
  for (const fs::path& file : makefile.included)
    add_words(llvm::expectedToOptional(read_file(file)).value_or(""), make_words_);
  for (const std::string& name : makefile.named)
    named_.insert(bare(real_path(makefile.folder / name)));
  const auto has_source = [](const fs::path& stem) {
    return llvm::any_of(std::array{".cu", ".c", ".cpp", ".cc"}, [&](const char* end) {
      std::error_code ignored;
      return fs::exists(stem.native() + end, ignored);
    });
  };
  bool lists_sources = false;
  for (const fs::path name : makefile.needed) {
    const fs::path stem = bare(real_path(makefile.folder / name));
    needed_.insert(stem);
    if (!has_source(stem)) needed_stems_.insert(stem.filename());
    lists_sources |= has_source(stem) || name.extension() == ".o";
  }
  // A recipe may name sources that are no prerequisites, or have the shell find them.
  bool has_globs = false;
  for (const BuildCommand& command : makefile.commands)
    if (const std::optional<CompilerCall> call = compiler_call(command))
      for (const fs::path& source : call->sources) {
        has_globs |= source.native().find_first_of("*?$") != std::string::npos;
        if (!named_.contains(bare(source))) needed_.insert(bare(source));
      }
  folders_[makefile.folder] |= makefile.has_unknown_files || has_globs || !lists_sources;
}

void BuildUse::add_cmake(const fs::path& path) {
  if (path.filename() != "CMakeLists.txt" && path.extension() != ".cmake") return;
  const std::string bytes = llvm::expectedToOptional(read_file(path)).value_or("");
  const llvm::StringRef text = bytes;
  add_words(text, cmake_words_);
  cmake_may_set_flags_ |= text.contains_insensitive("definitions") || text.contains("-D") ||
                          text.contains_insensitive("configure_file") || text.contains("fmad");
  if (path.filename() == "CMakeLists.txt")
    folders_[path.parent_path()] |= text.contains_insensitive("aux_source_directory");
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words, " \t\r\n\"();");
  for (const llvm::StringRef command : llvm::split(text, ')'))
    if (command.contains_insensitive("definitions"))
      add_words(command.substr(command.find_insensitive("definitions")), cmake_macros_);
  for (const llvm::StringRef word : words)
    if (word.starts_with("-D"))
      add_words(word.split('=').first, cmake_macros_);
    else if (word.contains("*.") || word.ends_with("/*"))
      cmake_globs_.insert('*' + word.substr(word.rfind('}') + 1).ltrim("./").str());
}

void BuildUse::add_known(const fs::path& folder, llvm::ArrayRef<fs::path> sources) {
  folders_.try_emplace(folder, false);
  for (const fs::path& source : sources) needed_.insert(bare(source));
}

Need BuildUse::need_for(const fs::path& source) const {
  bool has_build = false;
  for (const auto& [folder, may_use_any] : folders_) {
    if (!is_within(source, folder)) continue;
    if (may_use_any) return Need::always;
    has_build = true;
  }
  const std::string stem = source.stem();
  const auto matches = [&](const std::string& glob) {
    return fnmatch(glob.c_str(), source.c_str(), 0) == 0;
  };
  if (!has_build || needed_.contains(bare(source)) || needed_stems_.contains(stem) ||
      has_all_words(cmake_words_, stem) || llvm::any_of(cmake_globs_, matches))
    return Need::always;
  return named_.contains(bare(source)) || has_all_words(make_words_, stem) ? Need::on_request
                                                                           : Need::never;
}

}  // namespace kernport

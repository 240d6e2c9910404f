// What a source file needs when no build says so, guessed from its text.
#pragma once

#include <map>

#include "project/flags.h"
#include "project/source.h"

namespace kernport {

class FlagGuesser {
 public:
  // The files are those in which headers are looked for.
  explicit FlagGuesser(llvm::ArrayRef<fs::path> files);

  // Adds the folders of the headers that would not be found, and takes a .cpp file that plainly
  // holds a kernel or a launch as CUDA.
  void complete(const fs::path& source, Flags& flags);

 private:
  struct Include {
    fs::path name;
    bool is_quoted;
  };

  const std::vector<Include>& includes_of(const fs::path& file);
  std::optional<fs::path> folder_for(const Include& include, const fs::path& source) const;

  std::multimap<fs::path, fs::path> by_name_;
  std::map<fs::path, std::vector<Include>> includes_;
};

}  // namespace kernport

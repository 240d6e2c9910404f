// A folder for the files that a parser under test reads. It is gone when the program ends.
#pragma once

#include <stdlib.h>

#include <fstream>

#include "project/paths.h"
#include "target.h"

namespace kernport {

class ScratchFolder {
 public:
  ScratchFolder() : path_(fs::temp_directory_path() / "kernport-fuzz-XXXXXX") {
    expect(mkdtemp(path_.data()) != nullptr, "a temporary folder can be made");
  }
  ~ScratchFolder() { fs::remove_all(path_); }

  fs::path path() const { return path_; }
  fs::path write(const char* name, llvm::StringRef bytes) const {
    std::ofstream(path() / name, std::ios::binary) << bytes.str();
    return path() / name;
  }

 private:
  std::string path_;
};

}  // namespace kernport

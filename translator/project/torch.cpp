#include "project/torch.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "project/diagnostic.h"
#include "project/process.h"

namespace kernport {

bool includes_torch(llvm::StringRef text) {
  static const llvm::Regex directive("#[[:blank:]]*include[[:blank:]]*[<\"](torch|ATen|c10|THC)/");
  return llvm::any_of(std::array{"torch/", "ATen/", "c10/", "THC/"},
                      [&](const char* folder) { return text.contains(folder); }) &&
         directive.match(text);
}

bool is_torch_setup(const fs::path& path) {
  return path.filename() == "setup.py" &&
         llvm::StringRef(llvm::expectedToOptional(read_file(path)).value_or(""))
             .contains("cpp_extension");
}

bool is_torch_include_dir(const fs::path& dir) {
  std::error_code ignored;
  return llvm::any_of(std::array{"ATen/core/TensorBody.h", "torch/all.h", "../../torch/_tensor.py",
                                 "cpython/object.h"},
                      [&](const char* mark) { return fs::exists(dir / mark, ignored); });
}

llvm::Expected<Torch> find_torch(const Resources& resources) {
  std::string cause = "there is no python or python3 on PATH";
  for (const char* name : {"python", "python3"}) {
    const std::string python = find_program(name);
    if (python.empty()) continue;
    const Outcome outcome =
        run_command({python, "-B", resources.runtime / ask_torch_script, "paths"});
    std::vector<std::string> answers;
    for (llvm::StringRef line : llvm::split(outcome.output, '\n'))
      if (line.consume_front("kernport: ")) answers.push_back(line.str());
    if (!outcome.succeeded || answers.size() < 3) {
      const llvm::StringRef said = llvm::StringRef(outcome.output).rtrim();
      cause = fmt::format("'{}' says: {}", python, said.substr(said.rfind('\n') + 1));
      continue;
    }
    Torch torch{python, {.standard = answers[0]}, answers[1]};
    for (const std::string& dir : llvm::drop_begin(answers, 2))
      if (const fs::path real = real_path(dir); fs::is_directory(real) && real != "/usr/include")
        torch.flags.system_include_dirs.push_back(real);
    return torch;
  }
  return fail("input.no-torch",
              "the sources include PyTorch, but {}. Install it (pip install torch setuptools), or "
              "activate an environment that has it",
              cause);
}

}  // namespace kernport

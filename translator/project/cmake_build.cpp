#include "project/cmake_build.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace kernport {
namespace {

// The items of the list in `set(NAME ...)`.
std::vector<std::string> script_list(llvm::StringRef script, const std::string& name) {
  llvm::StringRef value =
      script.split("\nset(" + name + ' ').second.split('\n').first.rsplit(')').first;
  const bool is_one_word = value.consume_front("[==[") || value.consume_front("\"");
  if (is_one_word)
    value = value.contains("]==]") ? value.split("]==]").first : value.rsplit('"').first;
  llvm::SmallVector<llvm::StringRef> items;
  llvm::SplitString(value, items, is_one_word ? ";" : "; ");
  return {items.begin(), items.end()};
}

// The script for the Release build of main.cu is app_generated_main.cu.o.Release.cmake.
std::vector<std::string> script_command(llvm::StringRef script, const fs::path& path) {
  const std::string configuration =
      llvm::StringRef(path.stem().extension().native()).substr(1).upper();
  std::vector<std::string> words = {"nvcc", "-x", "cu", "-c"};
  llvm::append_range(words, script_list(script, "source_file"));
  for (const std::string& list : {std::string("nvcc_flags"), std::string("CUDA_NVCC_FLAGS"),
                                  "CUDA_NVCC_FLAGS_" + configuration})
    llvm::append_range(words, script_list(script, list));
  for (const auto& [option, list] :
       {std::pair<std::string, std::string>("-Xcompiler=", "CMAKE_HOST_FLAGS"),
        {"-Xcompiler=", "CMAKE_HOST_FLAGS_" + configuration},
        {"-I", "CUDA_NVCC_INCLUDE_DIRS"},
        {"-D", "CUDA_NVCC_COMPILE_DEFINITIONS"}})
    for (const std::string& item : script_list(script, list)) words.push_back(option + item);
  return words;
}

void add_custom_commands(llvm::StringRef rules, const fs::path& folder,
                         std::vector<BuildCommand>& commands) {
  for (llvm::StringRef line : llvm::split(rules, '\n'))
    if ((line.consume_front("\t") || line.consume_front("  COMMAND = ")) && line.contains(".cu") &&
        !line.contains("$(CUDA_FLAGS)"))
      llvm::append_range(commands, split_commands(line, folder));
}

}  // namespace

llvm::Expected<std::vector<BuildCommand>> unlisted_cuda_commands(const fs::path& build_folder) {
  std::vector<BuildCommand> commands;
  std::error_code error;
  if (!fs::exists(build_folder / "CMakeCache.txt", error)) return commands;
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator
           entry(build_folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error))
    files.insert(entry->path());
  for (const fs::path& path : files) {
    const std::string name = path.filename();
    const bool is_script =
        name.ends_with(".cmake") && llvm::StringRef(name).contains("_generated_");
    if (!is_script && name != "build.make" && name != "build.ninja") continue;
    auto text = read_file(path);
    if (!text) return text.takeError();
    if (is_script)
      commands.push_back({path.parent_path(), script_command(*text, path)});
    else
      add_custom_commands(*text, build_folder, commands);
  }
  return commands;
}

}  // namespace kernport

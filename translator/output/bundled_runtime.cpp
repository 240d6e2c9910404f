#include "output/bundled_runtime.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/GlobPattern.h>

#include <nlohmann/json.hpp>

#include "project/runtime_data.h"
#include "project/torch.h"

namespace kernport {
namespace {

using llvm::StringRef;

constexpr StringRef header_prefix = "kp/";

// Only the generator and people read these.
bool is_for_developers(const fs::path& path) {
  return is_within(path, "data/api") || is_within(path, "data/libraries") ||
         path == "data/nvcc-options.json" || path == ask_torch_script ||
         llvm::is_contained(path, "__pycache__") || path.filename() == "README.md";
}

bool is_in_layer(StringRef header) {
  constexpr size_t most_alternatives = 16;
  static const std::vector<std::string> texts = nlohmann::json::parse(libraries_json).at("layers");
  static const auto globs = llvm::map_to_vector<0>(texts, [&](const std::string& text) {
    return llvm::cantFail(llvm::GlobPattern::create(text, most_alternatives));
  });
  return llvm::any_of(globs, [&](const llvm::GlobPattern& glob) { return glob.match(header); });
}

bool is_named_by_system(const fs::path& path, const TranslatedTree& tree) {
  return !tree.named_by_system.empty() && (tree.named_by_system.contains(path.filename()) ||
                                           path.filename().native().starts_with("kp_"));
}

// Its name below kp/, or empty for a file that is no header.
StringRef header_name(const fs::path& path) {
  return StringRef(path.native()).split("include/kp/").second;
}

// What follows kp/ in each name between brackets or quotes, wherever that stands: a macro may name
// a header, and any arm may become active.
std::vector<std::string> named_headers(StringRef text) {
  std::vector<std::string> names;
  for (size_t at = text.find(header_prefix); at != StringRef::npos;
       at = text.find(header_prefix, at + 1))
    if (at > 0 && (text[at - 1] == '<' || text[at - 1] == '"'))
      names.push_back(
          text.substr(at + header_prefix.size())
              .take_while([](char c) { return llvm::isAlnum(c) || StringRef("_./").contains(c); })
              .str());
  return names;
}

}  // namespace

llvm::Expected<std::map<fs::path, std::string>> bundled_runtime(
    const fs::path& runtime, const TranslatedTree& tree,
    llvm::function_ref<bool(const fs::path&)> is_wanted) {
  const bool has_setup = tree.has_setup();
  std::vector<fs::path> pending;
  // Each family may have a header of a name.
  std::map<std::string, std::vector<fs::path>> left_out;
  for (const fs::path& file : files_below(runtime)) {
    const fs::path path = file.lexically_relative(runtime);
    const StringRef header = header_name(path);
    // A layer's source for C goes with its header.
    if (is_within(path, "src/c") && !is_wanted(path))
      left_out["c/" + path.stem().native() + ".h"].push_back(path);
    else if (!is_wanted(path) &&
             ((is_within(path, cuda_names_folder) && !is_named_by_system(path, tree)) ||
              (is_within(path, python_folder) && !has_setup)))
      continue;
    else if (is_in_layer(header) && !is_wanted(path))
      left_out[header.str()].push_back(path);
    else if (!is_for_developers(path))
      pending.push_back(path);
  }
  const auto add = [&](const std::string& header) {
    if (auto found = left_out.extract(header)) llvm::append_range(pending, found.mapped());
  };
  const auto add_headers = [&](StringRef text) { llvm::for_each(named_headers(text), add); };
  for (const TranslatedFile& file : tree.files) add_headers(file.after);

  std::map<fs::path, std::string> files;
  while (!pending.empty()) {
    const fs::path path = std::move(pending.back());
    pending.pop_back();
    if (llvm::Error error = read_file(runtime / path).moveInto(files[path])) return error;
    for (StringRef line : llvm::split(files[path], '\n')) {
      if (!line.consume_front("#include ")) continue;
      add_headers(line);
      if (line.consume_front("\""))
        add(header_name(path.parent_path() / line.split('"').first.str()).str());
    }
  }
  return files;
}

}  // namespace kernport

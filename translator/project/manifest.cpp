#include "project/manifest.h"

#include <llvm/ADT/StringExtras.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"

namespace kernport {
namespace {

using nlohmann::json;

// A path is bytes and JSON is not, so those outside ASCII are written as in a URL.
std::string encoded(const fs::path& path) {
  std::string text;
  for (const char c : path.native())
    text += llvm::isPrint(c) && c != '%' ? std::string(1, c)
                                         : '%' + llvm::toHex(llvm::StringRef(&c, 1));
  return text;
}

fs::path decoded(llvm::StringRef text) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); ++i) {
    std::string byte;
    const bool is_escape = text[i] == '%' && llvm::tryGetFromHex(text.substr(i + 1, 2), byte);
    bytes += is_escape ? byte : std::string(1, text[i]);
    if (is_escape) i += 2;
  }
  return bytes;
}

}  // namespace

llvm::Expected<Manifest> read_manifest(const fs::path& folder) {
  const fs::path path = folder / manifest_path;
  if (std::error_code ignored; !fs::exists(path, ignored)) return Manifest();
  auto bytes = read_file(path);
  if (!bytes) return bytes.takeError();
  try {
    if (const json file = json::parse(*bytes); file.at("version") == manifest_version) {
      Manifest manifest{.input = decoded(file.value("input", ""))};
      file.at("files").get_to(manifest.files);
      for (const auto& [name, source] : file.value("sources", std::map<std::string, std::string>()))
        manifest.sources[decoded(name)] = decoded(source);
      return manifest;
    }
  } catch (const json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return fail("output.edited", "'{}' is not a manifest of version {}; pass --force to replace it",
              display_path(path), manifest_version);
}

std::string manifest_text(const Manifest& manifest) {
  json sources = json::object();
  for (const auto& [name, source] : manifest.sources) sources[encoded(name)] = encoded(source);
  const json file = {{"version", manifest_version},
                     {"input", encoded(manifest.input)},
                     {"files", manifest.files},
                     {"sources", sources}};
  return file.dump(1) + '\n';
}

bool is_output_folder(const fs::path& folder) {
  const auto manifest = llvm::expectedToOptional(read_manifest(folder));
  // An output folder that was moved into its input's place names itself, too.
  return manifest && !manifest->input.empty() &&
         real_path(folder / manifest->input) != real_path(folder);
}

}  // namespace kernport

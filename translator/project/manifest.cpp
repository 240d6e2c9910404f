#include "project/manifest.h"

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"

namespace kernport {

using nlohmann::json;

llvm::Expected<Manifest> read_manifest(const fs::path& folder) {
  const fs::path path = folder / manifest_path;
  if (std::error_code ignored; !fs::exists(path, ignored)) return Manifest();
  auto bytes = read_file(path);
  if (!bytes) return bytes.takeError();
  try {
    if (const json file = json::parse(*bytes); file.at("version") == manifest_version) {
      Manifest manifest{.input = percent_decoded(file.value("input", ""))};
      file.at("files").get_to(manifest.files);
      for (const auto& [name, source] : file.value("sources", std::map<std::string, std::string>()))
        manifest.sources[percent_decoded(name)] = percent_decoded(source);
      return manifest;
    }
  } catch (const json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
  }
  return fail("output.edited", "'{}' is not a manifest of version {}; pass --force to replace it",
              display_path(path), manifest_version);
}

std::string manifest_text(const Manifest& manifest) {
  json sources = json::object();
  for (const auto& [name, source] : manifest.sources)
    sources[percent_encoded(name)] = percent_encoded(source);
  const json file = {{"version", manifest_version},
                     {"input", percent_encoded(manifest.input)},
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

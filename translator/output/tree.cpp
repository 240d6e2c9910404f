#include "output/tree.h"

#include <llvm/Support/FileSystem.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"
#include "project/process.h"

namespace kernport {
namespace {

// A path is bytes and JSON is not, so the manifest names each file by a hash too.
std::string manifest_key(const fs::path& path) { return content_hash(path.native()); }

llvm::Expected<nlohmann::json> read_manifest(const fs::path& path) {
  if (!fs::exists(path)) return nlohmann::json::object();
  auto bytes = read_file(path);
  if (!bytes) return bytes.takeError();
  const auto manifest = nlohmann::json::parse(*bytes, nullptr, false);
  if (!manifest.is_object() || manifest.value("version", nlohmann::json()) != manifest_version ||
      !manifest.value("files", nlohmann::json()).is_object())
    return fail("output.edited", "'{}' is not a manifest of version {}; pass --force to replace it",
                display_path(path), manifest_version);
  return manifest["files"];
}

}  // namespace

llvm::Error write_tree(const fs::path& folder, const FileContents& files, bool force) {
  const fs::path manifest_path = folder / ".kernport" / "manifest.json";
  nlohmann::json known = nlohmann::json::object();
  if (!force)
    if (llvm::Error error = read_manifest(manifest_path).moveInto(known)) return error;

  nlohmann::json during = known, after = known;
  std::vector<const FileContents::value_type*> changed;
  for (const auto& file : files) {
    const auto& [relative, bytes] = file;
    const fs::path path = folder / relative;
    if (!is_within(real_path(path.parent_path()), folder))
      return fail("output.unwritable", "a symbolic link leads '{}' out of the output folder",
                  display_path(path));
    const std::string key = manifest_key(relative);
    after[key] = {content_hash(bytes)};
    if (!during[key].is_array()) during[key] = nlohmann::json::array();
    during[key].push_back(content_hash(bytes));
    if (fs::exists(path)) {
      auto present = read_file(path);
      if (!present) return present.takeError();
      if (*present == bytes) continue;
      if (!force && llvm::count(during[key], content_hash(*present)) == 0)
        return fail("output.edited",
                    "'{}' is not as kernport left it; pass --force to overwrite it",
                    display_path(path));
    }
    changed.push_back(&file);
  }

  // While files are being replaced, both their old and their new contents count as ours.
  const auto write_manifest = [&](const nlohmann::json& entries) {
    return write_file(manifest_path,
                      nlohmann::json{{"version", manifest_version}, {"files", entries}}.dump(1));
  };
  if (llvm::Error error = write_manifest(during)) return error;
  for (const auto* file : changed)
    if (llvm::Error error = write_file(folder / file->first, file->second)) return error;
  return write_manifest(after);
}

llvm::Error check_committed(const fs::path& root, const std::vector<fs::path>& files) {
  if (files.empty()) return llvm::Error::success();
  Command status = {"git",    "--literal-pathspecs", "-C",        root,
                    "status", "--porcelain",         "--ignored", "--"};
  status.insert(status.end(), files.begin(), files.end());
  const Outcome outcome = run_command(status);
  if (outcome.succeeded && outcome.output.empty()) return llvm::Error::success();
  return fail("output.uncommitted",
              "--in-place changes only files that are committed to git; pass --force to go on "
              "without that safety. Git says: {}",
              llvm::StringRef(outcome.output).split('\n').first);
}

}  // namespace kernport

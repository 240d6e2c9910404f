#include "rules/pack.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>

#include <nlohmann/json.hpp>
#include <set>

#include "project/diagnostic.h"

namespace kernport {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* manifest_name = "pack.json";

struct CapabilityName {
  llvm::StringRef name, rule;
  Capability capability;
  bool needs_rule;
  bool is_in_version_1 = false;
};

constexpr CapabilityName capability_names[] = {
    {"wrapped-bodies", "kernel.bodies", Capability::wrapped_bodies, true, true},
    {"fibers", "kernel.fibers", Capability::fibers, true, true},
    {"plain-arguments", "kernel.plain-arguments", Capability::plain_arguments, false, true},
    {"all-launches-seen", "kernel.all-launches-seen", Capability::all_launches_seen, false, true},
    {"launch-parts", "kernel.launch-parts", Capability::launch_parts, true, true},
    {"declared-shared", "shared.declared", Capability::declared_shared, true, true},
    {"qualified-globals", "names.standard", Capability::qualified_globals, true, true},
    {"parallel-loops", "kernel.parallel-loop", Capability::parallel_loops, true},
    {"captured-bytes", "kernel.captured-bytes", Capability::captured_bytes, true},
    {"host-lambdas", "qualifiers.lambdas", Capability::host_lambdas, true},
    {"native-atomics", "atomics.native", Capability::native_atomics, true},
    {"views", "memory.views", Capability::views, true},
    {"start-up", "program.start-up", Capability::start_up, true},
    {"no-cpu-versions", "layout.cpu-versions", Capability::no_cpu_versions, true},
};

bool is_list_of_strings(const Json& value) {
  return value.is_array() && llvm::all_of(value, [](const Json& item) { return item.is_string(); });
}

bool is_list_of_globs(const Json& value) {
  return is_list_of_strings(value) && llvm::none_of(value, [](const Json& item) {
           return llvm::errorToBool(
               llvm::GlobPattern::create(item.get_ref<const std::string&>()).takeError());
         });
}

bool stays_inside(const fs::path& path) {
  return path.is_relative() && path.has_filename() && path.filename() != "." &&
         llvm::none_of(path, [](const fs::path& part) { return part == ".."; });
}

class PackReader {
 public:
  explicit PackReader(const fs::path& built_in) : built_in_(built_in) {}

  // A path is relative to `from`.
  llvm::Error read(llvm::StringRef target, const fs::path& from) {
    const fs::path folder = real_path((target.contains('/') ? from : built_in_) / target.str());
    std::error_code ignored;
    if (target.empty() || target.trim('.').empty() || !fs::is_directory(folder, ignored))
      return fail("usage", "there is no rule pack for the target '{}'; give one of {}, or a path",
                  target, fmt::join(built_in_names(), ", "));
    if (llvm::is_contained(open_, folder))
      return fail("rules.invalid", "the pack '{}' builds on itself", display_path(folder));
    open_.push_back(folder);

    PackLayer layer;
    if (fs::exists(folder / manifest_name, ignored)) {
      if (llvm::Error error = read_manifest(folder, layer)) return error;
    } else if (!is_within(folder, real_path(built_in_))) {
      return fail("usage", "'{}' is no rule pack, since it has no {}", target, manifest_name);
    }
    for (const fs::path& file : files_below(folder))
      if (file.extension() == ".json" && file.filename() != manifest_name &&
          file.parent_path() == folder)
        layer.rule_files.push_back(file);
    pack.layers.push_back(std::move(layer));
    pack.name = folder.filename();
    return llvm::Error::success();
  }

  Pack pack;

 private:
  std::set<std::string> built_in_names() const {
    std::set<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(built_in_, ignored))
      if (entry.is_directory(ignored)) names.insert(entry.path().filename());
    return names;
  }

  llvm::Error read_manifest(const fs::path& folder, PackLayer& layer) {
    auto bytes = read_file(folder / manifest_name);
    if (!bytes) return bytes.takeError();
    const SourceFile lines(folder / manifest_name, *bytes, *bytes);
    const auto fault_at = [&](size_t offset, const std::string& message) {
      const auto place = static_cast<unsigned>(offset <= bytes->size() ? offset : 0);
      return fail(diagnose({&lines, place, place}, Severity::error, "rules.invalid", message));
    };

    Json root;
    try {
      root = Json::parse(*bytes, nullptr, true, true);
    } catch (const Json::parse_error& error) {
      return fault_at(error.byte - 1, "this is not JSON: " +
                                          llvm::StringRef(error.what()).split(": ").second.str());
    } catch (const Json::out_of_range&) {
      return fault_at(0, "a number in this file is too large");
    }
    if (!root.is_object() || (root["version"] != 1 && root["version"] != pack_format_version) ||
        !root["extends"].is_string())
      return fault_at(0, fmt::format("a pack's manifest is an object with \"version\": {}, and the "
                                     "pack that it \"extends\"",
                                     pack_format_version));
    if (llvm::Error error = read(root["extends"].get<std::string>(), folder)) return error;
    layer.version = root["version"];
    for (const auto& [key, value] : root.items())
      if (const std::string message = read_field(key, value, folder, layer); !message.empty())
        return fault_at(bytes->find(Json(key).dump()), message);
    return llvm::Error::success();
  }

  // What is wrong with the field, or empty.
  std::string read_field(const std::string& key, const Json& value, const fs::path& folder,
                         PackLayer& layer) {
    if (key == "inherits" && is_list_of_globs(value))
      layer.inherited = value;
    else if (key == "disable" && is_list_of_globs(value))
      pack.disabled = value;
    else if (key == "runtime" && value.is_boolean())
      pack.uses_runtime = value;
    else if (key == "build" && value.is_boolean())
      pack.has_build = value;
    else if (key == "files" && value.is_object() && llvm::all_of(value, is_list_of_strings))
      return read_files(value, folder);
    else if (key == "capabilities" && layer.version > 1 && is_list_of_strings(value))
      return read_capabilities(value);
    else if (key != "version" && key != "extends")
      return fmt::format("the field \"{}\" is unknown, or its value is of the wrong kind", key);
    return {};
  }

  std::string read_capabilities(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      const auto* known = llvm::find_if(
          capability_names, [&](const CapabilityName& one) { return one.name == name; });
      if (known == std::end(capability_names))
        return fmt::format("there is no capability '{}'", name);
      pack.capabilities.insert(known->capability);
    }
    return {};
  }

  std::string read_files(const Json& table, const fs::path& folder) {
    for (const auto& [name, parts] : table.items()) {
      if (!stays_inside(name)) return fmt::format("'{}' is no path within the tree", name);
      pack.files.erase(name);
      for (const std::string& part : parts.get<std::vector<std::string>>()) {
        std::error_code ignored;
        if (!stays_inside(part) || !fs::is_regular_file(folder / part, ignored))
          return fmt::format("the pack holds no file '{}'", part);
        pack.files[name].push_back(folder / part);
      }
    }
    return {};
  }

  const fs::path& built_in_;
  std::vector<fs::path> open_;
};

}  // namespace

std::optional<Capability> capability_in_version_1(llvm::StringRef rule_id) {
  for (const CapabilityName& one : capability_names)
    if (one.is_in_version_1 && one.rule == rule_id) return one.capability;
  return std::nullopt;
}

std::vector<llvm::StringRef> rules_needed_by(Capability capability) {
  std::vector<llvm::StringRef> ids;
  for (const CapabilityName& one : capability_names)
    if (one.capability == capability && one.needs_rule) ids.push_back(one.rule);
  if (capability == Capability::wrapped_bodies) ids.emplace_back("kernel.gpu-only");
  if (capability == Capability::parallel_loops)
    ids.insert(ids.end(), {"kernel.index-range", "shared.scratch"});
  return ids;
}

llvm::Expected<Pack> read_pack(const fs::path& built_in, llvm::StringRef target) {
  PackReader reader(built_in);
  if (llvm::Error error = reader.read(target, ".")) return error;
  return std::move(reader.pack);
}

}  // namespace kernport

#include "cli/project_file.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"

namespace kernport {
namespace {

using Json = nlohmann::ordered_json;

struct Field {
  enum Shape { flag, one, many };
  enum Meaning { word, path, path_or_name };
  llvm::StringRef key, option;
  Shape shape;
  Meaning meaning = word;
  llvm::StringRef command;  // Empty if every command takes it.
};

constexpr Field fields[] = {{"inputs", "", Field::many, Field::path},
                            {"include", "-I", Field::many, Field::path},
                            {"system_include", "-isystem", Field::many, Field::path},
                            {"define", "-D", Field::many},
                            {"std", "--std", Field::one},
                            {"extra_args", "--extra-arg", Field::many},
                            {"build_dir", "-p", Field::one, Field::path},
                            {"build_dirs", "-p", Field::many, Field::path},
                            {"also", "--also", Field::many},
                            {"rules", "--rules", Field::many, Field::path},
                            {"disable", "--disable", Field::many},
                            {"keep_cuda_only", "--keep-cuda-only", Field::flag},
                            {"target", "--target", Field::one, Field::path_or_name},
                            {"form", "--form", Field::one},
                            {"root", "--root", Field::one, Field::path},
                            {"exclude", "--exclude", Field::many, Field::path_or_name},
                            {"runtime", "--runtime", Field::one},
                            {"rename", "--rename", Field::flag},
                            {"backend", "--backend", Field::one, Field::word, "run"}};

constexpr const char* shapes[] = {"true or false", "a string that is no option",
                                  "a list of strings, with no options"};

bool fits(const Field& field, const Json& value) {
  // A value must not pass for an option of its own, such as --force.
  const auto is_word = [&](const Json& item) {
    return item.is_string() && item != "--" &&
           (field.option == "--extra-arg" || field.option == "--also" ||
            field.meaning == Field::path || !item.get<std::string>().starts_with('-'));
  };
  switch (field.shape) {
    case Field::flag: return value.is_boolean();
    case Field::one: return is_word(value);
    case Field::many: break;
  }
  return value.is_array() && llvm::all_of(value, is_word);
}

// An exclusion with no slash is a name at any depth, and one with a wildcard is matched from the
// input folders.
std::string resolved(const Field& field, const std::string& value, const fs::path& folder) {
  const bool is_path = field.meaning == Field::path ||
                       (field.meaning == Field::path_or_name && value.find('/') != value.npos &&
                        value.find_first_of("*?[") == value.npos);
  return is_path ? real_path(folder / value).native() : value;
}

void add(const Field& field, const Json& value, const fs::path& folder, ProjectFile& file) {
  if (field.shape == Field::flag) {
    if (value == true) file.options.push_back(field.option.str());
    return;
  }
  // A value that is no list is a range of itself.
  for (const Json& item : value) {
    if (!field.option.empty()) file.options.push_back(field.option.str());
    (field.option.empty() ? file.inputs : file.options).push_back(resolved(field, item, folder));
  }
}

}  // namespace

fs::path find_project_file(const fs::path& input) {
  std::error_code ignored;
  for (fs::path folder = real_path(input);; folder = folder.parent_path()) {
    if (fs::is_regular_file(folder / "kernport.json", ignored)) return folder / "kernport.json";
    if (!folder.has_relative_path()) return {};
  }
}

llvm::Expected<ProjectFile> read_project_file(const fs::path& path, llvm::StringRef command) {
  auto bytes = read_file(path);
  if (!bytes) return bytes.takeError();
  const SourceFile lines(real_path(path), *bytes, *bytes);
  const auto fault_at = [&](size_t offset, const std::string& message) {
    const auto place = static_cast<unsigned>(offset <= bytes->size() ? offset : 0);
    return fail(diagnose({&lines, place, place}, Severity::error, "input.project-file", message));
  };
  const auto fault = [&](const std::string& key, const std::string& message) {
    return fault_at(bytes->find(Json(key).dump()), message);
  };

  Json root;
  try {
    root = Json::parse(*bytes, nullptr, true, true);
  } catch (const Json::parse_error& error) {
    return fault_at(error.byte - 1,
                    "this is not JSON: " + llvm::StringRef(error.what()).split(": ").second.str());
  } catch (const Json::out_of_range&) {
    return fault_at(0, "a number in this file is too large");
  }
  if (!root.is_object() || !root.contains("version"))
    return fault_at(
        0, fmt::format("a project file is an object with \"version\": {}", project_file_version));
  if (root["version"] != project_file_version)
    return fault("version",
                 fmt::format("this kernport reads version {} of the project file, not {}",
                             project_file_version, root["version"].dump()));
  root.erase("version");

  ProjectFile file;
  for (const auto& [key, value] : root.items()) {
    const auto* field = llvm::find_if(fields, [&](const Field& f) { return f.key == key; });
    if (field == std::end(fields))
      return fault(key,
                   fmt::format("unknown field \"{}\"; the fields are {}", key,
                               fmt::join(llvm::map_range(fields, std::mem_fn(&Field::key)), ", ")));
    if (!fits(*field, value))
      return fault(key, fmt::format("\"{}\" must be {}", key, shapes[field->shape]));
    if (field->command.empty() || field->command == command)
      add(*field, value, fs::absolute(path).parent_path(), file);
  }
  return file;
}

}  // namespace kernport

#include "project/runtime_data.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

namespace kernport {
namespace {

using Json = nlohmann::ordered_json;

const Json& backends() {
  static const Json all = Json::parse(backends_json).at("backends");
  return all;
}

}  // namespace

std::vector<std::string> backend_names() {
  std::vector<std::string> names;
  for (const auto& entry : backends().items()) names.push_back(entry.key());
  return names;
}

bool is_cpu_backend(const std::string& name) { return backends().at(name).at("family") == "cpu"; }

bool is_replaced_by_core(llvm::StringRef library) {
  static const std::vector<std::string> names = Json::parse(libraries_json).at("core_replaces");
  return llvm::is_contained(names, library);
}

}  // namespace kernport

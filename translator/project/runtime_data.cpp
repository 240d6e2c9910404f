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

std::optional<Model> model_of(const std::string& backend) {
  const Json& description = backends().at(backend);
  if (description.at("family") != "cpu") return std::nullopt;
  if (!description.contains("model")) return Model::cpu;
  return description.at("model") == "sycl" ? Model::sycl : Model::openmp;
}

bool is_replaced_by_core(llvm::StringRef library) {
  static const std::vector<std::string> names = Json::parse(libraries_json).at("core_replaces");
  return llvm::is_contained(names, library);
}

}  // namespace kernport

// The tables of the runtime's data folder.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace kernport {

// The files' text, which the build puts into the translator.
extern const char *const backends_json, *const libraries_json, *const nvcc_options_json;

// Holds headers with the toolkit's names, for system headers that include those.
inline constexpr const char* cuda_names_folder = "cuda_names";

// What a derived text is written for. All the CPU back ends share one.
enum class Model : uint8_t { cpu, openmp, sycl };

std::vector<std::string> backend_names();
// Nothing for a back end that compiles the owned text.
std::optional<Model> model_of(const std::string& backend);
// Whether the runtime's core takes the place of this library of the toolkit's, such as cudart.
bool is_replaced_by_core(llvm::StringRef library);

}  // namespace kernport

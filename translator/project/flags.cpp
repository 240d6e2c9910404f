#include "project/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include "project/diagnostic.h"
#include "project/runtime_data.h"
#include "project/torch.h"

namespace kernport {
namespace {

using Role = CompilerOption::Role;

constexpr llvm::StringRef architecture_macro = "KP_PORTABLE_ARCH",
                          per_thread_macro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";
// The nvcc that the runtime stands for knows none below this.
constexpr unsigned oldest_architecture = 500;

// Of a value such as sm_90a or arch=compute_80,code=sm_86; 0 for native and all.
unsigned architecture_in(llvm::StringRef value) {
  const llvm::StringRef name = value.contains("arch=") ? value.split("arch=").second : value;
  unsigned number = 0;
  llvm::StringRef digits = name.split('_').second;
  return digits.consumeInteger(10, number) || number * 10 < oldest_architecture ? 0 : number * 10;
}

// A package's headers are not the user's to edit, even where a build names them with -I.
bool is_installed(const fs::path& dir) {
  return is_torch_include_dir(dir) ||
         llvm::any_of(
             std::array{"/usr/include/", "/usr/lib/", "/usr/lib64/", "/usr/local/include/"},
             [&](const char* root) { return (dir / "").native().starts_with(root); });
}

bool is_machine_option(llvm::StringRef word) {
  const auto starts_word = [&](llvm::StringRef start) { return word.starts_with(start); };
  return llvm::any_of(std::array{"-march=", "-mcpu=", "-msse", "-mssse", "-mavx", "-mfma", "-mf16c",
                                 "-mbmi", "-mpopcnt", "-maes", "-mcmodel="},
                      starts_word);
}

class Interpreter {
 public:
  explicit Interpreter(fs::path directory) : directory_(std::move(directory)) {}

  llvm::Error take_all(llvm::ArrayRef<Argument> arguments) {
    for (const Argument& argument : arguments)
      if (llvm::Error error = take(argument)) return error;
    return llvm::Error::success();
  }

  ParsedFlags result;

 private:
  llvm::Error take(const Argument& argument) {
    if (!argument.option) {
      result.unknown.push_back(argument.written);
      if (is_machine_option(argument.written)) result.flags.machine.push_back(argument.written);
      return llvm::Error::success();
    }
    const llvm::StringRef name = argument.option->short_name, value = argument.value;
    if (is_refused(*argument.option, value)) result.refused.push_back(argument.written);
    switch (argument.option->role) {
      case Role::source: return take_source_option(name, value);
      case Role::library: take_library_option(name, value); break;
      case Role::phase: result.flags.separable |= name == "dc"; break;
      case Role::architecture:
        if (name != "code") take_architecture(value);
        break;
      case Role::setting:
        if (name == "O") result.flags.optimisation = "-O" + value.str();
        if (name == "G") result.flags.macros.emplace_back("-D__CUDACC_DEBUG__");
        break;
      case Role::host_options: {
        auto inner = read_command_line(split_words(value), Syntax::host, false, directory_);
        return inner ? take_all(*inner) : inner.takeError();
      }
      default: break;
    }
    return llvm::Error::success();
  }

  static bool is_refused(const CompilerOption& option, llvm::StringRef value) {
    const llvm::StringRef name = option.short_name;
    if (option.role == Role::phase)
      return !llvm::is_contained({"c", "dc", "dw", "dlink", "link", "lib"}, name);
    return option.role == Role::unsupported || option.role == Role::host_option ||
           llvm::is_contained({"o", "odir", "run-args", "dryrun", "shared", "M", "MM"}, name) ||
           (name == "m" && value != "64");
  }

  void take_architecture(llvm::StringRef value) {
    const unsigned number = architecture_in(value);
    result.flags.architecture = std::max(result.flags.architecture, number);
    if (value.contains(fmt::format("_{}a", number / 10)))
      result.flags.macros.push_back(fmt::format("-D__CUDA_ARCH_FEAT_SM{}_ALL", number / 10));
  }

  fs::path path_of(llvm::StringRef value) const { return real_path(directory_ / value.str()); }

  void take_library_option(llvm::StringRef name, llvm::StringRef value) {
    std::error_code ignored;
    if (name == "l" && !is_replaced_by_core(value)) result.flags.libraries.push_back(value.str());
    if (name == "L" && !fs::exists(path_of(value) / "libcudart_static.a", ignored))
      result.flags.library_dirs.push_back(path_of(value));
  }

  void take_include_dir(const fs::path& path, bool is_system) {
    if (is_toolkit_include_dir(path) || path / "" == "/usr/include/") return;
    (is_system || is_installed(path) ? result.flags.system_include_dirs : result.flags.include_dirs)
        .push_back(path);
  }

  llvm::Error take_source_option(llvm::StringRef name, llvm::StringRef value) {
    Flags& flags = result.flags;
    if (name == "I" || name == "iquote" || name == "isystem") {
      take_include_dir(path_of(value), name == "isystem");
    } else if (name == "include") {
      flags.forced_includes.push_back(path_of(value));
    } else if (name == "default-stream") {
      if (!llvm::is_contained({"legacy", "null", "per-thread"}, value))
        return fail("usage", "'-{}' takes legacy, null or per-thread, not '{}'", name, value);
      flags.has_stream_per_thread = value == "per-thread";
    } else if (name == "D" && value.split('=').first == per_thread_macro) {
      flags.has_stream_per_thread = true;
    } else if (name == "D" && value.split('=').first == architecture_macro) {
      if (value.split('=').second.getAsInteger(10, flags.architecture))
        return fail("usage", "{} takes a number, such as 800", architecture_macro);
    } else if (name == "D" || name == "U") {
      flags.macros.push_back(("-" + name + value).str());
    } else if (name == "std") {
      flags.standard = value;
    } else if (name == "x") {
      flags.language = value.starts_with("cu") ? Language::cuda
                       : value == "c"          ? Language::c
                                               : Language::cxx;
    } else if (name == "rdc" || name == "fgpu-rdc") {
      flags.separable = name != "rdc" || value == "true";
    } else if (name == "fopenmp") {
      flags.openmp = true;
    } else if (name == "use_fast_math") {
      flags.fast_math = true;
    } else if (name == "ftemplate-depth") {
      if (value.getAsInteger(10, flags.template_depth.emplace()))
        return fail("usage", "'-{}' takes a number, not '{}'", name, value);
    } else if (value == "true" || value == "false") {
      flags.arithmetic[name.str()] = value == "true";
    } else {
      return fail("usage", "'-{}' takes true or false, not '{}'", name, value);
    }
    return llvm::Error::success();
  }

  fs::path directory_;
};

// Clang has its own words for these, where it compiles CUDA itself.
void take_clang_arithmetic(ParsedFlags& parsed) {
  for (llvm::StringRef word : parsed.unknown) {
    if (word.consume_front("-ffp-contract=")) parsed.flags.arithmetic["fmad"] = word != "off";
    if (word == "-fgpu-flush-denormals-to-zero" || word == "-fcuda-flush-denormals-to-zero")
      parsed.flags.arithmetic["ftz"] = true;
  }
}

}  // namespace

bool is_toolkit_include_dir(const fs::path& dir) {
  std::error_code ignored;
  return fs::exists(dir / "crt" / "host_config.h", ignored) ||
         fs::exists(dir / "kernport_prelude.h", ignored) ||
         fs::exists(dir / "kp_cuda_names.h", ignored) ||
         fs::exists(dir / "kp" / "kp.hpp", ignored) || fs::exists(dir / "kp" / "backend", ignored);
}

std::optional<Language> language_of(const fs::path& path) {
  return llvm::StringSwitch<std::optional<Language>>(path.extension().native())
      .CaseLower(".cu", Language::cuda)
      .Case(".c", Language::c)
      .Cases({".cpp", ".cc", ".cxx", ".C"}, Language::cxx)
      .Default(std::nullopt);
}

bool is_code(const fs::path& path) {
  return language_of(path) ||
         llvm::is_contained(
             {".cuh", ".h", ".hpp", ".hh", ".hxx", ".inl", ".inc", ".ipp", ".tpp", ".def"},
             llvm::StringRef(path.extension().native()).lower());
}

std::vector<std::string> Flags::common_options() const {
  std::vector<std::string> options;
  if (template_depth) options.push_back(fmt::format("-ftemplate-depth={}", *template_depth));
  if (architecture != 0)
    options.push_back(fmt::format("-D{}={}", architecture_macro, architecture));
  if (has_stream_per_thread) options.push_back(fmt::format("-D{}=1", per_thread_macro));
  return options;
}

std::vector<std::string> Flags::arithmetic_settings() const {
  std::vector<std::string> settings;
  settings.reserve(arithmetic.size());
  for (const auto& [name, value] : arithmetic)
    settings.push_back(fmt::format("{}={}", name, value));
  return settings;
}

Flags Flags::without_preprocessor() const {
  Flags plain = *this;
  plain.include_dirs = plain.system_include_dirs = plain.forced_includes = {};
  plain.macros.clear();
  return plain;
}

void Flags::append(const Flags& later) {
  llvm::append_range(include_dirs, later.include_dirs);
  llvm::append_range(system_include_dirs, later.system_include_dirs);
  llvm::append_range(forced_includes, later.forced_includes);
  llvm::append_range(library_dirs, later.library_dirs);
  llvm::append_range(macros, later.macros);
  llvm::append_range(libraries, later.libraries);
  llvm::append_range(parser_only, later.parser_only);
  llvm::append_range(machine, later.machine);
  if (!later.standard.empty()) standard = later.standard;
  if (later.language) language = later.language;
  if (later.template_depth) template_depth = later.template_depth;
  if (!later.optimisation.empty()) optimisation = later.optimisation;
  if (later.architecture != 0) architecture = later.architecture;
  has_stream_per_thread |= later.has_stream_per_thread;
  openmp |= later.openmp;
  fast_math |= later.fast_math;
  separable |= later.separable;
  for (const auto& [name, value] : later.arithmetic) arithmetic[name] = value;
}

llvm::Expected<ParsedFlags> interpret(llvm::ArrayRef<Argument> arguments,
                                      const fs::path& directory) {
  Interpreter interpreter(directory);
  if (llvm::Error error = interpreter.take_all(arguments)) return error;
  return std::move(interpreter.result);
}

llvm::Expected<ParsedFlags> parse_flags(llvm::ArrayRef<std::string> words,
                                        const fs::path& directory, Syntax syntax) {
  const std::string compiler = words.empty() ? "" : fs::path(words.front()).filename().native();
  auto arguments = read_command_line(words, syntax, compiler.ends_with("nvcc"), directory);
  if (!arguments) return arguments.takeError();
  auto parsed = interpret(*arguments, directory);
  if (parsed && compiler.starts_with("clang")) take_clang_arithmetic(*parsed);
  return parsed;
}

}  // namespace kernport

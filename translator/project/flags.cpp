#include "project/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include "project/comma_list.h"
#include "project/diagnostic.h"

namespace kernport {
namespace {

enum class Meaning {
  include_dir,
  system_dir,
  forced_include,
  define,
  undefine,
  library,
  library_dir,  // Up to here, nvcc takes a list.
  standard,
  language,
  host_options,
  options_file,
  separable,
  arithmetic,
  ignored
};

struct ValueOption {
  llvm::StringRef name;
  Meaning meaning;
  bool joined = false;  // The value may follow with nothing between, as in -DNAME.
};

// Longer names come before the one-letter options that they start with.
constexpr ValueOption value_options[] = {
    {"--include-path", Meaning::include_dir},
    {"-iquote", Meaning::include_dir, true},
    {"--system-include", Meaning::system_dir},
    {"-isystem", Meaning::system_dir, true},
    {"--pre-include", Meaning::forced_include},
    {"-include", Meaning::forced_include},
    {"--define-macro", Meaning::define},
    {"--undefine-macro", Meaning::undefine},
    {"--library", Meaning::library},
    {"--library-path", Meaning::library_dir},
    {"--std", Meaning::standard},
    {"-std", Meaning::standard},
    {"--x", Meaning::language},
    {"--compiler-options", Meaning::host_options},
    {"-Xcompiler", Meaning::host_options},
    {"--options-file", Meaning::options_file},
    {"-optf", Meaning::options_file},
    {"--relocatable-device-code", Meaning::separable},
    {"-rdc", Meaning::separable},
    {"--fmad", Meaning::arithmetic},
    {"-fmad", Meaning::arithmetic},
    {"--ftz", Meaning::arithmetic},
    {"-ftz", Meaning::arithmetic},
    {"--prec-div", Meaning::arithmetic},
    {"-prec-div", Meaning::arithmetic},
    {"--prec-sqrt", Meaning::arithmetic},
    {"-prec-sqrt", Meaning::arithmetic},
    {"--gpu-architecture", Meaning::ignored},
    {"-arch", Meaning::ignored},
    {"--gpu-code", Meaning::ignored},
    {"-code", Meaning::ignored},
    {"--generate-code", Meaning::ignored},
    {"-gencode", Meaning::ignored},
    {"--compiler-bindir", Meaning::ignored},
    {"-ccbin", Meaning::ignored},
    {"--ptxas-options", Meaning::ignored},
    {"-Xptxas", Meaning::ignored},
    {"-Xcudafe", Meaning::ignored},
    {"-Xlinker", Meaning::ignored},
    {"--maxrregcount", Meaning::ignored},
    {"-maxrregcount", Meaning::ignored},
    {"--cuda-gpu-arch", Meaning::ignored},
    {"--cuda-path", Meaning::ignored},
    {"-MF", Meaning::ignored},
    {"-MT", Meaning::ignored},
    {"-o", Meaning::ignored},
    {"-x", Meaning::language, true},
    {"-I", Meaning::include_dir, true},
    {"-D", Meaning::define, true},
    {"-U", Meaning::undefine, true},
    {"-L", Meaning::library_dir, true},
    {"-l", Meaning::library, true},
};

// Switches that change nothing for the parser or for a portable build.
constexpr llvm::StringRef idle_switches[] = {"-c",
                                             "-g",
                                             "-G",
                                             "-m64",
                                             "-lineinfo",
                                             "--generate-line-info",
                                             "-lib",
                                             "--extended-lambda",
                                             "-extended-lambda",
                                             "--expt-extended-lambda",
                                             "--expt-relaxed-constexpr",
                                             "-forward-unknown-to-host-compiler",
                                             "-Wno-deprecated-gpu-targets"};

constexpr llvm::StringRef toolkit_libraries[] = {"cuda",      "cudart",    "cudart_static",
                                                 "cudadevrt", "nvidia-ml", "culibos"};

// A package's headers are not the user's to edit, even where a build names them with -I.
bool is_installed(const fs::path& dir) {
  return llvm::any_of(
      std::array{"/usr/include/", "/usr/lib/", "/usr/lib64/", "/usr/local/include/"},
      [&](const char* root) { return (dir / "").native().starts_with(root); });
}

class FlagParser {
 public:
  FlagParser(fs::path directory, bool has_lists)
      : directory_(std::move(directory)), has_lists_(has_lists) {}

  llvm::Error parse(llvm::ArrayRef<std::string> arguments, int depth) {
    for (size_t i = 0; i < arguments.size(); ++i) {
      const llvm::StringRef argument = arguments[i];
      if (take_switch(argument)) continue;
      const auto* option = llvm::find_if(value_options, [&](const ValueOption& candidate) {
        return candidate.joined ? argument.starts_with(candidate.name)
                                : argument.split('=').first == candidate.name;
      });
      if (option == std::end(value_options)) {
        result.unknown.push_back(argument.str());
        continue;
      }
      llvm::StringRef value = argument.drop_front(option->name.size());
      if (value.empty()) {
        if (++i == arguments.size()) return fail("usage", "'{}' needs a value", argument);
        value = arguments[i];
      } else {
        value.consume_front("=");
      }
      const bool is_list = has_lists_ && option->meaning <= Meaning::library_dir;
      for (const std::string& item : is_list ? split_list(value) : std::vector{value.str()})
        if (llvm::Error error = take(*option, item, depth)) return error;
    }
    return llvm::Error::success();
  }

  ParsedFlags result;

 private:
  bool take_switch(llvm::StringRef name) {
    Flags& flags = result.flags;
    if (name == "-fopenmp")
      flags.openmp = true;
    else if (name == "--use_fast_math" || name == "-use_fast_math")
      flags.fast_math = true;
    else if (name == "-dc" || name == "--device-c" || name == "-fgpu-rdc")
      flags.separable = true;
    else
      return llvm::is_contained(idle_switches, name) || name.starts_with("-O");
    return true;
  }

  llvm::Error take(const ValueOption& option, llvm::StringRef value, int depth) {
    const Meaning meaning = option.meaning;
    Flags& flags = result.flags;
    const fs::path path = real_path(directory_ / value.str());
    switch (meaning) {
      case Meaning::include_dir:
      case Meaning::system_dir:
        if (is_toolkit_include_dir(path) || path / "" == "/usr/include/") break;
        (meaning == Meaning::include_dir && !is_installed(path) ? flags.include_dirs
                                                                : flags.system_include_dirs)
            .push_back(path);
        break;
      case Meaning::forced_include: flags.forced_includes.push_back(path); break;
      case Meaning::define: flags.macros.push_back("-D" + value.str()); break;
      case Meaning::undefine: flags.macros.push_back("-U" + value.str()); break;
      case Meaning::library:
        if (!llvm::is_contained(toolkit_libraries, value)) flags.libraries.push_back(value.str());
        break;
      case Meaning::library_dir:
        if (std::error_code ignored; !fs::exists(path / "libcudart_static.a", ignored))
          flags.library_dirs.push_back(path);
        break;
      case Meaning::standard: flags.standard = value; break;
      case Meaning::language:
        flags.language = value.starts_with("cu") ? Language::cuda
                         : value == "c"          ? Language::c
                                                 : Language::cxx;
        break;
      case Meaning::host_options: {
        std::string words = value.str();
        std::replace(words.begin(), words.end(), ',', ' ');
        return parse_words(words, depth);
      }
      case Meaning::options_file: {
        auto words = read_file(path);
        return words ? parse_words(*words, depth) : words.takeError();
      }
      case Meaning::separable: flags.separable = value == "true"; break;
      case Meaning::arithmetic:
        if (value != "true" && value != "false")
          return fail("usage", "'{}' takes true or false, not '{}'", option.name, value);
        flags.arithmetic[option.name.ltrim('-').str()] = value == "true";
        break;
      case Meaning::ignored: break;
    }
    return llvm::Error::success();
  }

  llvm::Error parse_words(llvm::StringRef words, int depth) {
    if (depth == deepest_options_file)
      return fail("usage", "option files nest more than {} deep", deepest_options_file);
    return parse(split_words(words), depth + 1);
  }

  fs::path directory_;
  bool has_lists_;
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
         fs::exists(dir / "kp" / "config.hpp", ignored) ||
         fs::exists(dir / "kp" / "backend", ignored);
}

std::vector<std::string> split_words(llvm::StringRef text) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

std::optional<Language> language_of(const fs::path& path) {
  return llvm::StringSwitch<std::optional<Language>>(path.extension().native())
      .CaseLower(".cu", Language::cuda)
      .Case(".c", Language::c)
      .Cases({".cpp", ".cc", ".cxx", ".C"}, Language::cxx)
      .Default(std::nullopt);
}

std::vector<std::string> Flags::arithmetic_settings() const {
  std::vector<std::string> settings;
  settings.reserve(arithmetic.size());
  for (const auto& [name, value] : arithmetic)
    settings.push_back(fmt::format("{}={}", name, value));
  return settings;
}

void Flags::append(const Flags& later) {
  llvm::append_range(include_dirs, later.include_dirs);
  llvm::append_range(system_include_dirs, later.system_include_dirs);
  llvm::append_range(forced_includes, later.forced_includes);
  llvm::append_range(library_dirs, later.library_dirs);
  llvm::append_range(macros, later.macros);
  llvm::append_range(libraries, later.libraries);
  llvm::append_range(parser_only, later.parser_only);
  if (!later.standard.empty()) standard = later.standard;
  if (later.language) language = later.language;
  openmp |= later.openmp;
  fast_math |= later.fast_math;
  separable |= later.separable;
  for (const auto& [name, value] : later.arithmetic) arithmetic[name] = value;
}

llvm::Expected<ParsedFlags> parse_flags(llvm::ArrayRef<std::string> arguments,
                                        const fs::path& directory) {
  // To other compilers a comma is text.
  FlagParser parser(directory, !arguments.empty() && arguments.front().ends_with("nvcc"));
  if (llvm::Error error = parser.parse(arguments, 0)) return error;
  if (!arguments.empty() && fs::path(arguments.front()).filename().native().starts_with("clang"))
    take_clang_arithmetic(parser.result);
  return std::move(parser.result);
}

}  // namespace kernport

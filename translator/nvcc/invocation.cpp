#include "nvcc/invocation.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include "project/comma_list.h"
#include "project/diagnostic.h"

namespace kernport::nvcc {
namespace {

using llvm::StringRef;
using Role = CompilerOption::Role;

class Parser {
 public:
  llvm::Error parse(llvm::ArrayRef<std::string> words) {
    auto arguments = read_command_line(words, Syntax::nvcc, true, ".");
    if (!arguments) return arguments.takeError();
    for (const Argument& argument : *arguments)
      if (!argument.option)
        take_other(argument.written);
      else if (llvm::Error error = take(argument))
        return error;
    return llvm::Error::success();
  }

  llvm::Expected<Invocation> finish() && {
    if (!unknown_.empty() && !forwards_unknown_)
      return fail("usage", "unknown option '{}'; pass the host compiler's options with -Xcompiler",
                  unknown_);
    auto host = parse_flags(host_words_, ".", Syntax::host);
    if (!host) return host.takeError();
    auto own = interpret(source_options_, ".");
    if (!own) return own.takeError();
    result_.flags = host->flags;
    result_.flags.append(own->flags);
    result_.host_options = host->unknown;
    result_.host_debug |= llvm::is_contained(host_words_, "-g");
    return std::move(result_);
  }

 private:
  void take_other(const std::string& argument) {
    if (argument.empty()) return;
    if (!argument.starts_with('-')) return result_.operands.push_back({argument, true});
    if (unknown_.empty()) unknown_ = argument;
    if (argument.starts_with("-Wl,"))
      result_.operands.push_back({argument, false});
    else
      host_words_.push_back(argument);
  }

  llvm::Error take(const Argument& argument) {
    const std::string name = "-" + argument.option->short_name, &value = argument.value;
    const bool is_switch = argument.option->takes == CompilerOption::Takes::nothing;
    const Command words = is_switch ? Command{name} : Command{name, value};
    if (name == "-dc" || name == "-O" || name == "-G") source_options_.push_back(argument);
    switch (argument.option->role) {
      case Role::options_file:
      case Role::ignored: break;
      case Role::architecture:
        result_.names_architecture = true;
        source_options_.push_back(argument);
        [[fallthrough]];
      case Role::gpu: llvm::append_range(result_.gpu_options, words); break;
      case Role::source: source_options_.push_back(argument); break;
      case Role::library: return take_library(argument);
      case Role::host_option: host_words_.push_back(name); break;
      case Role::host_options: llvm::append_range(host_words_, split_words(value)); break;
      case Role::linker_options:
        for (const std::string& word : split_words(value))
          result_.operands.insert(result_.operands.end(), {{"-Xlinker", false}, {word, false}});
        break;
      case Role::unsupported: return fail("usage", "'{}' is not supported", argument.written);
      case Role::phase: take_phase(name); break;
      case Role::dependencies: take_dependency_option(name, value); break;
      case Role::setting: return take_setting(name, value);
    }
    return llvm::Error::success();
  }

  // A toolkit's own folders and libraries are left out, since ours take their place.
  llvm::Error take_library(const Argument& argument) {
    auto parsed = interpret(argument, ".");
    if (!parsed) return parsed.takeError();
    if (parsed->flags != Flags{})
      result_.operands.push_back({"-" + argument.option->short_name + argument.value, false});
    return llvm::Error::success();
  }

  void take_phase(StringRef name) {
    const Phase phase = llvm::StringSwitch<Phase>(name)
                            .Cases({"-c", "-dc", "-dw"}, Phase::compile)
                            .Case("-link", Phase::link)
                            .Case("-dlink", Phase::device_link)
                            .Case("-lib", Phase::library)
                            .Case("-run", Phase::run)
                            .Case("-E", Phase::preprocess)
                            .Case("-cuda", Phase::host_code)
                            .Case("-M", Phase::list_dependencies)
                            .Case("-V", Phase::version)
                            .Case("-h", Phase::help)
                            .Case("-arch-ls", Phase::list_architectures)
                            .Case("-code-ls", Phase::list_codes)
                            .Case("-print-toolkit", Phase::print_toolkit)
                            .Default(Phase::device_code);
    result_.phase = std::max(result_.phase, phase);
    if (phase == Phase::device_code || phase == Phase::host_code) result_.device_code_option = name;
  }

  void take_dependency_option(StringRef name, const std::string& value) {
    DependencyOptions& options = result_.dependencies;
    if (name == "-MF") {
      options.file = value;
    } else if (name == "-MT") {
      options.target = value;
    } else if (name == "-MP") {
      options.with_phony_targets = true;
    } else {
      options.wanted = true;
      options.with_system_headers = !name.starts_with("-MM");
      if (!name.ends_with("D")) take_phase("-M");
    }
  }

  llvm::Error take_setting(StringRef name, const std::string& value) {
    if (name == "-m" && value != "64") return fail("usage", "only 64-bit code can be built");
    if (name == "-o") result_.output = value;
    if (name == "-odir") result_.output_dir = value;
    if (name == "-ccbin") result_.host_compiler = value;
    if (name == "-keep-dir") result_.keep_dir = value;
    if (name == "-cudart") result_.cudart = value;
    if (name == "-run-args") llvm::append_range(result_.run_arguments, split_list(value));
    result_.host_debug |= name == "-g";
    result_.device_debug |= name == "-G";
    result_.shared |= name == "-shared";
    result_.verbose |= name == "-v" || name == "-dryrun";
    result_.dry_run |= name == "-dryrun";
    result_.keep |= name == "-keep" || name == "-save-temps";
    result_.silent |= name == "-w";
    forwards_unknown_ |= name.starts_with("-forward-unknown");
    return llvm::Error::success();
  }

  Invocation result_;
  std::vector<Argument> source_options_;
  Command host_words_;
  std::string unknown_;
  bool forwards_unknown_ = false;
};

}  // namespace

Command Invocation::source_options() const {
  Command words = flags.macros;
  llvm::append_range(words, flags.common_options());
  for (const fs::path& dir : flags.include_dirs) words.push_back("-I" + dir.native());
  for (const fs::path& dir : flags.system_include_dirs)
    words.insert(words.end(), {"-isystem", dir});
  for (const fs::path& file : flags.forced_includes) words.insert(words.end(), {"-include", file});
  return words;
}

llvm::Expected<Invocation> parse_invocation(llvm::ArrayRef<std::string> arguments) {
  Parser parser;
  if (llvm::Error error = parser.parse(arguments)) return error;
  return std::move(parser).finish();
}

}  // namespace kernport::nvcc

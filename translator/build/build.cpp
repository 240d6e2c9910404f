#include "build/build.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ThreadPool.h>

#include "output/line_map.h"
#include "parse/owned_parser.h"
#include "project/diagnostic.h"

namespace kernport {
namespace {

HostOpenMp host_openmp(const TranslatedTree& tree) {
  if (tree.uses_openmp) return HostOpenMp::on;
  return tree.names_openmp ? HostOpenMp::off : HostOpenMp::by_default;
}

bool is_separable(const TranslatedTree& tree) {
  return tree.needs_device_linking ||
         llvm::any_of(tree.units, [](auto& unit) { return unit.job.flags.separable; });
}

// False for most originals, whose machine code then outlasts a change of the runtime.
bool names_runtime(const TranslatedTree& tree) {
  return llvm::any_of(tree.files, [](const TranslatedFile& file) {
    return llvm::StringRef(file.after).contains("kp/");
  });
}

// Adds a command that compiles `source` beside `product`, and gives the object's path.
std::string add_compile(std::vector<Command>& commands, Command command, const fs::path& source,
                        const fs::path& product) {
  const fs::path object = product.parent_path() / fmt::format("{}.o", commands.size());
  command.insert(command.end(), {"-c", source, "-o", object});
  commands.push_back(std::move(command));
  return object;
}

// The job, with the user's headers looked for in the copy of the tree.
CompileJob relocated(CompileJob job, const TranslatedTree& tree, const fs::path& copy) {
  for (auto* paths : {&job.flags.include_dirs, &job.flags.forced_includes})
    for (fs::path& path : *paths)
      if (is_within(path, tree.root)) path = copy / path.lexically_relative(tree.root);
  return job;
}

constexpr const char* generated_headers = ".kernport/include";

llvm::Error write_copy(const TranslatedTree& tree, const fs::path& copy) {
  for (const TranslatedFile& file : tree.files)
    if (llvm::Error error = write_file(copy / file.new_path, file.after)) return error;
  return write_file(copy / generated_headers / kernel_names_header,
                    kernel_names_text(tree.kernel_names));
}

CompileJob job_in_copy(const TranslatedUnit& unit, const TranslatedTree& tree,
                       const fs::path& copy) {
  CompileJob job = relocated(unit.job, tree, copy);
  job.file = copy / unit.path;
  for (const fs::path& dir : job.flags.include_dirs)
    if (is_within(dir, copy)) fs::create_directories(dir);
  return job;
}

Command generated_header_options(const Toolchain& tools, const fs::path& copy) {
  return tools.derives() ? Command() : Command{"-I" + (copy / generated_headers).native()};
}

std::string program_key(const TranslatedTree& tree, const Toolchain& tools,
                        const Command& libraries) {
  std::string key = tree.system_headers_stamp + llvm::join(libraries, " ");
  for (const TranslatedFile& file : tree.files)
    key += content_hash(file.new_path.native()) + content_hash(file.after);
  for (const TranslatedUnit& unit : tree.units) {
    key +=
        unit.path.native() + (unit.derived ? content_hash(unit.derived->text) : "") +
        llvm::join(tools.compile(relocated(unit.job, tree, "."), host_openmp(tree), false), "\n");
    std::error_code ignored;
    for (const fs::path& dir : unit.job.flags.library_dirs)
      for (const std::string& name : unit.job.flags.libraries)
        key += std::to_string(
            fs::last_write_time(dir / ("lib" + name + ".a"), ignored).time_since_epoch().count());
  }
  return key;
}

llvm::Expected<fs::path> build_archive(const std::vector<fs::path>& sources, const Toolchain& tools,
                                       const BuildOptions& options) {
  auto key = folder_hash(options.resources.runtime);
  if (!key) return key.takeError();
  *key += tools.identity() + sources.back().native();
  return cached(*key, "libkp.a", [&](const fs::path& archive) -> llvm::Error {
    std::vector<Command> compiles;
    Command pack = {"ar", "rcs", archive};
    for (const fs::path& source : sources)
      pack.push_back(add_compile(compiles, tools.compile_runtime(), source, archive));
    if (llvm::Error error = run_all(compiles, options)) return error;
    return run_all({pack}, options);
  });
}

// The options that make a kernel unit start from the runtime's precompiled header, if it can.
llvm::Expected<Command> precompiled_start(const CompileJob& job, const TranslatedFile& file,
                                          HostOpenMp openmp, const Toolchain& tools,
                                          const BuildOptions& options) {
  if (!tools.derives() || tools.offloads() || job.language != Language::cuda) return Command();
  const std::string stamp = runtime_header_stamp(job, options.resources, file.after);
  if (stamp.empty()) return Command();
  auto key = folder_hash(options.resources.runtime);
  if (!key) return key.takeError();
  Command command = tools.precompile({{}, job.language, job.flags.without_preprocessor()}, openmp);
  *key += stamp + tools.identity() + llvm::join(command, "\n");
  const std::string header = "first.hpp";
  auto made = cached(*key, header + tools.precompiled_suffix(), [&](const fs::path& product) {
    const fs::path source = product.parent_path() / header;
    if (llvm::Error error = write_file(source, fmt::format("#include <{}>\n", runtime_header)))
      return error;
    command.insert(command.end(), {source, "-o", product});
    return run_all({command}, options);
  });
  if (!made) return made.takeError();
  return Command{"-include", made->parent_path() / header};
}

}  // namespace

llvm::Error run_all(const std::vector<Command>& commands, const BuildOptions& options) {
  std::vector<Outcome> outcomes(commands.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (size_t i = 0; i < commands.size(); ++i) {
    if (options.verbose) llvm::errs() << llvm::join(commands[i], " ") << '\n';
    pool.async([&, i] { outcomes[i] = run_command(commands[i]); });
  }
  pool.wait();
  for (const auto [command, outcome] : llvm::zip(commands, outcomes))
    if (!outcome.succeeded)
      return fail("build.failed", "{} failed:\n{}", command.front(), outcome.output);
  return llvm::Error::success();
}

llvm::Expected<std::string> folder_hash(const fs::path& folder) {
  std::string hashes;
  for (const fs::path& file : files_below(folder)) {
    auto bytes = read_file(file);
    if (!bytes) return bytes.takeError();
    hashes += content_hash(*bytes);
  }
  return content_hash(hashes);
}

llvm::Expected<fs::path> build_runtime(const Toolchain& tools, const BuildOptions& options) {
  return build_archive(tools.runtime_sources(), tools, options);
}

llvm::Expected<std::vector<fs::path>> build_machine_code(const TranslatedTree& tree,
                                                         const Toolchain& tools,
                                                         const BuildOptions& options) {
  const auto units = llvm::make_filter_range(
      tree.units, [](const TranslatedUnit& unit) { return unit.job.language == Language::cuda; });
  const bool separable = is_separable(tree);
  const auto cubins_in = [&](const fs::path& folder) {
    std::vector<fs::path> cubins;
    for (const auto [index, unit] : llvm::enumerate(units))
      cubins.push_back(folder / fmt::format("{}.cubin", index));
    return cubins;
  };
  auto key = names_runtime(tree) ? folder_hash(options.resources.runtime) : std::string();
  if (!key) return key.takeError();
  *key += program_key(tree, tools, {}) + tools.identity() + (separable ? "separable" : "");
  auto made = cached(*key, "cubins", [&](const fs::path& folder) -> llvm::Error {
    const fs::path copy = folder.parent_path() / "src";
    if (llvm::Error error = write_copy(tree, copy)) return error;
    fs::create_directories(folder);
    std::vector<Command> compiles;
    for (const auto [unit, cubin] : llvm::zip(units, cubins_in(folder))) {
      const CompileJob job = job_in_copy(unit, tree, copy);
      Command& command = compiles.emplace_back(tools.compile(job, host_openmp(tree), separable));
      llvm::append_range(command, generated_header_options(tools, copy));
      command.insert(command.end(), {"-cubin", job.file, "-o", cubin});
    }
    return run_all(compiles, options);
  });
  if (!made) return made.takeError();
  return cubins_in(*made);
}

llvm::Expected<fs::path> build_program(const TranslatedTree& tree, const Toolchain& tools,
                                       const BuildOptions& options) {
  auto runtime = build_runtime(tools, options);
  if (!runtime) return runtime.takeError();
  Flags all;
  for (const TranslatedUnit& unit : tree.units) all.append(unit.job.flags);
  const bool separable = is_separable(tree);
  Command libraries = {"-L" + runtime->parent_path().native(), "-lkp"};
  for (const OptionalLibrary& library : tree.optional_libraries) {
    if (!library.is_used_from_c || !fs::exists(options.resources.runtime / library.source_for_c()))
      continue;
    auto layer =
        build_archive({options.resources.runtime / library.source_for_c()}, tools, options);
    if (!layer) return layer.takeError();
    libraries.insert(libraries.begin(), *layer);
  }
  const bool is_observed = !tools.observer_sources().empty();
  if (is_observed) {
    auto observer = build_archive(tools.observer_sources(), tools, options);
    if (!observer) return observer.takeError();
    libraries.insert(libraries.begin(), *observer);
  }
  for (const fs::path& dir : all.library_dirs) libraries.push_back("-L" + dir.native());
  for (const std::string& name : all.libraries) libraries.push_back("-l" + name);
  llvm::append_range(libraries, tools.libraries());

  const std::string line_map = is_observed ? line_map_text(tree.files) : "";
  const std::string key =
      program_key(tree, tools, libraries) + line_map + (separable ? "separable" : "");
  return cached(key, "program", [&](const fs::path& program) -> llvm::Error {
    const fs::path copy = program.parent_path() / "src";
    if (llvm::Error error = write_copy(tree, copy)) return error;
    if (is_observed)
      if (llvm::Error error = write_file(copy / line_map_path, line_map)) return error;
    for (const OptionalLibrary& library : tree.optional_libraries) {
      auto flags = library.is_used ? tools.optional_library(library) : Command();
      if (!flags) return flags.takeError();
      llvm::append_range(libraries, *flags);
    }
    std::vector<Command> compiles;
    Command link = tools.link(tree.uses_openmp, separable, all.architecture);
    for (const TranslatedUnit& unit : tree.units) {
      CompileJob job = job_in_copy(unit, tree, copy);
      Command command = tools.compile(job, host_openmp(tree), separable);
      auto start =
          precompiled_start(job, *tree.find(unit.job.file), host_openmp(tree), tools, options);
      if (!start) return start.takeError();
      llvm::append_range(command, *start);
      llvm::append_range(command, generated_header_options(tools, copy));
      if (unit.derived && !unit.derived->text.empty()) {
        const auto in_copy = [&](const fs::path& path) {
          return (copy / path.lexically_relative(tree.root)).native();
        };
        if (llvm::Error error =
                write_file(job.file += ".derived", text_to_compile(*unit.derived, in_copy)))
          return error;
      }
      link.push_back(add_compile(compiles, std::move(command), job.file, program));
    }
    if (llvm::Error error = run_all(compiles, options)) return error;
    link.insert(link.end(), {"-o", program});
    // Clang would link a second core into OpenMP's CPU device, but does not look into a script.
    if (tools.offloads()) {
      const fs::path script = program.parent_path() / "core.ld";
      if (llvm::Error error = write_file(script, "INPUT(-lkp)\n")) return error;
      llvm::replace(libraries, std::string("-lkp"), script.native());
    }
    llvm::append_range(link, libraries);
    return run_all({link}, options);
  });
}

}  // namespace kernport

#include "nvcc/mirror.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Signals.h>

#include "pipeline/translate.h"

namespace kernport::nvcc {
namespace {

using llvm::sys::Process;

llvm::Expected<RuleSet> load_rules(const Session& session) {
  const Resources& resources = session.resources;
  std::vector<fs::path> files = {resources.rules / "stand-in.json"};
  if (session.tools.is_cuda()) files.push_back(resources.rules / "stand-in-cuda.json");
  const std::string listed = Process::GetEnv("KP_RULES").value_or("");
  for (const llvm::StringRef file : llvm::split(listed, ':'))
    if (!file.empty()) files.emplace_back(file.str());
  // Compilers, debuggers and __LINE__ count the lines of the original. And without -rdc no other
  // file can reach a file's device code, so its functions can gain parameters.
  return RuleSet::load(
      resources.rules, "kp", files,
      {.capabilities = {Capability::original_line_numbers, Capability::one_module}});
}

llvm::Expected<TranslateOptions> options_for(const Invocation& invocation, const Source& source) {
  const std::string form = Process::GetEnv("KP_FORM").value_or("");
  if (!form.empty() && form != "auto" && form != "thread")
    return fail("usage", "KP_FORM is '{}', and must be 'auto' or 'thread'", form);
  TranslateOptions options;
  options.project.inputs = {source.path};
  Flags& flags = options.project.flags = invocation.flags;
  flags.language = Language::cuda;
  // The neighbours of a symbolic link to the source come before those of its target.
  if (fs::is_symlink(source.path))
    flags.include_dirs.insert(flags.include_dirs.begin(),
                              real_path(fs::absolute(source.path).parent_path()));
  options.root = "/";
  options.thread_form_only = form == "thread";
  options.is_whole_program = options.formats = false;
  options.jobs = 1;
  return options;
}

// An inactive arm is no concern of a build, and only AMD's waves can hang in a spin.
bool is_shown(const Session& session, const Diagnostic& diagnostic) {
  if (diagnostic.severity != Severity::warning) return diagnostic.severity == Severity::error;
  return !session.invocation.silent && diagnostic.id != "input.inactive-arm" &&
         (diagnostic.id != "wait.spin" || session.tools.is_hip());
}

// The text, with the name under which compilers are to report it.
std::string named(llvm::StringRef text, llvm::StringRef name) {
  text.consume_front("\xEF\xBB\xBF");
  std::string result = "#line 1 \"";
  llvm::raw_string_ostream(result).write_escaped(name) << "\"\n" << text;
  return result;
}

std::string as_make_word(llvm::StringRef path) {
  std::string word;
  for (const char c : path) {
    if (c == ' ' || c == '#') word += '\\';
    if (c == '$') word += '$';
    word += c;
  }
  return word;
}

}  // namespace

std::string Mirror::unmirrored(std::string dependencies) const {
  const fs::path here = folder / real_path(".").relative_path() / "";
  for (const fs::path& prefix : {here, folder})
    dependencies = llvm::join(llvm::split(dependencies, as_make_word(prefix.native())), "");
  return dependencies;
}

llvm::Expected<Mirror> translate_to_mirror(const Session& session, const Source& source,
                                           Attempt attempt) {
  auto rules = load_rules(session);
  if (!rules) return rules.takeError();
  auto options = options_for(session.invocation, source);
  if (!options) return options.takeError();
  options->checks_output = attempt != Attempt::unchecked;
  options->derives = session.tools.derives() && attempt != Attempt::owned_text &&
                     session.invocation.phase <= Phase::compile;
  options->backend = session.backend;
  options->output_flags = {.system_include_dirs = {session.resources.share / "toolkit" / "include",
                                                   session.toolkit.include()},
                           .forced_includes = {first_header}};
  auto translation = translate(*options, {session.resources, *rules});
  if (!translation) return translation.takeError();
  for (const Diagnostic& diagnostic : translation->diagnostics)
    if (attempt == Attempt::unchecked && is_shown(session, diagnostic))
      print(diagnostic, llvm::errs());
  if (translation->has_errors()) return llvm::make_error<StepFailed>(1);

  const TranslatedUnit& unit = translation->tree.units.front();
  Mirror mirror{session.scratch->fresh(fs::path(source.path).stem()), unit.job};
  const auto name_of = [&](const fs::path& path) {
    return path.relative_path() == unit.path ? source.path : display_path(path);
  };
  if (unit.derived && !unit.derived->text.empty())
    mirror.derived = text_to_compile(*unit.derived, name_of);
  mirror.hash = content_hash(mirror.derived);
  for (const TranslatedFile& file : translation->tree.files) {
    const std::string name = name_of("/" / file.old_path);
    mirror.hash += content_hash(file.after);
    const fs::path copy = mirror.folder / file.old_path;
    const bool lists_kernels = file.old_path == unit.path && !session.tools.derives();
    const std::string start =
        lists_kernels ? kernel_names_text(translation->tree.kernel_names) : "";
    if (llvm::Error error = write_file(copy, start + named(file.after, name))) return error;
    if (!session.invocation.keep) llvm::sys::RemoveFileOnSignal(copy.native());
  }

  const auto move_in = [&](fs::path& path) { path = mirror.folder / path.relative_path(); };
  Flags& flags = mirror.job.flags;
  move_in(mirror.job.file);
  for (fs::path& file : flags.forced_includes)
    if (fs::exists(mirror.folder / file.relative_path())) move_in(file);
  // The originals follow, for headers that only the real compiler's own macros select.
  std::vector<fs::path> originals = flags.include_dirs;
  for (fs::path& dir : flags.include_dirs) {
    move_in(dir);
    fs::create_directories(dir);
  }
  llvm::append_range(flags.include_dirs, originals);
  return mirror;
}

}  // namespace kernport::nvcc

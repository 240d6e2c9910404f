// The rewrites that need the facts of all units. No AST is left by then.
#pragma once

#include "analysis/kernels/signature_plan.h"
#include "project/project.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

inline constexpr llvm::StringRef cpu_versions_rule = "layout.cpu-versions";

// The arms that a group of units took, and the files that they read.
struct ActiveCode {
  std::set<const SourceFile*> files;
  std::set<const Directive*> taken_arms;

  void add(const PreprocessorRecord& record);
  // The outermost arm around the span that was never taken, if there is one.
  const Arm* inactive_arm(Span span) const;
  bool contains(Span span) const { return files.contains(span.file) && !inactive_arm(span); }
};

struct ProjectFacts {
  UnitFacts merged;
  ActiveCode active, active_in_c, active_in_cxx, active_in_cuda;
  std::vector<std::pair<const PreprocessorRecord*, Language>> passes;
  std::set<const SourceFile*> main_units;  // The main files of the units that define main().
  std::vector<Inclusion> inclusions;
  ArchArms arch;
  // Each CUDA unit's main file, with the CUDA functions that the user overloads in the unit.
  std::map<const SourceFile*, std::set<std::string>> kernel_units;
  // Macros that an earlier round expanded in place and that nothing uses any more.
  std::set<Span> dead_macros;
  std::vector<std::string> command_line_macros;
  // Text that does without optional rewrites, since the output did not compile with them.
  std::set<Span> withdrawn;
  // The files that units which stay CUDA include, and the names in those units' own text.
  std::set<const SourceFile*> read_as_cuda;
  std::set<std::string> named_as_cuda;
  std::vector<fs::path> library_folders;  // Submodules and vendored libraries.
  // Definitions that no longer apply, where their macro was expanded in place.
  std::set<Span> lost_definitions;
  fs::path root, runtime;
  std::vector<fs::path> include_dirs, system_include_dirs;
  std::set<std::string> lost_functions;  // Only units that are left out define them.
  std::vector<fs::path>
      contents;  // The input folders' plain files, but for units that do not parse.
  Exclusions exclusions;
  bool is_whole_program = true, renames_files = false, thread_form_only = false;
  bool is_separable = false;  // Device code is linked, as with -rdc.

  bool is_withdrawn(Span span) const;
  // Whether two of these units, each given by its main file, can be parts of one program.
  bool may_be_linked(const std::set<const SourceFile*>& units) const;
};

struct KernelOutcome {
  std::string name;
  Span position;
  bool in_block_form = false;
  std::string reason;
  std::string functor;  // Its name.
};

using Moves = std::map<fs::path, fs::path>;  // Old and new paths, from the root.

struct ProjectRewrite {
  Findings findings;
  Moves moves;
  std::map<std::string, std::string> names;  // How each of our names is spelled.
  std::vector<KernelOutcome> kernels;
  std::vector<const Arm*> unread_arms;  // Inactive ones that cannot be translated unparsed.
  bool leaves_libraries = false;        // Whether it has dropped the edits of a library's folder.
};

ProjectRewrite rewrite_project(const ProjectFacts& facts, const RuleSet& rules);

// Both paths are from the root. With `renames`, a .cu file becomes a .cpp file.
fs::path path_in_output(const ProjectRewrite& rewrite, const fs::path& relative, bool renames);

// The parts of rewrite_project, a topic a file.
class NameChooser {
 public:
  explicit NameChooser(const ProjectFacts& facts);
  // The first candidate that the user's code never mentions, or else the last with a number.
  std::string choose(llvm::ArrayRef<std::string> candidates);

 private:
  std::set<std::string, std::less<>> taken_;
};

void rewrite_signatures(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter);
void rewrite_arch_arms(const ProjectFacts& facts, NameChooser& names, Rewriter& rewriter);
void rewrite_device_assertions(const ProjectFacts& facts, const SignaturePlan& plan,
                               Findings& findings, Rewriter& rewriter);
void rewrite_target_macros(const ProjectFacts& facts, Rewriter& rewriter);
// Keeps a test of the architecture if C++ units could not compile its device arm on a GPU back end.
bool guard_for_host_units(const ProjectFacts& facts, const ArchSplit& split, Side side,
                          Rewriter& rewriter);
void prepare_for_host_units(const ProjectFacts& facts, std::set<Edit>& edits, Rewriter& rewriter);
std::vector<KernelOutcome> rewrite_kernels(const ProjectFacts& facts, const SignaturePlan& plan,
                                           const std::set<std::string>& per_unit,
                                           NameChooser& names, Rewriter& rewriter);
// Gives the keys of the functions of which each unit has its own, kernels included.
std::set<std::string> rewrite_linkage(const ProjectFacts& facts, const SignaturePlan& plan,
                                      Rewriter& rewriter);
// Puts a specifier before a declaration's first word.
void prefix_declaration(Span word, Spelling spelling, Side side, Rewriter& rewriter);
void rewrite_resets(const ProjectFacts& facts, Rewriter& rewriter);
void rewrite_start_up(const ProjectFacts& facts, Rewriter& rewriter);
void rewrite_compiler_tests(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter);
// Keeps the program's macros out of the runtime's headers and out of the edits' text.
void keep_macros_apart(const ProjectFacts& facts, NameChooser& names, Findings& findings,
                       Rewriter& rewriter);
// Where a directive goes that must precede all else in the file.
Span top_of(const SourceFile& file);
// Gives the arms that it cannot rewrite. It skips the text that is `removed`.
std::vector<const Arm*> rewrite_words(const ProjectFacts& facts, const SignaturePlan& plan,
                                      llvm::ArrayRef<Span> removed, Rewriter& rewriter);
// Lets a unit that stays CUDA include translated headers.
void prepare_for_cuda_units(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter);
// Drops the edits of each library that works as it is, and says whether there was one.
bool leave_libraries_alone(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter);
void rewrite_includes(const ProjectFacts& facts, const std::set<Edit>& edits, Rewriter& rewriter);
// Unless the file has it for those units, or will have it in the place of another.
void add_include(Span use, const std::string& header, const ActiveCode& readers,
                 Rewriter& rewriter);
void settle_acc_parameters(const ProjectFacts& facts, const Rewriter& rewriter,
                           std::set<Edit>& edits);
// The span of `__host__ __device__`, in either order, if the token starts that.
Span host_device_pair(const Token& token);

}  // namespace kernport

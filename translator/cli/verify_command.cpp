// `kernport verify`: runs a program in several ways, launch by launch, and compares them.
#include <llvm/ADT/STLExtras.h>

#include "build/build.h"
#include "cli/commands.h"
#include "pipeline/translate.h"
#include "verify/comparison.h"
#include "verify/program_source.h"

namespace kernport {
namespace {

using Clock = std::chrono::steady_clock;

struct Way {
  std::string name;
  fs::path program;
  std::string order;
  std::string advice;  // For when it is the first to differ.
  std::unique_ptr<ObservedRun> run;
};

std::string counted(size_t count, llvm::StringRef one, llvm::StringRef many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

// A launch that leaves a buffer as it is does not send it.
ChangedBuffer* counterpart(ObservedLaunch& launch, const ChangedBuffer& buffer) {
  const auto found = llvm::find_if(launch.buffers, [&](const ChangedBuffer& other) {
    return other.variable == buffer.variable && other.number == buffer.number;
  });
  return found == launch.buffers.end() ? nullptr : &*found;
}

ChangedBuffer unchanged(ChangedBuffer buffer) {
  buffer.after = buffer.before;
  return buffer;
}

// The first way is the reference. Only one program runs at a time.
class Verification {
 public:
  Verification(const Translation& translation, const Options& options, std::vector<Way> ways)
      : translation_(translation), ways_(std::move(ways)) {
    if (options.tolerance) tolerance_ = {*options.tolerance, *options.tolerance};
    arguments_ = program_command(translation.tree, options);
  }

  llvm::Expected<bool> compare_launches() {
    for (bool goes_on = true; goes_on; launches_ += goes_on) {
      std::optional<Clock::duration> limit;
      for (Way& way : ways_) {
        const Clock::time_point start = Clock::now();
        if (!way.run)
          if (auto error = ObservedRun::start(way.program, arguments_, way.order).moveInto(way.run))
            return error;
        way.run->advance(limit);
        if (!limit)
          limit = std::chrono::seconds(20) + 100 * (Clock::now() - start);
        else if (!agrees(way))
          return false;
      }
      goes_on = reference().launch.has_value();
    }
    if (!reference().has_crashed) return true;
    llvm::errs() << reference().errors();
    say({}, Severity::error, "the program " + reference().ending + "; try 'kernport run --check'");
    return false;
  }

  llvm::Expected<bool> compare_with_original(const fs::path& program) {
    auto original = ObservedRun::start(program, arguments_, "");
    if (!original) return original.takeError();
    (*original)->advance(std::nullopt);
    if ((*original)->ending != reference().ending) {
      llvm::errs() << (*original)->errors();
      say({}, Severity::error,
          fmt::format("the CUDA original {}, and the translation {}", (*original)->ending,
                      reference().ending));
      return false;
    }
    const auto difference = compare_output(reference().output(), ways_[1].run->output(),
                                           (*original)->output(), tolerance_);
    if (difference)
      say({}, Severity::error,
          fmt::format("line {} of the output is '{}' in the CUDA original, and '{}' in the "
                      "translation",
                      difference->line, difference->found, difference->expected));
    return !difference;
  }

  void print_summary() const {
    llvm::outs() << fmt::format("{} in {}, and the program {}\n",
                                counted(launches_, "launch runs", "launches run"), ways_[0].name,
                                reference().ending);
    llvm::outs() << fmt::format("relative tolerance: {} for float, {} for double\n",
                                tolerance_.of_float, tolerance_.of_double);
    for (const Way& way : llvm::drop_begin(ways_)) llvm::outs() << "agrees: " << way.name << '\n';
  }

 private:
  ObservedRun& reference() const { return *ways_[0].run; }

  // An entry function or a helper comes before the line that a reader would look for.
  void say(const CallTrace& trace, Severity severity, std::string message) const {
    const auto places = places_of(trace, ways_[0].program, translation_.tree);
    const auto launch = llvm::find_if(places, [](const Diagnostic& one) {
      return llvm::StringRef(one.source_line).contains("<<<");
    });
    Diagnostic diagnostic = launch != places.end() ? *launch
                            : places.empty()       ? Diagnostic()
                                                   : places[0];
    diagnostic.severity = severity;
    diagnostic.id = "verify.differs";
    diagnostic.message = std::move(message);
    print(diagnostic, llvm::errs());
  }

  bool agrees(Way& way) const {
    const auto deed = [](const ObservedRun& run) {
      return run.launch ? "launches kernel '" + run.launch->kernel + "'" : run.ending;
    };
    if (deed(*way.run) != deed(reference())) {
      if (!way.run->launch) llvm::errs() << way.run->errors();
      say(reference().launch ? reference().launch->launched_at : CallTrace(), Severity::error,
          fmt::format("after {} the program {} in {}, but {} in {}",
                      counted(launches_, "launch", "launches"), deed(*way.run), way.name,
                      deed(reference()), ways_[0].name));
      say({}, Severity::note, way.advice);
      return false;
    }
    if (!reference().launch) return true;
    ObservedLaunch &expected = *reference().launch, &found = *way.run->launch;
    for (const ChangedBuffer& buffer : expected.buffers) {
      std::optional<ChangedBuffer> absent;
      ChangedBuffer* other = counterpart(found, buffer);
      if (!agree(way, buffer, other ? *other : absent.emplace(unchanged(buffer)))) return false;
    }
    return llvm::all_of(found.buffers, [&](ChangedBuffer& buffer) {
      if (counterpart(expected, buffer)) return true;
      ChangedBuffer absent = unchanged(buffer);
      if (way.program != ways_[0].program) absent.allocated_at.clear();
      return agree(way, absent, buffer);
    });
  }

  std::string name_of(const ChangedBuffer& buffer) const {
    if (!buffer.variable.empty()) return "'" + buffer.variable + "'";
    if (buffer.parameter == 0) return fmt::format("number {}", buffer.number);
    const std::string name =
        parameter_name(translation_, reference().launch->kernel, buffer.parameter - 1);
    return fmt::format("{} (argument {})",
                       name.empty() ? fmt::format("number {}", buffer.number) : "'" + name + "'",
                       buffer.parameter);
  }

  bool agree(const Way& way, const ChangedBuffer& expected, ChangedBuffer& found) const {
    const auto difference = compare_buffers(expected, found, tolerance_);
    if (!difference) return true;
    say(reference().launch->launched_at, Severity::error,
        fmt::format("buffer {} differs after kernel '{}' (launch {}) in {}", name_of(expected),
                    reference().launch->kernel, launches_ + 1, way.name));
    const size_t width = expected.element_bytes;
    say(expected.allocated_at, Severity::note,
        fmt::format("{} is {}, and {} in {}; {}{}",
                    width != 0 ? fmt::format("its element {}", difference->offset / width)
                               : fmt::format("its word at byte {}", difference->offset),
                    difference->found, difference->expected, ways_[0].name,
                    counted(difference->count, "differs", "differ"),
                    width != 0 && !expected.is_floating
                        ? ""
                        : fmt::format(" by more than the tolerance of {}",
                                      width == 8 ? tolerance_.of_double : tolerance_.of_float)));
    say({}, Severity::note,
        difference->is_permutation
            ? "the same values are in other places, as when an atomic counter hands out slots"
            : way.advice);
    return false;
  }

  const Translation& translation_;
  std::vector<Way> ways_;
  Command arguments_;
  Tolerance tolerance_;
  size_t launches_ = 0;
};

llvm::Expected<Translation> translate_to_run(TranslateOptions options, bool thread_form_only,
                                             const TranslationSetup& setup) {
  options.thread_form_only = thread_form_only;
  return translate_wholly(options, setup);
}

// Empty if there is no GPU to run it on.
llvm::Expected<fs::path> build_original(const TranslatedTree& tree, Options options,
                                        const Resources& resources) {
  if (!run_command({"nvidia-smi", "-L"}).output.starts_with("GPU ")) return fs::path();
  options.backend = "cuda";
  return build_to_run(tree.original(), options, resources, "");
}

}  // namespace

llvm::Expected<Translation> translate_wholly(const TranslateOptions& options,
                                             const TranslationSetup& setup) {
  auto translation = translate(options, setup);
  if (!translation || !translation->has_errors()) return translation;
  for (const Diagnostic& diagnostic : translation->diagnostics)
    if (diagnostic.severity == Severity::error) print(diagnostic, llvm::errs());
  return fail("build.failed", "the program is not wholly translated");
}

llvm::Expected<int> verify_command(const Options& options, const TranslationSetup& setup) {
  if (options.machine_code) return machine_code_command(options, setup);
  auto threads = translate_to_run(options.translate, true, setup);
  if (!threads) return threads.takeError();
  auto program = build_to_run(threads->tree, options, setup.resources, "verify");
  if (!program) return program.takeError();

  const std::string racy =
      "the result depends on the order of threads: look for a race, for which "
      "'kernport run --check' may help, or for atomics whose order shows";
  std::vector<Way> ways;
  ways.push_back({"thread form, forward order", *program, "forward"});
  ways.push_back({"thread form, forward order again", *program, "forward",
                  "the program does not repeat itself: look for a seed or a result that comes "
                  "from the clock, and for launches from several host threads"});
  ways.push_back({"thread form, reverse order", *program, "reverse", racy});
  ways.push_back({fmt::format("thread form, random order with seed {}", options.seed), *program,
                  std::to_string(options.seed), racy});

  auto blocks = translate_to_run(options.translate, options.translate.thread_form_only, setup);
  if (!blocks) return blocks.takeError();
  const size_t in_block_form =
      llvm::count_if(blocks->kernels, [](const KernelReport& one) { return one.in_block_form; });
  if (in_block_form != 0) {
    auto other = build_to_run(blocks->tree, options, setup.resources, "verify");
    if (!other) return other.takeError();
    ways.push_back({fmt::format("block form ({} of {})", in_block_form,
                                counted(blocks->kernels.size(), "kernel", "kernels")),
                    *other, "forward",
                    "unless 'kernport run --check' finds a defect, this is a fault of kernport's, "
                    "which '--form thread' avoids"});
  }

  Verification verification(*threads, options, std::move(ways));
  auto agree = verification.compare_launches();
  if (!agree) return agree.takeError();
  if (!*agree) return differs;
  verification.print_summary();
  if (in_block_form == 0) llvm::outs() << "not run: block form, which no kernel has\n";

  auto original = build_original(threads->tree, options, setup.resources);
  if (!original) return original.takeError();
  if (original->empty()) {
    llvm::outs() << "not run: the CUDA original, since there is no GPU\n";
    return done;
  }
  auto original_agrees = verification.compare_with_original(*original);
  if (!original_agrees) return original_agrees.takeError();
  if (*original_agrees) llvm::outs() << "agrees: the output of the CUDA original\n";
  return *original_agrees ? done : differs;
}

}  // namespace kernport

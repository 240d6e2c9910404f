#include "derive/marks.h"

#include <fmt/format.h>

namespace kernport {

std::vector<Text> proved_marks(Effects effects, bool in_block_form, const SizeSet& sizes,
                               const Rewriter& rewriter) {
  // Each size is another copy of the kernel to compile.
  constexpr size_t most_usual_sizes = 3;
  std::vector<Text> marks;
  if (!in_block_form && has(effects, Effects::waits)) return marks;
  const auto mark = [&](llvm::StringRef name, const Bindings& bindings = {}) {
    if (Text text = rewriter.spell({marks_rule, name}, bindings); !text.empty())
      marks.push_back(std::move(text));
  };
  mark(in_block_form ? "block-form" : effects == Effects::none ? "vectorizable" : "never-waits");
  if (!in_block_form && has(effects, Effects::ambient)) mark("ambient");
  if (sizes.empty() || sizes.size() > most_usual_sizes) return marks;
  std::vector<Text> extents;
  for (const auto& size : sizes) extents.emplace_back(fmt::format("{}", fmt::join(size, ", ")));
  mark("sizes", {{"extents", join(extents, ", ")}});
  return marks;
}

void add_offload_marks(Effects effects, Model model, const Rewriter& rewriter,
                       std::vector<Text>& marks) {
  if (model == Model::openmp && !has(effects, Effects::waits))
    marks.push_back(rewriter.spell({marks_rule, "never-waits"}));
  if (model == Model::sycl && has(effects, Effects::lockstep))
    marks.push_back(rewriter.spell({marks_rule, "lanes-in-step"}));
}

Text list_of_marks(llvm::ArrayRef<Text> marks, const Rewriter& rewriter) {
  return marks.empty() ? Text()
                       : rewriter.spell({marks_rule, "list"}, {{"marks", join(marks, ", ")}});
}

std::string describe_thread_form(Effects effects, const std::string& why_they_wait) {
  if (has(effects, Effects::barrier)) return "it has barriers, so its threads are fibers on a CPU";
  if (has(effects, Effects::waits)) return why_they_wait + ", so they are fibers on a CPU";
  return "its threads never wait, so they are a plain loop on a CPU";
}

}  // namespace kernport

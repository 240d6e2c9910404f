#include "analysis/lanes/exchanges.h"

#include "analysis/lanes/warp_run.h"

namespace kernport {

using namespace clang;

namespace {

constexpr size_t most_sizes = 2;
constexpr int64_t small_argument = 3;

using Size = std::array<unsigned, 3>;

// Rows as wide as a warp show fewer false meetings than narrow ones would.
std::vector<Size> likely_sizes(const ParsedUnit& unit, const FunctionDecl& kernel) {
  const bool has_rows = find_node(kernel.getBody(), [&](const Stmt* node) {
    return isa<MemberExpr>(node) && builtin_index(unit, cast<Expr>(node)) == "threadIdx.y";
  });
  if (has_rows) return {{32, 8, 1}};
  return {{256, 1, 1}, {32, 1, 1}};
}

}  // namespace

void find_exchanges(const ParsedUnit& unit, EffectCache& effects, const FunctionDecl& kernel,
                    const SizeSet& sizes, Exchanges& found) {
  std::vector<Size> tried(sizes.begin(), sizes.end());
  if (tried.empty()) tried = likely_sizes(unit, kernel);
  if (tried.size() > most_sizes) tried = {tried.front(), tried.back()};
  for (const auto& size : tried) {
    const unsigned threads = size[0] * size[1] * size[2];
    if (threads < 2 || threads > lane_count * lane_count) continue;
    const unsigned warps = llvm::divideCeil(threads, lane_count);
    // Other warps run only for the sake of code that the first passes by.
    llvm::DenseSet<const Stmt*> unseen, seen;
    for (const unsigned warp : std::set{0U, 1 % warps, warps / 2, warps - 1}) {
      if (warp != 0 && llvm::all_of(unseen, [&](const Stmt* arm) { return seen.contains(arm); }))
        break;
      WarpRun run(unit, effects, {size, warp, std::max(threads, lane_count) + 1}, found);
      run.run(kernel);
      unseen.insert_range(run.passed_by);
      seen.insert_range(run.entered);
      if (warp == 0 && run.has_met_shared_data())
        WarpRun(unit, effects, {size, warp, small_argument}, found).run(kernel);
    }
  }
}

}  // namespace kernport

// One shape of transform, run by FFTW. The few functions are declared here, so that the runtime
// includes no header under FFTW's licence.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <map>
#include <mutex>
#include <tuple>
#include <vector>

#include <kp/tables/fft.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft::detail {

struct Axis {
  ptrdiff_t length, in_stride, out_stride;
};

#define KP_DETAIL_FFTW(space, prefix)                                        \
  namespace space {                                                          \
  void* plan(int, const Axis*, int, const Axis*, void*, void*, int,          \
             unsigned) __asm__(#prefix "_plan_guru64_dft");                  \
  void* plan_r2c(int, const Axis*, int, const Axis*, void*, void*,           \
                 unsigned) __asm__(#prefix "_plan_guru64_dft_r2c");          \
  void* plan_c2r(int, const Axis*, int, const Axis*, void*, void*,           \
                 unsigned) __asm__(#prefix "_plan_guru64_dft_c2r");          \
  void execute(void*, void*, void*) __asm__(#prefix "_execute_dft");         \
  void execute_r2c(void*, void*, void*) __asm__(#prefix "_execute_dft_r2c"); \
  void execute_c2r(void*, void*, void*) __asm__(#prefix "_execute_dft_c2r"); \
  void destroy(void*) __asm__(#prefix "_destroy_plan");                      \
  }
KP_DETAIL_FFTW(single, fftwf)
KP_DETAIL_FFTW(wide, fftw)
#undef KP_DETAIL_FFTW

// Where one side's elements are. With no extents they are dense.
struct Layout {
  std::vector<long long> extents;
  long long stride = 1, distance = 0;
};

class Transform {
 public:
  Transform(Kind kind, std::vector<long long> lengths, Layout in, Layout out, long long batch)
      : kind_(kind),
        lengths_(std::move(lengths)),
        in_(std::move(in)),
        out_(std::move(out)),
        batch_(batch) {}
  Transform(const Transform&) = delete;
  ~Transform() {
    const std::lock_guard lock(planner);
    for (const auto& [use, plan] : plans_)
      if (plan) (is_wide() ? wide::destroy : single::destroy)(plan);
  }

  Kind kind() const { return kind_; }

  // Null if FFTW cannot do it. Planning by estimate leaves the data alone.
  void* plan(void* in, void* out, int sign) {
    constexpr unsigned estimate = 1U << 6, alignment = 64;
    const std::lock_guard lock(planner);
    void*& plan = plans_[{sign, in == out, reinterpret_cast<uintptr_t>(in) % alignment,
                          reinterpret_cast<uintptr_t>(out) % alignment}];
    if (plan) return plan;
    const std::vector<long long> from = strides(in_, reads_real(), in == out),
                                 to = strides(out_, writes_real(), in == out);
    std::vector<Axis> axes = {{batch_, from[0], to[0]}};
    for (size_t i = 0; i < lengths_.size(); ++i)
      axes.push_back({lengths_[i], from[i + 1], to[i + 1]});
    const int rank = lengths_.size();
    if (!reads_real() && !writes_real())
      return plan = (is_wide() ? wide::plan : single::plan)(rank, &axes[1], 1, &axes[0], in, out,
                                                            sign, estimate);
    const auto make = reads_real() ? (is_wide() ? wide::plan_r2c : single::plan_r2c)
                                   : (is_wide() ? wide::plan_c2r : single::plan_c2r);
    return plan = make(rank, &axes[1], 1, &axes[0], in, out, estimate);
  }

  void run(void* plan, void* in, void* out) const {
    if (reads_real())
      (is_wide() ? wide::execute_r2c : single::execute_r2c)(plan, in, out);
    else if (writes_real())
      (is_wide() ? wide::execute_c2r : single::execute_c2r)(plan, in, out);
    else
      (is_wide() ? wide::execute : single::execute)(plan, in, out);
  }

 private:
  bool is_wide() const { return kind_ >= z2z; }
  bool reads_real() const { return kind_ == r2c || kind_ == d2z; }
  bool writes_real() const { return kind_ == c2r || kind_ == z2d; }

  // Between transforms, and then along each axis. The spectrum of real data has half its rows, and
  // real rows that share memory with it are padded to its size.
  std::vector<long long> strides(const Layout& layout, bool is_real, bool in_place) const {
    const bool is_dense = layout.extents.empty();
    std::vector<long long> extents = is_dense ? lengths_ : layout.extents;
    if (is_dense && (reads_real() || writes_real()) && (!is_real || in_place))
      extents.back() = (extents.back() / 2 + 1) * (is_real ? 2 : 1);
    std::vector<long long> result(extents.size() + 1, is_dense ? 1 : layout.stride);
    for (size_t i = extents.size(); i > 0; --i) result[i - 1] = result[i] * extents[i - 1];
    if (!is_dense) result[0] = layout.distance;
    return result;
  }

  // Only FFTW's execute functions may run in several threads.
  static inline std::mutex planner;

  Kind kind_;
  std::vector<long long> lengths_;
  Layout in_, out_;
  long long batch_;
  std::map<std::tuple<int, bool, unsigned, unsigned>, void*> plans_;
};

}  // namespace fft::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// kpk::Simd is a trait of a range's policy. It promises that the body makes only plain loads and
// stores, so that a host may run neighbouring indices in SIMD lanes. Without it the results are the
// same: Kokkos's own loops reload the closure after each store, and so stay scalar.
#if KPK_HAS_GPU || KOKKOS_VERSION >= 50000

namespace kpk {
inline namespace KPK_NAMESPACE {
using Simd = Kokkos::IndexType<int64_t>;
}
}  // namespace kpk

#else

namespace kpk {
inline namespace KPK_NAMESPACE {

struct Simd {};

namespace detail {

template <class Body, class First, class... Others>
std::tuple<First, Others...> indices_of(void (Body::*)(First, Others...) const);

// Gives each of the host's threads an equal share of the range, in whole and partial rows.
template <class Body, int Rank>
class SimdLoop {
 public:
  using Point = Kokkos::Array<int64_t, Rank>;

  SimdLoop(const Body& body, const Queue& space, const Point& first, const Point& end)
      : body_(body), space_(space), first_(first) {
    for (int axis = 0; axis < Rank; ++axis) count_ *= extent_[axis] = end[axis] - first[axis];
    shares_ = std::min<int64_t>(count_, space.concurrency());
  }

  void execute() const {
    const auto run = [this](int64_t share) { run_share(share); };
    Kokkos::Impl::ParallelFor<decltype(run), Kokkos::RangePolicy<> >(
        run, Kokkos::RangePolicy<>(space_, 0, shares_))
        .execute();
  }

 private:
  using Index = std::tuple_element_t<0, decltype(detail::indices_of(&Body::operator()))>;

  __attribute__((flatten)) void run_share(int64_t share) const {
    const Body body = body_;
    const int64_t end = count_ * (share + 1) / shares_;
    for (int64_t point = count_ * share / shares_; point < end;) {
      const int64_t row = point / extent_[0], column = point % extent_[0];
      const int64_t length = std::min(extent_[0] - column, end - point);
      const auto begin = static_cast<Index>(first_[0] + column);
      const auto stop = static_cast<Index>(first_[0] + column + length);
      if constexpr (Rank == 1)
        run_row(body, begin, stop);
      else if constexpr (Rank == 2)
        run_row(body, begin, stop, first_[1] + row);
      else
        run_row(body, begin, stop, first_[1] + row % extent_[1], first_[2] + row / extent_[1]);
      point += length;
    }
  }

  template <class... Outer>
  static void run_row(const Body& body, Index begin, Index end, Outer... outer) {
#pragma omp simd
    for (Index index = begin; index < end; ++index) body(index, outer...);
  }

  Body body_;
  Queue space_;
  Point first_, extent_;
  int64_t count_ = 1, shares_;
};

}  // namespace detail
}  // namespace KPK_NAMESPACE
}  // namespace kpk

// This is the template by which a back end gives Kokkos its loops.
namespace Kokkos::Impl {

template <class Body>
class ParallelFor<Body, RangePolicy<kpk::Simd>, kpk::Queue>
    : public kpk::detail::SimdLoop<Body, 1> {
 public:
  ParallelFor(const Body& body, const RangePolicy<kpk::Simd>& policy)
      : kpk::detail::SimdLoop<Body, 1>(body, policy.space(),
                                       {{static_cast<int64_t>(policy.begin())}},
                                       {{static_cast<int64_t>(policy.end())}}) {}
};

template <class Body, class Order>
class ParallelFor<Body, MDRangePolicy<Order, kpk::Simd>, kpk::Queue>
    : public kpk::detail::SimdLoop<Body, Order::rank> {
 public:
  ParallelFor(const Body& body, const MDRangePolicy<Order, kpk::Simd>& policy)
      : kpk::detail::SimdLoop<Body, Order::rank>(body, policy.space(), policy.m_lower,
                                                 policy.m_upper) {}
};

}  // namespace Kokkos::Impl

#endif

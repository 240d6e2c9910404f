// A kernel that cannot be a lambda is a functor, whose operator() takes a block and its arguments.
namespace kpk {
inline namespace KPK_NAMESPACE {

using Acc = Block;
using WorkDiv = Launch;

namespace detail {

template <size_t Position, class T>
struct Argument {
  T value;
};

template <class Kernel, class Positions, class... Args>
struct BoundKernel;
template <class Kernel, size_t... Positions, class... Args>
struct BoundKernel<Kernel, std::index_sequence<Positions...>, Args...>
    : Argument<Positions, Args>... {
  KOKKOS_FUNCTION void operator()(const Member& team) const {
    kpk::with_block(team, launch, [this](const Block& block) {
      Kernel()(block, static_cast<const Argument<Positions, Args>&>(*this).value...);
    });
  }

  Launch launch;
};

template <class Kernel>
using CallOf = decltype(&Kernel::operator());

template <class Kernel, class... Args>
void enqueue_kernel(QueueHandle queue, const Launch& launch, const Kernel& kernel,
                    const Args&... arguments) {
  using Limits = BoundsOf<Kernel>;
  using Trait = Kokkos::LaunchBounds<Limits::given ? Limits::max_threads : 0, Limits::min_blocks>;
  if (launch.exceeds(detail::most_threads_of(&kernel)) || launch.league_size() == 0) return;
  launch_status = checked([&] {
    Kokkos::TeamPolicy<Trait> policy(kpk::space(queue), launch.league_size(), launch.team_size());
    policy.set_scratch_size(scratch_level, Kokkos::PerTeam(launch.scratch_size()));
    const BoundKernel<Kernel, std::index_sequence_for<Args...>, Args...> bound{{arguments}...,
                                                                               launch};
    Kokkos::parallel_for(typeid(Kernel).name(), policy, kpk::may_fail(bound));
  });
}

}  // namespace detail

template <class Kernel, class... Args, std::enable_if_t<std::is_class_v<Kernel>, int> = 0>
void launch(QueueHandle queue, const Launch& launch, const Kernel& kernel, Args... arguments) {
  detail::enqueue_kernel(queue, launch, kernel, arguments...);
}

}  // namespace KPK_NAMESPACE
}  // namespace kpk

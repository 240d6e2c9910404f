// Block form: a kernel is cut at its barriers into regions, each of which runs for all threads
// before the next. On a GPU a region is a call, and a per_thread<T> is a T.
//
//   kpa::per_thread<float> sum;
//   kpa::for_each_element_in_block(block, kpa::below(kpa::thread_x(), n), kpa::with(sum),
//                                  [&](const kpa::Thread& thread, float& sum) { ... });
namespace kpa {
inline namespace KPA_NAMESPACE {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"

template <class T>
KPA_DETAIL_FN void assign(T& target, const std::enable_if_t<true, T>& value) {
  if constexpr (std::is_array_v<T>)
    for (size_t i = 0; i < std::extent_v<T>; ++i) kpa::assign(target[i], value[i]);
  else
    ::new (const_cast<std::remove_cv_t<T>*>(__builtin_addressof(target))) T(value);
}

namespace types {
// What the translator knows of a variable. They tell overloads apart, and change nothing else.
struct InPlace;
struct Consecutive;
struct SameInRow;

template <class T, class Layout = void>
class per_thread;
class Lanes;
}  // namespace types

namespace detail {

// For decltype. HIP's compiler may take std::declval for a host function.
ALPAKA_FN_HOST_ACC const Thread& any_thread();

template <class Formula>
struct Derived {
  KPA_DETAIL_FN auto operator[](const Thread& thread) const {
    if constexpr (std::is_invocable_v<const Formula&, const Thread&>)
      return formula(thread);
    else
      return formula();
  }
  Formula formula;
};

// threadIdx.x as a T, counted from the start of the block or of the grid.
template <class T, bool InGrid>
struct AlongX {
  KPA_DETAIL_FN T operator()(const Thread& thread) const {
    return static_cast<T>(InGrid ? thread.global().x : thread.index().x);
  }
};

template <class Index>
inline constexpr bool is_wide = std::is_integral_v<Index> && sizeof(Index) >= sizeof(int);

// Whether an operand counts up along x, and from what.
template <class Index>
struct CountsUp : std::false_type {};
template <class T, bool InGrid>
struct CountsUp<Derived<AlongX<T, InGrid>>> : std::bool_constant<is_wide<T>> {
  using Type = T;
  KPA_DETAIL_FN static unsigned start(const Block& block) {
    return InGrid ? block.index().x * block.size().x : 0;
  }
};

// How many of the indices from `start` on are below the bound, when compared as an Index.
template <class Index, class Bound>
KPA_DETAIL_FN unsigned how_many(unsigned long long start, Bound bound) {
  const auto compared = static_cast<std::common_type_t<Index, Bound>>(bound);
  const unsigned long long end = compared > 0 ? compared : 0;
  return end <= start ? 0 : end - start < most_threads ? unsigned(end - start) : most_threads;
}

// An x from which on every thread's index is above an upper bound.
template <class Index, bool IsUpper, class Bound>
KPA_DETAIL_FN unsigned end_at([[maybe_unused]] const Block& block, [[maybe_unused]] Bound bound) {
  if constexpr (IsUpper && CountsUp<Index>::value && std::is_integral_v<Bound>)
    return detail::how_many<typename CountsUp<Index>::Type>(CountsUp<Index>::start(block), bound) +
           1;
  else
    return most_threads;
}

// One thread's value of an operand.
template <class T>
KPA_DETAIL_FN const T& own(const T& same_for_all, const Thread&) {
  return same_for_all;
}
template <class T, class Layout>
KPA_DETAIL_FN const T& own(const per_thread<T, Layout>& variable, const Thread& thread) {
  return variable[thread];
}
template <class Formula>
KPA_DETAIL_FN auto own(const Derived<Formula>& value, const Thread& thread) {
  return value[thread];
}

KPA_DETAIL_FN unsigned own(const Lanes& mask, const Thread& thread);

template <class Test, class End>
struct Guard {
  Test test;
  End end;  // Gives, for a block, an x from which on no thread passes the test.
};
template <class Pass>
struct With {
  Pass pass;
};

// A body that does not use its thread may leave it out.
template <class Body, class... Values>
KPA_DETAIL_FN auto call(const Body& body, const Thread& thread, Values&... values) {
  if constexpr (std::is_invocable_v<const Body&, const Thread&, Values&...>)
    return body(thread, values...);
  else
    return body(values...);
}

// A region's options and body as one function of a thread and, in a loop, an index.
template <class Body>
KPA_DETAIL_FN auto region(const Body& body) {
  return [&](const Thread& thread, auto... index) { return detail::call(body, thread, index...); };
}
template <class Pass, class Body>
KPA_DETAIL_FN auto region(const With<Pass>& with, const Body& body) {
  return [&](const Thread& thread, auto... index) {
    return with.pass(
        thread, [&](auto&&... values) { return detail::call(body, thread, index..., values...); });
  };
}
template <class Test, class End, class Next, class... Rest>
KPA_DETAIL_FN auto region(const Guard<Test, End>& guard, const Next& next, const Rest&... rest) {
  return [&](const Thread& thread) {
    if (guard.test(thread)) region(next, rest...)(thread);
  };
}

template <class... Args>
KPA_DETAIL_FN unsigned end_of(const Block&, const Args&...) {
  return most_threads;
}
template <class Test, class End, class... Rest>
KPA_DETAIL_FN unsigned end_of(const Block& block, const Guard<Test, End>& guard, const Rest&...) {
  return guard.end(block);
}

// An element loop's index has the type of the body's parameter, and converts as it did in the loop.
template <class Body, class Index, class... Values>
ALPAKA_FN_HOST_ACC Index index_in(void (Body::*)(const Thread&, Index, Values...) const);
template <class Body, class Index, class... Values>
ALPAKA_FN_HOST_ACC Index index_in(void (Body::*)(Index, Values...) const);
template <class Body, class = void>
struct IndexOf {
  using Type = unsigned;
};
template <class Body>
struct IndexOf<Body, std::void_t<decltype(&Body::operator())>> {
  using Type = std::decay_t<decltype(detail::index_in(&Body::operator()))>;
};
template <class... Args>
using IndexIn =
    typename IndexOf<std::tuple_element_t<sizeof...(Args) - 1, std::tuple<Args...>>>::Type;

}  // namespace detail

namespace types {

template <class T, class Layout>
class per_thread {
 public:
  KPA_DETAIL_FN per_thread() {}
  template <class Source>
  KPA_DETAIL_FN per_thread(const Block& block, const Source& source) {
    block.each([&](const Thread& thread) {
      if constexpr (std::is_array_v<T>)
        kpa::assign((*this)[thread], detail::own(source, thread));
      else
        kpa::assign((*this)[thread], T(detail::own(source, thread)));
    });
  }

  KPA_DETAIL_FN const T& operator[](const Thread& thread) const {
    return const_cast<per_thread&>(*this)[thread];
  }
#if KPA_ON_GPU
  KPA_DETAIL_FN T& operator[](const Thread&) { return value_; }

 private:
  union {
    T value_;
  };
#else
  KPA_DETAIL_FN T& operator[](const Thread& thread) { return cells_[thread.wide_rank()].value; }

 private:
  union Cell {
    Cell() {}
    std::remove_cv_t<T> value;
  };
  // Large values would use up a worker's stack.
  struct OnHeap : std::vector<Cell> {
    OnHeap() : std::vector<Cell>(detail::most_threads) {}
  };
  std::conditional_t<(sizeof(T) > 64), OnHeap, std::array<Cell, detail::most_threads>> cells_;
#endif
};

// A function's parameter for the mask of its warp operations: one for all threads, or one for each.
class Lanes {
 public:
  KPA_DETAIL_FN Lanes(unsigned mask) : same_(mask) {}
  KPA_DETAIL_FN Lanes(const per_thread<unsigned>& masks) : each_(&masks) {}
  KPA_DETAIL_FN unsigned operator[](const Thread& thread) const {
    return each_ ? (*each_)[thread] : same_;
  }

 private:
  unsigned same_ = 0;
  const per_thread<unsigned>* each_ = nullptr;
};

// The threads of a block for which a condition has the wanted value. It is true if the caller
// stands for one of them.
class Part : public Block {
 public:
  template <class Test>
  KPA_DETAIL_FN Part(const Block& block, bool wanted, const Test& test)
      : Block(block,
              [&](const Thread& thread) { return static_cast<bool>(test(thread)) == wanted; }) {}
  KPA_DETAIL_FN explicit operator bool() const { return run_count_ > 0; }
};

}  // namespace types

KPA_DETAIL_FN unsigned detail::own(const Lanes& mask, const Thread& thread) { return mask[thread]; }

// A value that is worked out from a thread's indices wherever it is used.
template <class Formula>
KPA_DETAIL_FN auto from_indices(const Formula& formula) {
  return detail::Derived<Formula>{formula};
}

template <class T = unsigned>
KPA_DETAIL_FN auto thread_x() {
  return kpa::from_indices(detail::AlongX<T, false>());
}
template <class T = unsigned>
KPA_DETAIL_FN auto global_x() {
  return kpa::from_indices(detail::AlongX<T, true>());
}

#define KPA_DETAIL_INDEX(name, value)                                                     \
  template <class T = unsigned>                                                           \
  KPA_DETAIL_FN auto name() {                                                             \
    return kpa::from_indices([](const Thread& thread) { return static_cast<T>(value); }); \
  }
KPA_DETAIL_INDEX(thread_y, thread.index().y)
KPA_DETAIL_INDEX(thread_z, thread.index().z)
KPA_DETAIL_INDEX(global_y, thread.global().y)
KPA_DETAIL_INDEX(global_z, thread.global().z)
KPA_DETAIL_INDEX(lane_x, thread.index().x % warp_size)

// Options of a region that pick its threads.
#define KPA_DETAIL_GUARD(name, comparison, is_upper)                \
  template <class Index, class Bound>                               \
  KPA_DETAIL_FN auto name(const Index& index, Bound bound) {        \
    const auto test = [&index, bound](const Thread& thread) {       \
      return detail::own(index, thread) comparison bound;           \
    };                                                              \
    const auto end = [bound](const Block& block) {                  \
      return detail::end_at<Index, is_upper>(block, bound);         \
    };                                                              \
    return detail::Guard<decltype(test), decltype(end)>{test, end}; \
  }
KPA_DETAIL_GUARD(below, <, true)
KPA_DETAIL_GUARD(at_most, <=, true)
KPA_DETAIL_GUARD(equal, ==, true)
KPA_DETAIL_GUARD(at_least, >=, false)
KPA_DETAIL_GUARD(above, >, false)

// The last option of a region: each thread is passed its own value of each variable.
template <class... Variables>
KPA_DETAIL_FN auto with(Variables&... variables) {
  const auto pass = [&](const Thread& thread, const auto& to) { return to(variables[thread]...); };
  return detail::With<decltype(pass)>{pass};
}

template <class... Args>
KPA_DETAIL_FN void for_each_element_in_block(const Block& block, const Args&... args) {
  block.each(detail::region(args...), detail::end_of(block, args...));
}

template <class... Args>
KPA_DETAIL_FN void on_first_thread(const Block& block, const Args&... args) {
  kpa::for_each_element_in_block(block, kpa::equal(kpa::thread_x(), 0U), args...);
}

// A region that gives each thread's result.
template <class T = void, class Layout = void, class... Args>
KPA_DETAIL_FN auto per_thread_of(const Block& block, const Args&... args) {
  const auto value = kpa::from_indices(detail::region(args...));
  using Result = decltype(value[detail::any_thread()]);
  return per_thread<std::conditional_t<std::is_void_v<T>, Result, T>, Layout>(block, value);
}

// The condition is a value, or the options and body of a region that gives one.
template <bool Wanted = true, class First, class... Rest>
KPA_DETAIL_FN Part threads_where(const Block& block, const First& first, const Rest&... rest) {
  if constexpr (sizeof...(Rest) > 0 || std::is_invocable_v<const First&> ||
                std::is_invocable_v<const First&, const Thread&>)
    return {block, Wanted, detail::region(first, rest...)};
  else
    return {block, Wanted, [&](const Thread& thread) { return detail::own(first, thread); }};
}
template <class... Args>
KPA_DETAIL_FN Part threads_unless(const Block& block, const Args&... args) {
  return kpa::threads_where<false>(block, args...);
}

// for (Index index = first; index < count; index += stride). On a CPU the threads take their rounds
// together, so that memory is walked in order.
template <class First, class Count, class Stride, class... Args>
KPA_DETAIL_FN void for_each_element_strided(const Block& block, const First& first, Count count,
                                            Stride stride, const Args&... args) {
  using Index = detail::IndexIn<Args...>;
  if constexpr (!KPA_ON_GPU && detail::CountsUp<First>::value && detail::is_wide<Index> &&
                std::is_integral_v<Count> && std::is_unsigned_v<Stride>) {
    for (unsigned long long start = detail::CountsUp<First>::start(block);
         const unsigned end = detail::how_many<Index>(start, count); start += stride)
      block.each(
          [&](const Thread& thread) {
            detail::region(args...)(thread, static_cast<Index>(start + thread.index().x));
          },
          end);
  } else {
    per_thread<Index> next(block, first);
    for (bool has_more = true; has_more;) {
      has_more = false;
      block.each([&](const Thread& thread) {
        const auto index = next[thread];
        if (!(index < count)) return;
        detail::region(args...)(thread, index);
        has_more |= (next[thread] += stride) < count;
      });
    }
  }
}

template <class Count, class... Args>
KPA_DETAIL_FN void for_each_element_in_block_strided(const Block& block, Count count,
                                                     const Args&... args) {
  kpa::for_each_element_strided(block, kpa::thread_x(), count, block.size().x, args...);
}
template <class Count, class... Args>
KPA_DETAIL_FN void for_each_element_in_grid_strided(const Block& block, Count count,
                                                    const Args&... args) {
  kpa::for_each_element_strided(block, kpa::global_x(), count, block.size().x * block.grid_size().x,
                                args...);
}

// With a Thread, these visit only its own elements.
template <class Count, class Body>
KPA_DETAIL_FN void for_each_element_in_block_strided(const Thread& thread, Count count,
                                                     const Body& body) {
  for (detail::IndexIn<Body> i = thread.index().x; i < count; i += thread.block_size().x) body(i);
}
template <class Count, class Body>
KPA_DETAIL_FN void for_each_element_in_grid_strided(const Thread& thread, Count count,
                                                    const Body& body) {
  const unsigned stride = thread.block_size().x * thread.grid_size().x;
  for (detail::IndexIn<Body> i = thread.global().x; i < count; i += stride) body(i);
}
template <class Count, class Body>
KPA_DETAIL_FN void with_global_index(const Thread& thread, Count count, const Body& body) {
  if (const detail::IndexIn<Body> index = thread.global().x; index < count) body(index);
}

#pragma GCC diagnostic pop
}  // namespace KPA_NAMESPACE
}  // namespace kpa

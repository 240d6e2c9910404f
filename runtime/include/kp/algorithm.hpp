// Algorithms over buffers and views of device memory, for kernel units. The first parameter is a
// queue or an Execution. Functions run on the device, in any order, and must capture by value.
//
// The first sequence gives the length, and a shorter one after it is error_invalid_value.
#pragma once

#include <functional>

#include <kp/backend/reduce.hpp>
#include <kp/host/execution.hpp>
#include <kp/kernel/launch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Body>
struct ForEachIndex : NeverWaits, UsualBlockSizes<chunk_threads, 1, 1> {
  KP_FN_ACC void operator()(const Acc& acc, size_t count, size_t chunk) const {
    const size_t begin = acc.block().x * chunk;
    const size_t end = count - begin < chunk ? count : begin + chunk;
    for (size_t index = begin + acc.thread().x; index < end; index += chunk_threads) body(index);
  }

  Body body;
};

template <class Function, class Target>
struct Visit {
  KP_FN_ACC void operator()(size_t index) const { function(target[index]); }

  Function function;
  Target* target;
};

template <class Input, class Target>
struct Store {
  KP_FN_ACC void operator()(size_t index) const { target[index] = input[index]; }

  Input input;
  Target* target;
};

template <Completion Mode, class Body>
auto visit_indices(Execution<Mode> execution, Error status, size_t count, const Body& body) {
  if (status == success && count > 0) {
    constexpr size_t most_blocks = 0x7fffffff / chunk_threads;
    const size_t wanted = execution.chunk_size ? execution.chunk_size : usual_chunk;
    const size_t chunk =
        parts_of(count, wanted) > most_blocks ? parts_of(count, most_blocks) : wanted;
    const auto blocks = static_cast<unsigned>(parts_of(count, chunk));
    status = detail::dispatch(execution.queue, kp::make_workdiv(blocks, chunk_threads),
                              ForEachIndex<Body>{{}, {}, body},
                              Arguments<size_t, size_t>{{count}, {chunk}});
  }
  return wide::finish(execution, status);
}

template <Completion Mode, class Input, class Target, class... Sources>
auto store_all(Execution<Mode> execution, size_t count, Input input, View<Target> target,
               const Sources&... sources) {
  return wide::visit_indices(execution, wide::check(count, target, sources...), count,
                             Store<Input, Target>{input, target.data()});
}

template <Completion Mode, class Input, class T, class Combine>
auto total(Execution<Mode> execution, Error status, Input input, size_t count, T initial,
           Combine combine) {
  static_assert(Mode != Completion::queued, "a reduction's value needs a wait or a future");
  const auto result =
      std::make_shared<Buffer<T>>(kp::make_host_buffer<T>(kp::cached(execution.queue)));
  if (status == success) status = result->status();
  if (status == success)
    status = wide::with_storage(execution, [&](const Job& job) {
      return wide::reduce(job, input, result->data(), count, Typed<T, Combine>{combine}, initial);
    });
  if constexpr (Mode == Completion::future)
    return detail::future_after<T>(execution.queue, status, [result] { return **result; });
  else
    return wide::finish(execution, status) == success ? **result : initial;
}

template <class Sequence>
using ElementOf =
    std::remove_cv_t<std::remove_pointer_t<decltype(std::declval<Sequence&>().data())>>;

}  // namespace detail::wide

// Calls `body(index)` for each index below `count`.
template <class Where, class Body>
auto for_each_index(const Where& where, size_t count, Body body) {
  return detail::wide::visit_indices(kp::on(where), success, count, body);
}

// Calls `function(element)` with a reference to each element.
template <class Where, class Sequence, class Function>
auto for_each(const Where& where, Sequence&& sequence, Function function) {
  const auto view = kp::make_view(sequence);
  using Visit = detail::wide::Visit<Function, std::remove_pointer_t<decltype(view.data())>>;
  return detail::wide::visit_indices(kp::on(where), detail::wide::check(view.size(), view),
                                     view.size(), Visit{function, view.data()});
}

template <class Where, class Target, class T>
auto fill(const Where& where, Target&& target, const T& value) {
  using Constant = detail::wide::Constant<T>;
  return detail::wide::store_all(kp::on(where), target.size(),
                                 detail::wide::Generated<T, Constant>({value}),
                                 kp::make_view(target));
}

// Converts elements as an assignment does. For memory that only the host can reach, use kp::memcpy.
template <class Where, class Source, class Target>
auto copy(const Where& where, const Source& source, Target&& target) {
  return detail::wide::store_all(kp::on(where), source.size(), source.data(), kp::make_view(target),
                                 source);
}

// The target may be one of the sources.
template <class Where, class Source, class Target, class Function>
auto transform(const Where& where, const Source& source, Target&& target, Function function) {
  using T = detail::wide::ElementOf<Target>;
  return detail::wide::store_all(kp::on(where), source.size(),
                                 detail::wide::map<T>(function, source.data()),
                                 kp::make_view(target), source);
}

template <class Where, class First, class Second, class Target, class Function>
auto transform(const Where& where, const First& first, const Second& second, Target&& target,
               Function function) {
  using T = detail::wide::ElementOf<Target>;
  return detail::wide::store_all(kp::on(where), first.size(),
                                 detail::wide::map<T>(function, first.data(), second.data()),
                                 kp::make_view(target), first, second);
}

// `combine` must be associative and commutative. The result has the type of `initial`. A call that
// waits and fails gives `initial`, and sets the last error.
template <class Where, class Source, class T, class Combine = std::plus<>>
auto reduce(const Where& where, const Source& source, T initial, Combine combine = {}) {
  return detail::wide::total(kp::on(where), detail::wide::check(source.size(), source),
                             detail::wide::as<T>(source.data()), source.size(), initial, combine);
}

template <class Where, class Source, class T, class Combine, class Function>
auto transform_reduce(const Where& where, const Source& source, T initial, Combine combine,
                      Function function) {
  return detail::wide::total(kp::on(where), detail::wide::check(source.size(), source),
                             detail::wide::map<T>(function, source.data()), source.size(), initial,
                             combine);
}

template <class Where, class First, class Second, class T, class Combine, class Function>
auto transform_reduce(const Where& where, const First& first, const Second& second, T initial,
                      Combine combine, Function function) {
  return detail::wide::total(kp::on(where), detail::wide::check(first.size(), first, second),
                             detail::wide::map<T>(function, first.data(), second.data()),
                             first.size(), initial, combine);
}
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

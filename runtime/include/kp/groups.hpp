// Cooperative groups, with CUDA's names. Whatever depends on the caller takes its Acc first. What
// blocks, grids and tiles within a warp do together can take the Block of block form instead.
// For libcu++, sync, size and thread_rank can also find the ambient Acc.
#pragma once

#include <kp/groups/coalesced.hpp>
#include <kp/portable/qualifiers.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace groups {

#include <kp/portable/group_functors.inc>

template <class Scope, class Group>
KP_DETAIL_FLATTEN void sync(const Scope& scope, const Group& group) {
  group.sync(scope);
}
template <class Scope, class Group>
KP_DETAIL_FLATTEN void synchronize(const Scope& scope, const Group& group) {
  group.sync(scope);
}
template <class Group>
KP_DETAIL_FLATTEN auto thread_rank(const Acc& acc, const Group& group) {
  return group.thread_rank(acc);
}
template <class Group>
KP_DETAIL_FLATTEN auto group_size(const Acc& acc, const Group& group) {
  return group.size(acc);
}

template <class Scope, class Group, class Value, class Operation>
KP_DETAIL_FLATTEN auto reduce(const Scope& scope, const Group& group, const Value& value,
                              Operation operation) {
  return group.template reduce<detail::OperandType<const Value>>(scope, value, operation);
}

template <class Scope, class Group, class Value,
          class Operation = plus<detail::OperandType<const Value>>>
KP_DETAIL_FLATTEN auto inclusive_scan(const Scope& scope, const Group& group, const Value& value,
                                      Operation operation = {}) {
  return group.template scan<detail::OperandType<const Value>>(scope, value, operation);
}

// The first thread gets a value-initialised T.
template <class Scope, class Group, class Value,
          class Operation = plus<detail::OperandType<const Value>>>
KP_DETAIL_FLATTEN auto exclusive_scan(const Scope& scope, const Group& group, const Value& value,
                                      Operation operation = {}) {
  using T = detail::OperandType<const Value>;
  const auto before = group.previous(scope, groups::inclusive_scan(scope, group, value, operation));
  const auto own = [&](const Acc& acc, const T& sum) {
    return group.thread_rank(acc) == 0 ? T{} : sum;
  };
  return detail::gather<T>(scope, own, before);
}

// For code that was left as CUDA, as in an arm for a newer architecture.
template <class Group>
KP_DETAIL_FLATTEN void sync(const Group& group) {
  group.sync(current_acc());
}
template <class Group, class Value, class Operation>
KP_DETAIL_FLATTEN auto reduce(const Group& group, const Value& value, Operation operation) {
  return groups::reduce(current_acc(), group, value, operation);
}

template <class Group, class Function, class... Arguments>
KP_FN_ACC void invoke_one(const Acc& acc, const Group& group, Function&& function,
                          Arguments&&... arguments) {
  if (group.thread_rank(acc) == 0) function(static_cast<Arguments&&>(arguments)...);
}
template <class Group, class Function, class... Arguments>
KP_FN_ACC auto invoke_one_broadcast(const Acc& acc, const Group& group, Function&& function,
                                    Arguments&&... arguments) {
  std::decay_t<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
  if (group.thread_rank(acc) == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(acc, result, 0);
}

// Each thread copies its share before it returns, so a wait is only the group's barrier.
template <class Group, class T>
KP_FN_ACC void memcpy_async(const Acc& acc, const Group& group, T* target, const T* source,
                            size_t bytes) {
  using Word = std::conditional_t<std::is_void_v<T>, char, T>;
  const size_t rank = group.thread_rank(acc), size = group.size(acc);
  for (size_t at = rank * sizeof(Word); at < bytes; at += size * sizeof(Word)) {
    char* const to = reinterpret_cast<char*>(target) + at;
    const char* const from = reinterpret_cast<const char*>(source) + at;
    if (bytes - at >= sizeof(Word))
      *reinterpret_cast<Word*>(to) = *reinterpret_cast<const Word*>(from);
    else
      for (size_t i = 0; i < bytes - at; ++i) to[i] = from[i];
  }
}
template <class Group, class T>
KP_FN_ACC void memcpy_async(const Acc& acc, const Group& group, T* target, size_t room,
                            const T* source, size_t count) {
  groups::memcpy_async(acc, group, target, source, (room < count ? room : count) * sizeof(T));
}
template <class Scope, class Group>
KP_DETAIL_FLATTEN void wait(const Scope& scope, const Group& group) {
  group.sync(scope);
}
template <unsigned Stages, class Scope, class Group>
KP_DETAIL_FLATTEN void wait_prior(const Scope& scope, const Group& group) {
  group.sync(scope);
}

}  // namespace groups
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

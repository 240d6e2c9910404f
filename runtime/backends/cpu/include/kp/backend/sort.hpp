// Sorts on a CPU are Thrust's. All are stable.
#pragma once

#include <kp/backend/thrust.hpp>

#include <thrust/copy.h>
#include <thrust/sort.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Policy, class Keys, class Values, class Less>
void sort_now(const Policy& policy, Keys keys, Values values, size_t count, Less less) {
  if constexpr (std::is_same_v<ValueOf<Values>, NoValue>)
    thrust::stable_sort(policy, keys, keys + count, less);
  else
    thrust::stable_sort_by_key(policy, keys, keys + count, values, less);
}

template <class Keys, class Values, class Less>
Error merge_sort(const Job& job, Keys keys, Values values, size_t count, Less less) {
  return wide::run<Keys, Values>(job, [=] { wide::sort_now(in_queue, keys, values, count, less); });
}

// The order of a radix sort on the bits [begin, end), in which the two zeros are equal.
template <bool Descending, class Key>
struct RadixOrder {
  unsigned long long rank(const Key& key) const {
    static_assert(sizeof(Key) <= 8, "a radix sort takes keys of up to 64 bits");
    constexpr auto sign = 1ULL << (8 * sizeof(Key) - 1), all = sign | (sign - 1);
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &key, sizeof(Key));
    if constexpr (!std::is_integral_v<Key>)
      bits = bits > sign ? bits ^ all : bits | sign;
    else if constexpr (std::is_signed_v<Key>)
      bits ^= sign;
    return end > begin ? bits << (64 - end) >> (64 - end + begin) : 0;
  }
  bool operator()(const Key& left, const Key& right) const {
    return Descending ? rank(right) < rank(left) : rank(left) < rank(right);
  }

  int begin, end;
};

template <bool Descending, class Policy, class Key, class Value>
void radix_sort_now(const Policy& policy, const Key* keys, Key* sorted_keys, const Value* values,
                    Value* sorted_values, size_t count, int begin_bit, int end_bit) {
  thrust::copy_n(policy, keys, count, sorted_keys);
  if constexpr (!std::is_same_v<Value, NoValue>)
    thrust::copy_n(policy, values, count, sorted_values);
  // Thrust sorts by radix only if it knows the order.
  if constexpr (std::is_integral_v<Key> && !Descending)
    if (begin_bit == 0 && end_bit == 8 * sizeof(Key))
      return wide::sort_now(policy, sorted_keys, sorted_values, count, thrust::less<Key>());
  wide::sort_now(policy, sorted_keys, sorted_values, count,
                 RadixOrder<Descending, Key>{begin_bit, end_bit});
}

template <bool Descending, class Key, class Value>
Error radix_sort(const Job& job, const Key* keys, Key* sorted_keys, const Value* values,
                 Value* sorted_values, size_t count, int begin_bit, int end_bit) {
  return wide::run(job, [=] {
    wide::radix_sort_now<Descending>(in_queue, keys, sorted_keys, values, sorted_values, count,
                                     begin_bit, end_bit);
  });
}

template <bool Descending, class Key, class Value, class Begins, class Ends>
Error radix_sort_segments(const Job& job, const Key* keys, Key* sorted_keys, const Value* values,
                          Value* sorted_values, size_t, size_t segments, Begins begins, Ends ends,
                          int begin_bit, int end_bit) {
  return wide::run<Begins, Ends>(job, [=] {
    OnTeam{}(segments, [&](size_t segment) {
      const ptrdiff_t begin = begins[segment], end = ends[segment], skipped = values ? begin : 0;
      if (end > begin)
        wide::radix_sort_now<Descending>(thrust::seq, keys + begin, sorted_keys + begin,
                                         values + skipped, sorted_values + skipped, end - begin,
                                         begin_bit, end_bit);
    });
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

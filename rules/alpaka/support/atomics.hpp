// Atomics and fences, with CUDA's conversions. They need no accelerator.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

template <class T>
using Plain = std::remove_cv_t<T>;

template <class To, class From>
KPA_DETAIL_FN To same_bits(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  ::memcpy(&to, &from, sizeof to);
  return to;
}

// Scopes beside alpaka's, which ends at the device.
struct InSystem {};
struct InSharedMemory {};

// Applies one of alpaka's operations by compare-and-swap. On a CPU alpaka may take a lock instead,
// and then loses another block's plain store, such as the one that opens a spin lock.
template <class Operation, class T, class... Values>
KPA_DETAIL_FN T swap_until_done(T* address, Values... values) {
  using Word = std::conditional_t<sizeof(T) == 8, unsigned long long,
                                  std::conditional_t<sizeof(T) == 4, unsigned, unsigned short>>;
  auto* word = reinterpret_cast<Word*>(address);
  for (Word seen = *static_cast<volatile Word*>(word);;) {
    const Word expected = seen;
    T value = detail::same_bits<T>(expected);
    const T old = Operation()(&value, values...);
#if KPA_ON_GPU
    seen = atomicCAS_system(word, expected, detail::same_bits<Word>(value));
#else
    seen = __sync_val_compare_and_swap(word, expected, detail::same_bits<Word>(value));
#endif
    if (seen == expected) return old;
  }
}

template <class Operation, class Scope, class T, class... Values>
KPA_DETAIL_FN T atomic(T* address, Values... values) {
#if KPA_ON_GPU
  if constexpr (sizeof(T) == 2)
    return atomicCAS(address, values...);
  else if constexpr (std::is_same_v<Scope, InSharedMemory>)
    return detail::atomic<Operation, alpaka::hierarchy::Threads>(address, values...);
  else if constexpr (!std::is_same_v<Scope, InSystem>)
    return alpaka::atomicOp<Operation>(alpaka::AtomicUniformCudaHipBuiltIn(), address, values...,
                                       Scope());
#else
  // No other thread of the system touches a block's shared memory.
  if constexpr (std::is_same_v<Scope, InSharedMemory>)
    return Operation()(address, values...);
  else if constexpr (std::is_same_v<Operation, alpaka::AtomicAdd> && std::is_integral_v<T>)
    return __atomic_fetch_add(address, values..., __ATOMIC_RELAXED);
#endif
  else
    return detail::swap_until_done<Operation>(address, values...);
}

}  // namespace detail

#define KPA_DETAIL_ATOMIC(name, Operation, Scope)                    \
  template <class T>                                                 \
  KPA_DETAIL_FN T name(T* address, detail::Plain<T> value) {         \
    return detail::atomic<alpaka::Operation, Scope>(address, value); \
  }
#define KPA_DETAIL_ATOMICS(prefix, suffix, Scope)                                                \
  KPA_DETAIL_ATOMIC(prefix##_add##suffix, AtomicAdd, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_sub##suffix, AtomicSub, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_exch##suffix, AtomicExch, Scope)                                    \
  KPA_DETAIL_ATOMIC(prefix##_min##suffix, AtomicMin, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_max##suffix, AtomicMax, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_and##suffix, AtomicAnd, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_or##suffix, AtomicOr, Scope)                                        \
  KPA_DETAIL_ATOMIC(prefix##_xor##suffix, AtomicXor, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_inc##suffix, AtomicInc, Scope)                                      \
  KPA_DETAIL_ATOMIC(prefix##_dec##suffix, AtomicDec, Scope)                                      \
  template <class T>                                                                             \
  KPA_DETAIL_FN T prefix##_cas##suffix(T* address, detail::Plain<T> expected,                    \
                                       detail::Plain<T> value) {                                 \
    return detail::atomic<alpaka::AtomicCas, Scope>(address, expected, value);                   \
  }                                                                                              \
  KPA_DETAIL_FN float2 prefix##_add##suffix(float2* address, float2 value) {                     \
    return {prefix##_add##suffix(&address->x, value.x),                                          \
            prefix##_add##suffix(&address->y, value.y)};                                         \
  }                                                                                              \
  KPA_DETAIL_FN float4 prefix##_add##suffix(float4* address, float4 value) {                     \
    return {                                                                                     \
        prefix##_add##suffix(&address->x, value.x), prefix##_add##suffix(&address->y, value.y),  \
        prefix##_add##suffix(&address->z, value.z), prefix##_add##suffix(&address->w, value.w)}; \
  }
KPA_DETAIL_ATOMICS(atomic, , alpaka::hierarchy::Blocks)
KPA_DETAIL_ATOMICS(atomic, _block, alpaka::hierarchy::Threads)
KPA_DETAIL_ATOMICS(atomic, _system, detail::InSystem)
KPA_DETAIL_ATOMICS(shared_atomic, , detail::InSharedMemory)

#if KPA_ON_GPU
KPA_DETAIL_FN void thread_fence_block() {
  alpaka::mem_fence(alpaka::MemFenceUniformCudaHipBuiltIn(), alpaka::memory_scope::Block());
}
KPA_DETAIL_FN void thread_fence() {
  alpaka::mem_fence(alpaka::MemFenceUniformCudaHipBuiltIn(), alpaka::memory_scope::Device());
}
KPA_DETAIL_FN void thread_fence_system() { __threadfence_system(); }
#else
inline void thread_fence_block() { std::atomic_signal_fence(std::memory_order_seq_cst); }
inline void thread_fence() { std::atomic_thread_fence(std::memory_order_seq_cst); }
inline void thread_fence_system() { thread_fence(); }
#endif

// An atomic with a memory order is a relaxed one in the widest scope, between fences.
enum MemoryOrder {
  order_relaxed,
  order_consume,
  order_acquire,
  order_release,
  order_acquire_release,
  order_sequential,
};
enum ThreadScope { scope_thread, scope_block, scope_cluster, scope_device, scope_system };

KPA_DETAIL_FN void ordered_fence(int order, int /*scope*/ = scope_system) {
  if (order != order_relaxed) thread_fence_system();
}

#define KPA_DETAIL_ORDERED(name, parameters, ...) \
  template <class T>                              \
  KPA_DETAIL_FN auto name parameters {            \
    kpa::ordered_fence(order);                    \
    const auto result = __VA_ARGS__;              \
    kpa::ordered_fence(order);                    \
    return result;                                \
  }
#define KPA_DETAIL_ORDERED_UPDATE(name, relaxed)                                      \
  KPA_DETAIL_ORDERED(name, (T * address, detail::Plain<T> value, int order, int = 0), \
                     kpa::relaxed(const_cast<detail::Plain<T>*>(address), value))
KPA_DETAIL_ORDERED(ordered_load, (T * address, int order, int = 0),
                   *static_cast<volatile T*>(address))
KPA_DETAIL_ORDERED(ordered_store, (T * address, detail::Plain<T> value, int order, int = 0),
                   (*static_cast<volatile T*>(address) = value, 0))
KPA_DETAIL_ORDERED_UPDATE(ordered_exchange, atomic_exch_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_add, atomic_add_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_sub, atomic_sub_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_and, atomic_and_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_or, atomic_or_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_xor, atomic_xor_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_min, atomic_min_system)
KPA_DETAIL_ORDERED_UPDATE(ordered_max, atomic_max_system)

template <class T>
KPA_DETAIL_FN bool ordered_compare_exchange(T* address, detail::Plain<T>* expected,
                                            detail::Plain<T> value, bool /*weak*/, int order,
                                            int failure_order, int /*scope*/ = scope_system) {
  using Word = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
  const auto wanted = detail::same_bits<Word>(*expected);
  kpa::ordered_fence(order);
  *expected = kpa::atomic_cas_system(const_cast<detail::Plain<T>*>(address), *expected, value);
  kpa::ordered_fence(order | failure_order);
  return detail::same_bits<Word>(*expected) == wanted;
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa

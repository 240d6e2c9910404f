// libcu++'s atomics, inside the includer's namespace. Every scope is the system's. The includer
// defines KP_NAMESPACE, the marks KP_ATOMIC and KP_WAITS, and KP_PAUSE(), which lets others run.

enum thread_scope { thread_scope_system = 0, thread_scope_device = 1, thread_scope_block = 2, thread_scope_thread = 10 };
using ::std::memory_order, ::std::memory_order_relaxed, ::std::memory_order_consume,
    ::std::memory_order_acquire, ::std::memory_order_release, ::std::memory_order_acq_rel,
    ::std::memory_order_seq_cst;

#define KP_ORDER memory_order order = memory_order_seq_cst
#define KP_MEMBER KP_DETAIL_ANYWHERE KP_ATOMIC

// Self gives the address.
template <class Self, class T>
class atomic_operations {
  using Step = ::std::conditional_t<::std::is_pointer_v<T>, ::std::ptrdiff_t, T>;

 public:
  using value_type = T;
  static constexpr bool is_always_lock_free = sizeof(T) <= 8;
  KP_DETAIL_ANYWHERE bool is_lock_free() const { return is_always_lock_free; }

  KP_MEMBER T load(KP_ORDER) const {
    T value;
    __atomic_load(place(), &value, int(order));
    return value;
  }
  KP_MEMBER void store(T value, KP_ORDER) const { __atomic_store(place(), &value, int(order)); }
  KP_MEMBER T exchange(T value, KP_ORDER) const {
    T old;
    __atomic_exchange(place(), &value, &old, int(order));
    return old;
  }

#define KP_SWAP(name)                                                                     \
  KP_MEMBER bool name(T& expected, T value, memory_order = memory_order_seq_cst) const {  \
    return __atomic_compare_exchange(place(), &expected, &value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
  }                                                                                       \
  KP_MEMBER bool name(T& expected, T value, memory_order, memory_order) const { return name(expected, value); }
  KP_SWAP(compare_exchange_strong)
  KP_SWAP(compare_exchange_weak)
#undef KP_SWAP

#define KP_UPDATE(name, op)                                                               \
  KP_MEMBER T name(Step value, KP_ORDER) const {                                          \
    if constexpr (::std::is_integral_v<T>) return __atomic_##name(place(), value, int(order)); \
    else return update([=](T old) { return old op value; });                              \
  }                                                                                       \
  KP_MEMBER T operator op##=(Step value) const {                                          \
    if constexpr (::std::is_integral_v<T>) return T(0ULL + name(value) op value);         \
    else return name(value) op value;                                                     \
  }
  KP_UPDATE(fetch_add, +)
  KP_UPDATE(fetch_sub, -)
  KP_UPDATE(fetch_and, &)
  KP_UPDATE(fetch_or, |)
  KP_UPDATE(fetch_xor, ^)
#undef KP_UPDATE
  KP_MEMBER T fetch_min(T value, memory_order = memory_order_seq_cst) const {
    return update([=](T old) { return value < old ? value : old; });
  }
  KP_MEMBER T fetch_max(T value, memory_order = memory_order_seq_cst) const {
    return update([=](T old) { return value > old ? value : old; });
  }

  KP_MEMBER operator T() const { return load(); }
  KP_MEMBER T operator++() const { return *this += 1; }
  KP_MEMBER T operator--() const { return *this -= 1; }
  KP_MEMBER T operator++(int) const { return fetch_add(1); }
  KP_MEMBER T operator--(int) const { return fetch_sub(1); }

  KP_DETAIL_ANYWHERE KP_WAITS void wait(T old, KP_ORDER) const {
    while (load(order) == old) KP_PAUSE();
  }
  KP_DETAIL_ANYWHERE void notify_one() const {}
  KP_DETAIL_ANYWHERE void notify_all() const {}

 private:
  KP_DETAIL_ANYWHERE T* place() const { return static_cast<const Self*>(this)->address(); }

  template <class Change>
  KP_DETAIL_ANYWHERE T update(Change change) const {
    T old = load(memory_order_relaxed);
    while (!compare_exchange_strong(old, change(old))) {
    }
    return old;
  }
};

template <class T, thread_scope Scope = thread_scope_system>
class atomic : public atomic_operations<atomic<T, Scope>, T> {
 public:
  atomic() = default;
  KP_DETAIL_ANYWHERE constexpr atomic(T value) : value_(value) {}
  atomic(const atomic&) = delete;
  KP_MEMBER T operator=(T value) { return this->store(value), value; }

 private:
  friend atomic_operations<atomic, T>;
  KP_DETAIL_ANYWHERE T* address() const { return const_cast<T*>(&value_); }

  alignas(sizeof(T)) T value_;
};

template <class T, thread_scope Scope = thread_scope_system>
class atomic_ref : public atomic_operations<atomic_ref<T, Scope>, T> {
 public:
  static constexpr ::std::size_t required_alignment = sizeof(T);

  KP_DETAIL_ANYWHERE explicit atomic_ref(T& object) : object_(&object) {}
  KP_MEMBER T operator=(T value) const { return this->store(value), value; }

 private:
  friend atomic_operations<atomic_ref, T>;
  KP_DETAIL_ANYWHERE T* address() const { return object_; }

  T* object_;
};

KP_MEMBER void atomic_thread_fence(memory_order order, thread_scope = thread_scope_system) {
  __atomic_thread_fence(int(order));
}

namespace std {

template <class T>
using atomic = KP_NAMESPACE::atomic<T>;
template <class T>
struct atomic_ref : KP_NAMESPACE::atomic_ref<T> {
  KP_DETAIL_ANYWHERE explicit atomic_ref(T& object) : KP_NAMESPACE::atomic_ref<T>(object) {}
  using KP_NAMESPACE::atomic_ref<T>::operator=;
};
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using KP_NAMESPACE::atomic_thread_fence;

}  // namespace std

#undef KP_MEMBER
#undef KP_ORDER

// A kernel that is overloaded, is used by address or from another unit, or takes an argument that
// is more than a plain value, keeps a host function:
//
//   void add(int* v) { kpx::enter<add_kernel, add>(v); }
namespace kpx {
inline namespace KPX_NAMESPACE {
namespace detail {

// Offers a configuration to the next entry that is called. The arguments of one launch may make
// another.
struct PendingLaunch {
  PendingLaunch(QueueHandle in_queue, const WorkDiv& with)
      : queue(in_queue), workdiv(with), outer(std::exchange(innermost, this)) {}
  PendingLaunch(const PendingLaunch&) = delete;
  ~PendingLaunch() { innermost = outer; }

  static inline thread_local PendingLaunch* innermost = nullptr;
  QueueHandle queue;
  WorkDiv workdiv;
  PendingLaunch* outer;
};

// An argument travels as its bytes, as in CUDA, and a reference as an address.
template <class T>
struct Bytes {
  // `Given` is T, but may be volatile or __restrict__, which Clang lets only a C cast drop.
  template <class Given>
  KPX_FN_HOST_ACC explicit Bytes(const Given& value) {
    ::memcpy(bytes, (const void*)__builtin_addressof(value), sizeof(T));
  }
  KPX_DETAIL_FN T& get() const { return *reinterpret_cast<T*>(const_cast<unsigned char*>(bytes)); }
  alignas(T) unsigned char bytes[sizeof(T)];
};
template <class T>
struct Bytes<T&> {
  explicit Bytes(T& value) : address(__builtin_addressof(value)) {}
  KPX_DETAIL_FN T& get() const { return *address; }
  T* address;
};
// A functor takes by rvalue reference what its entry takes by value, and must not copy.
template <class T>
struct Bytes<T&&> : Bytes<T> {
  using Bytes<T>::Bytes;
  KPX_DETAIL_FN T&& get() const { return static_cast<T&&>(Bytes<T>::get()); }
};
template <class T>
using ToEntry = std::conditional_t<std::is_rvalue_reference_v<T>, std::remove_reference_t<T>, T>;

template <class Kernel>
struct FromBytes : Kernel {
  template <class TAcc, class... Parameters>
  KPX_FN_ACC void operator()(const TAcc& acc, const Bytes<Parameters>&... arguments) const {
    Kernel::operator()(acc, arguments.get()...);
  }
};

template <class Call>
struct EntryOfCall;
template <class Kernel, class... Parameters>
struct EntryOfCall<void (Kernel::*)(const Acc&, Parameters...) const> {
  using Type = void (*)(ToEntry<Parameters>...);

  template <class... Args>
  static void enqueue(Args&... arguments) {
    if (const PendingLaunch* launch = PendingLaunch::innermost)
      detail::enqueue_kernel(launch->queue, launch->workdiv, FromBytes<Kernel>(),
                             Bytes<Parameters>(arguments)...);
    else
      last_error = error_missing_configuration;
  }

  template <size_t... Positions>
  static void enqueue_untyped([[maybe_unused]] void** arguments,
                              std::index_sequence<Positions...>) {
    enqueue(static_cast<Bytes<ToEntry<Parameters>>*>(arguments[Positions])->get()...);
  }
  static void enqueue_untyped(void** arguments) {
    enqueue_untyped(arguments, std::index_sequence_for<Parameters...>());
  }
};
template <class Kernel>
using EntryOf = EntryOfCall<CallOf<Kernel>>;

struct EntryRecord {
  void (*enqueue)(void**);
  unsigned most_threads;
};

inline std::map<const void*, EntryRecord>& entries() {
  static std::map<const void*, EntryRecord> by_address;
  return by_address;
}

struct Registrar {
  template <class Kernel, class Entry>
  Registrar(const Kernel* kernel, Entry* entry) {
    entries()[reinterpret_cast<const void*>(entry)] = {EntryOf<Kernel>::enqueue_untyped,
                                                       detail::most_threads_of(kernel)};
  }
};

// A program's own initialisers may name a kernel, so this comes before them. In a template, g++
// keeps the priority of a function alone, and Clang that of an object.
#if defined(__clang__) || defined(__NVCC__)
template <class Kernel, typename EntryOf<Kernel>::Type Entry>
struct Registration {
  static const Registrar done;
};
template <class Kernel, typename EntryOf<Kernel>::Type Entry>
const Registrar Registration<Kernel, Entry>::done __attribute__((init_priority(101))) =
    Registrar(static_cast<const Kernel*>(nullptr), Entry);
#else
template <class Kernel, typename EntryOf<Kernel>::Type Entry, int Priority = 101>
struct Registration {
  __attribute__((constructor(Priority))) static void done() {
    Registrar(static_cast<const Kernel*>(nullptr), Entry);
  }
};
#endif

}  // namespace detail

template <class T>
KPX_DETAIL_FN detail::Bytes<T> bytes_of(T& argument) {
  return detail::Bytes<T>(argument);
}

template <class Kernel, typename detail::EntryOf<Kernel>::Type Entry, class... Args>
void enter(Args&... args) {
  // Naming the member instantiates it.
  static_cast<void>(&detail::Registration<Kernel, Entry>::done);
  detail::EntryOf<Kernel>::enqueue(args...);
}

// `call` calls one entry, so C++ picks the overload and converts the arguments.
template <class Call>
void launch_call(QueueHandle queue, const WorkDiv& workdiv, Call&& call) {
  const detail::PendingLaunch pending(queue, workdiv);
  call();
}

template <class... Parameters>
void launch(QueueHandle queue, const WorkDiv& workdiv, void (*entry)(Parameters...),
            std::enable_if_t<true, Parameters>... arguments) {
  if (entry)
    kpx::launch_call(queue, workdiv, [&] { entry(static_cast<Parameters&&>(arguments)...); });
  else
    detail::last_error = error_invalid_device_function;
}

// `arguments` holds the address of each argument.
template <class T>
Error launch_kernel(T* entry, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                    QueueHandle queue = nullptr) {
  const auto found = detail::entries().find(reinterpret_cast<const void*>(entry));
  if (found == detail::entries().end()) return detail::last_error = error_invalid_device_function;
  kpx::launch_call(queue, {grid, block, shared_bytes}, [&] { found->second.enqueue(arguments); });
  return detail::launch_status;
}

}  // namespace KPX_NAMESPACE
}  // namespace kpx

// KPX_LIBRARY throws where CUDA returns a status. These calls return CUDA's, and keep its last
// error.
namespace kpx {
inline namespace KPX_NAMESPACE {

namespace types {
#define KPX_DETAIL_ENUMERATOR(name, value, cuda_name, text) name = value,
enum Error { KPX_DETAIL_ERRORS(KPX_DETAIL_ENUMERATOR) };
}  // namespace types

namespace detail {

inline std::pair<const char*, const char*> describe(Error error) {
#define KPX_DETAIL_CASE(name, value, cuda_name, text) \
  case name: return {"cuda" #cuda_name, text};
  switch (error) { KPX_DETAIL_ERRORS(KPX_DETAIL_CASE) }
  return {"unrecognized error code", "unrecognized error code"};
}

inline thread_local Error last_error = success;

// Once a kernel has failed, every call does until a reset.
inline Error sticky_error() {
#if KPX_ON_GPU
  return success;
#else
  return static_cast<Error>(kernel_fault.load());
#endif
}

// The message of a failure on a GPU holds the native name of the status.
inline Error status_in(const std::string& message) {
#define KPX_DETAIL_SEARCH(name, value, cuda_name, text)                                    \
  if (value != 0 && message.find(#cuda_name KPX_DETAIL_AFTER_STATUS) != std::string::npos) \
    return name;
  KPX_DETAIL_ERRORS(KPX_DETAIL_SEARCH)
  // A library may have no type of its own for this.
  if (message.find("failed to allocate") != std::string::npos) return error_memory_allocation;
  fprintf(stderr, "kpx: %s\n", message.c_str());
  return error_unknown;
}

// `work` gives a status, or nothing if it can only throw.
template <class Work>
Error checked(const Work& work) {
  Error status = sticky_error();
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      if (status == success) work();
    } else if (status == success) {
      status = work();
    }
  } catch (const std::bad_alloc&) {
    status = error_memory_allocation;
  } catch (const std::out_of_range&) {
    status = error_invalid_value;
  } catch (const std::exception& error) {
    status = status_in(error.what());
  }
  if (status != success && status != error_not_ready) last_error = status;
  return status;
}

#if !KPX_ON_GPU
[[noreturn]] inline void fail_kernel(Error status) {
  if (!in_kernel()) abort();
  kernel_fault = status;
  throw Fault();
}

[[noreturn]] inline void fail_assertion(const char* condition, const char* file, int line) {
  fprintf(stderr, "%s:%d: Assertion `%s` failed.\n", file, line, condition);
  fail_kernel(error_assert);
}
#endif

}  // namespace detail

inline const char* get_error_name(Error error) { return detail::describe(error).first; }
inline const char* get_error_string(Error error) { return detail::describe(error).second; }
inline Error get_last_error() {
  const Error last = std::exchange(detail::last_error, success);
  return detail::sticky_error() != success ? detail::sticky_error() : last;
}
inline Error peek_last_error() { return detail::last_error = get_last_error(); }

// A failed assertion or a trap ends the kernel, and not the program.
#if KPX_ON_GPU
#define KPX_ASSERT(...) assert((__VA_ARGS__))
#define KPX_DETAIL_FAIL_ASSERTION(text) __assert_fail(text, __FILE__, __LINE__, __PRETTY_FUNCTION__)
KPX_DETAIL_FN void trap() { KPX_DETAIL_ON_CUDA(__trap(), abort()); }
KPX_DETAIL_FN long long clock64() { return ::clock64(); }
#else
// The program's own assert() decides, by evaluating its argument or not, whether this is checked.
#define KPX_ASSERT(...)                      \
  assert(static_cast<bool>((__VA_ARGS__)) || \
         (kpx::detail::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__), false))
#define KPX_DETAIL_FAIL_ASSERTION(text) kpx::detail::fail_assertion(text, __FILE__, __LINE__)
inline void trap() { detail::fail_kernel(error_launch_failure); }
inline long long clock64() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}
#endif
KPX_FN_HOST_ACC inline clock_t clock() {
#if !KPX_ON_GPU
  if (in_kernel()) return clock64();
#endif
  return ::clock();
}

}  // namespace KPX_NAMESPACE
}  // namespace kpx

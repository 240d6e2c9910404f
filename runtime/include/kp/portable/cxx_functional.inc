// libcu++'s own small functions, inside the includer's namespace.

#define KP_CHOICE(name, result)                                                     \
  template <class T = void>                                                         \
  struct name {                                                                     \
    KP_DETAIL_ANYWHERE constexpr T operator()(const T& left, const T& right) const { return result; } \
  };                                                                                \
  template <>                                                                       \
  struct name<void> {                                                               \
    template <class T, class Other>                                                     \
    KP_DETAIL_ANYWHERE constexpr auto operator()(const T& left, const Other& right) const { return result; } \
  };
KP_CHOICE(maximum, left < right ? right : left)
KP_CHOICE(minimum, left < right ? left : right)
#undef KP_CHOICE

template <class T, class Other>
KP_DETAIL_ANYWHERE constexpr auto ceil_div(T count, Other part) { return count / part + (count % part != 0); }

#ifndef KP_DETAIL_NATIVE_CXX
namespace std {

using namespace ::std;

struct identity {
  template <class T>
  KP_DETAIL_ANYWHERE constexpr T&& operator()(T&& value) const noexcept { return static_cast<T&&>(value); }
};

}  // namespace std
#endif

// A lambda whose type tells where it may run. It goes inside a namespace, after <type_traits>.

enum class Kind { other, device, typed_device, host_device };

template <class Lambda, Kind>
struct Marked : Lambda {};

template <class T>
inline constexpr Kind kind_of = Kind::other;
template <class Lambda, Kind Which>
inline constexpr Kind kind_of<Marked<Lambda, Which>> = Which;

template <class T>
inline constexpr bool is_typed_for_device = kind_of<std::remove_cv_t<T>> == Kind::typed_device;
template <class T>
inline constexpr bool is_for_device =
    kind_of<std::remove_cv_t<T>> == Kind::device || is_typed_for_device<T>;
template <class T>
inline constexpr bool is_for_both = kind_of<std::remove_cv_t<T>> == Kind::host_device;

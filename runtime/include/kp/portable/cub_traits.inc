// What CUB knows of types, inside the includer's namespace.

template <bool Test, class Then, class Else>
struct If {
  using Type = std::conditional_t<Test, Then, Else>;
};
template <class First, class Second>
struct Equals {
  static constexpr int VALUE = std::is_same_v<First, Second>, NEGATE = !VALUE;
};
template <class T>
struct RemoveQualifiers {
  using Type = std::remove_cv_t<T>;
};

// The widest words that a T can be moved in.
template <class T>
struct UnitWord {
  template <class Word, class Narrower>
  using Either = std::conditional_t<sizeof(T) % sizeof(Word) == 0 && alignof(T) % alignof(Word) == 0, Word, Narrower>;
  static constexpr int ALIGN_BYTES = alignof(T);
  using ShuffleWord = Either<unsigned, Either<unsigned short, unsigned char>>;
  using VolatileWord = Either<unsigned long long, ShuffleWord>;
  using DeviceWord = Either<ulonglong2, VolatileWord>;
  using TextureWord = Either<uint4, Either<uint2, ShuffleWord>>;
};

template <class T>
struct FpLimits {
  static KP_DETAIL_ANYWHERE T Max() {
    if constexpr (std::is_same_v<T, __half>) return __half_raw{0x7bff};
    else if constexpr (std::is_same_v<T, __nv_bfloat16>) return __nv_bfloat16_raw{0x7f7f};
    else return std::is_same_v<T, float> ? T(__FLT_MAX__) : T(__DBL_MAX__);
  }
  static KP_DETAIL_ANYWHERE T Lowest() { return T(-static_cast<std::conditional_t<std::is_class_v<T>, float, T>>(Max())); }
};

enum Category { NOT_A_NUMBER, SIGNED_INTEGER, UNSIGNED_INTEGER, FLOATING_POINT };

// A number's bits are twiddled so that, as an unsigned integer, they have its order.
template <Category Kind, bool IsPrimitive, bool IsNull, class Bits, class T>
struct BaseTraits {
  using UnsignedBits = Bits;
  static constexpr Category CATEGORY = Kind;
  static constexpr bool PRIMITIVE = IsPrimitive, NULL_TYPE = IsNull;
  static constexpr Bits HIGH_BIT = Bits(1) << (8 * sizeof(Bits) - 1);
  static constexpr Bits LOWEST_KEY = Kind == FLOATING_POINT ? Bits(-1) : Kind == SIGNED_INTEGER ? HIGH_BIT : Bits(0);
  static constexpr Bits MAX_KEY = Kind == UNSIGNED_INTEGER ? Bits(-1) : Bits(HIGH_BIT - 1);

  static KP_DETAIL_ANYWHERE Bits TwiddleIn(Bits key) { return key ^ (Kind == UNSIGNED_INTEGER ? Bits(0) : Kind == FLOATING_POINT && key & HIGH_BIT ? Bits(-1) : HIGH_BIT); }
  static KP_DETAIL_ANYWHERE Bits TwiddleOut(Bits key) { return key ^ (Kind == UNSIGNED_INTEGER ? Bits(0) : Kind == FLOATING_POINT && !(key & HIGH_BIT) ? Bits(-1) : HIGH_BIT); }
  static KP_DETAIL_ANYWHERE T Max() {
    if constexpr (Kind == FLOATING_POINT) return FpLimits<T>::Max();
    else return static_cast<T>(MAX_KEY);
  }
  static KP_DETAIL_ANYWHERE T Lowest() {
    if constexpr (Kind == FLOATING_POINT) return FpLimits<T>::Lowest();
    else return static_cast<T>(LOWEST_KEY);
  }
};

template <bool IsPrimitive, bool IsNull, class Bits, class T>
struct BaseTraits<NOT_A_NUMBER, IsPrimitive, IsNull, Bits, T> {
  static constexpr Category CATEGORY = NOT_A_NUMBER;
  static constexpr bool PRIMITIVE = IsPrimitive, NULL_TYPE = IsNull;
};

template <class T, Category Kind = std::is_floating_point_v<T> || std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16> ? FLOATING_POINT
                                   : !std::is_integral_v<T> ? NOT_A_NUMBER : std::is_signed_v<T> ? SIGNED_INTEGER : UNSIGNED_INTEGER>
using TraitsByKind = BaseTraits<Kind, Kind != NOT_A_NUMBER, std::is_same_v<T, NullType>,
    std::conditional_t<std::is_same_v<T, long> || std::is_same_v<T, unsigned long>, unsigned long, typename UnitWord<T>::VolatileWord>, T>;

template <class T>
struct NumericTraits : TraitsByKind<T> {};
template <class T>
struct Traits : NumericTraits<std::remove_cv_t<T>> {};

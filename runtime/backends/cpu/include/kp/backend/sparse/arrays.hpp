// A caller's arrays, whose types are known only as the program runs.
#pragma once

#include <complex>

#include <kp/backend/element_cast.hpp>
#include <kp/bfloat16.hpp>
#include <kp/data_type.hpp>
#include <kp/half.hpp>
#include <kp/tables/sparse.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse::detail {

// Gives and takes indices that count from 0.
struct Indices {
  int64_t operator[](int64_t at) const {
    return (type == index_32i   ? static_cast<int32_t*>(data)[at]
            : type == index_64i ? static_cast<int64_t*>(data)[at]
                                : static_cast<uint16_t*>(data)[at]) -
           base;
  }
  void set(int64_t at, int64_t index) const {
    if (type == index_32i)
      static_cast<int32_t*>(data)[at] = static_cast<int32_t>(index + base);
    else if (type == index_64i)
      static_cast<int64_t*>(data)[at] = index + base;
    else
      static_cast<uint16_t*>(data)[at] = static_cast<uint16_t>(index + base);
  }
  Indices from(int64_t at) const {
    return {static_cast<char*>(data) + at * (type == index_32i   ? 4
                                             : type == index_64i ? 8
                                                                 : 2),
            type, base};
  }

  void* data;
  IndexType type;
  IndexBase base;
};

inline Indices indices(const void* data, IndexBase base, IndexType type = index_32i) {
  return {const_cast<void*>(data), type, base};
}

template <class Number>
inline constexpr bool is_complex = !std::is_floating_point_v<Number>;

template <class Number>
Number conjugated(Number value, bool does = true) {
  if constexpr (is_complex<Number>)
    return does ? std::conj(value) : value;
  else
    return value;
}

inline bool is_complex_type(DataType type) { return type == complex_32f || type == complex_64f; }

// Calls `use` with a null pointer to the type, and says whether arrays can be of it.
template <class Use>
__attribute__((__always_inline__)) inline bool with_real_element(DataType type, const Use& use) {
  if (type == real_32f)
    use(static_cast<float*>(nullptr));
  else if (type == real_64f)
    use(static_cast<double*>(nullptr));
  else if (type == real_16f)
    use(static_cast<half*>(nullptr));
  else if (type == real_16bf)
    use(static_cast<bfloat16*>(nullptr));
  else if (type == real_8i)
    use(static_cast<signed char*>(nullptr));
  else if (type == real_32i)
    use(static_cast<int*>(nullptr));
  else
    return false;
  return true;
}

// 0 for an unknown type.
inline size_t size_of(DataType type) {
  size_t size = type == complex_32f ? sizeof(float2) : type == complex_64f ? sizeof(double2) : 0;
  with_real_element(type, [&](auto* kind) { size = sizeof(*kind); });
  return size;
}

// Gives and takes the numbers that a routine computes with. Those are complex if the elements are.
struct Values {
  template <class Number>
  Number get(int64_t at) const {
    Number value = 0;
    if constexpr (is_complex<Number>) {
      if (type == complex_32f) return Number(static_cast<std::complex<float>*>(data)[at]);
      if (type == complex_64f) return Number(static_cast<std::complex<double>*>(data)[at]);
    }
    with_real_element(type, [&](auto* kind) {
      const auto element = static_cast<decltype(kind)>(data)[at];
      if constexpr (std::is_class_v<decltype(element)>)
        value = kp::detail::element_cast<float>(element);
      else
        value = element;
    });
    return value;
  }

  template <class Number>
  void set(int64_t at, Number value) const {
    if (type == complex_32f)
      static_cast<std::complex<float>*>(data)[at] = std::complex<float>(value);
    else if (type == complex_64f)
      static_cast<std::complex<double>*>(data)[at] = std::complex<double>(value);
    else
      with_real_element(type, [&](auto* kind) {
        static_cast<decltype(kind)>(data)[at] =
            kp::detail::element_cast<std::remove_pointer_t<decltype(kind)>>(std::real(value));
      });
  }

  void copy(int64_t at, const Values& source, int64_t source_at) const {
    __builtin_memcpy(from(at).data, source.from(source_at).data, size_of(type));
  }
  Values from(int64_t at) const {
    return {static_cast<char*>(data) + at * static_cast<int64_t>(size_of(type)), type};
  }

  void* data;
  DataType type;
};

inline Values values(const void* data, DataType type) { return {const_cast<void*>(data), type}; }

// Calls `use` with a zero of the type to compute with. A double holds any sum of products of bytes.
template <class Use>
Status with_number(DataType compute, std::initializer_list<DataType> elements, const Use& use) {
  for (const DataType type : elements)
    if (size_of(type) == 0 || (is_complex_type(type) && !is_complex_type(compute)))
      return not_supported;
  if (compute == complex_32f) return use(std::complex<float>());
  if (compute == complex_64f) return use(std::complex<double>());
  if (compute == real_64f || compute == real_32i) return use(double());
  return size_of(compute) == 0 ? not_supported : use(float());
}

}  // namespace sparse::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

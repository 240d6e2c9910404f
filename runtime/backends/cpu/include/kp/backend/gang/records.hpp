// Loads and stores of several neighbouring elements in each lane, such as the fields of a struct.
// They move whole vectors, and shuffle those. `Stored` is an unsigned type.
#pragma once

#include <kp/backend/gang/gathers.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

template <class T, int Count, int N>
struct Record {
  Lanes<T, N> fields[Count];
};

template <class T, int N, class Make, int... Field>
KP_DETAIL_GANG Record<T, sizeof...(Field), N> by_fields(std::integer_sequence<int, Field...>,
                                                        const Make& make) {
  return {{make(std::integral_constant<int, Field>())...}};
}

// The vector whose lane l is lane `Map::at(l)` of the sources in a row.
template <class Map, int Source, int Count, class V, int... Lane>
KP_DETAIL_GANG V mixed(const V& so_far, const V (&sources)[Count],
                       std::integer_sequence<int, Lane...> lanes) {
  constexpr int size = sizeof...(Lane);
  if constexpr (Source == Count)
    return so_far;
  else
    return gang::mixed<Map, Source + 1>(
        V(__builtin_shufflevector(so_far, sources[Source],
                                  (Map::at(Lane) / size == Source ? size + Map::at(Lane) % size
                                   : Source == 1 && Map::at(Lane) / size == 0 ? Map::at(Lane)
                                   : Map::at(Lane) / size < Source            ? Lane
                                                                              : -1)...)),
        sources, lanes);
}

// The element at which one of the Stride vectors starts. None may end beyond the last field.
template <int Size, int Stride, int Count>
constexpr int start_of_piece(int piece) {
  const int latest = (Size - 1) * Stride + Count - Size;
  return piece * Size < latest ? piece * Size : latest;
}

template <int Size, int Stride, int Count, int Field>
struct FieldMap {
  static constexpr int at(int lane) {
    const int element = lane * Stride + Field, piece = element / Size;
    return piece * Size + element - start_of_piece<Size, Stride, Count>(piece);
  }
};

template <int Size, int Count, int Piece>
struct RecordMap {
  static constexpr int at(int lane) {
    const int element = Piece * Size + lane;
    return element % Count * Size + element / Count;
  }
};

template <class Stored, int Size, int Stride, int Count, int Field, int... Piece>
KP_DETAIL_GANG auto load_field(u64 address, std::integer_sequence<int, Piece...>) {
  const Vector<Held<Stored>, Size> pieces[] = {load_vector<Stored, Size>(
      address + sizeof(Stored) * start_of_piece<Size, Stride, Count>(Piece))...};
  return gang::mixed<FieldMap<Size, Stride, Count, Field>, 1>(pieces[0], pieces, Numbers<Size>());
}

// The first Count elements of records that follow each other, and have Stride elements each.
template <class Stored, int N, int Count, int Stride, class Mask>
KP_DETAIL_GANG Record<Held<Stored>, Count, N> load_records(Mask mask, u64 address) {
  constexpr int size = stored_lanes<Stored, N>;
  return by_fields<Held<Stored>, N>(Numbers<Count>(), [&](auto field) KP_DETAIL_GANG_LAMBDA {
    if (goes_by_lanes<N, Stepping>(mask))
      return gather_in_loop<Stored, N>(mask, Stepping{address, Stride * sizeof(Stored)},
                                       field * sizeof(Stored));
    return KP_DETAIL_BY_PARTS(
        Held<Stored>, N,
        load_field<Stored, size, Stride, Count, decltype(field)::value>(
            address + at * Stride * part_bytes<Stored, N>, Numbers<Stride>()));
  });
}

template <class Stored, int N, class Mask, class... Fields>
KP_DETAIL_GANG void store_records(Mask mask, u64 address, const Fields&... fields) {
  constexpr int size = stored_lanes<Stored, N>, count = sizeof...(Fields);
  if (goes_by_lanes<N, Stepping>(mask))
    return by_lanes<void, N>(
        mask,
        [](u64 place, auto... values) KP_DETAIL_GANG_LAMBDA {
          ((store_one<Stored>(place, values), place += sizeof(Stored)), ...);
        },
        Stepping{address, count * sizeof(Stored)}, fields...);
  const Record<Held<Stored>, count, N> all = {{fields...}};
  for_each_part(Numbers<count * N / size>(), [&](auto piece) KP_DETAIL_GANG_LAMBDA {
    Part<Held<Stored>, N> sources[count];
    for_each_part(Numbers<count>(), [&](auto field) KP_DETAIL_GANG_LAMBDA {
      sources[field] = all.fields[field].parts[piece / count];
    });
    store_vector<Stored, size>(
        address + piece * part_bytes<Stored, N>,
        gang::mixed<RecordMap<size, count, decltype(piece)::value % count>, 1>(sources[0], sources,
                                                                               Numbers<size>()));
  });
}

// The 16 bytes of every `Step`th lane, in one vector of Bytes.
template <class Stored, int Bytes, int Step, class Addresses>
KP_DETAIL_GANG Vector<Stored, Bytes / sizeof(Stored)> load_rows(const Addresses& addresses,
                                                                int lane) {
  constexpr int count = Bytes / sizeof(Stored);
  if constexpr (Bytes == 16)
    return load_vector<Stored, count>(in_lane(addresses, lane));
  else
    return picked<0, 1>(load_rows<Stored, Bytes / 2, Step>(addresses, lane),
                        load_rows<Stored, Bytes / 2, Step>(addresses, lane + Step * Bytes / 32),
                        Numbers<count>());
}

// Within each 16 bytes, the low or high halves of two vectors, interleaved in groups of Group
// lanes.
template <int Half, int Group, class V, int... Lane>
KP_DETAIL_GANG V unpacked(const V& one, const V& other, std::integer_sequence<int, Lane...>) {
  constexpr int size = sizeof...(Lane), row = 16 * size / sizeof(V);
  return __builtin_shufflevector(
      one, other,
      (Lane / row * row + Half * row / 2 + Lane % row / (2 * Group) * Group + Lane % Group +
       Lane / Group % 2 * size)...);
}

// The 16 bytes at any address in each lane, as elements of 4 or 8 bytes.
template <class Stored, int N, class Mask, class Addresses>
KP_DETAIL_GANG Record<Stored, 16 / sizeof(Stored), N> gather_records(Mask mask,
                                                                     const Addresses& addresses) {
  constexpr int count = 16 / sizeof(Stored), size = part_lanes<Stored, N>;
  if (goes_by_lanes<N, Addresses>(mask))
    return by_fields<Stored, N>(Numbers<count>(), [&](auto field) KP_DETAIL_GANG_LAMBDA {
      return gather_in_loop<Stored, N>(mask, addresses, field * sizeof(Stored));
    });
  const auto all = loadable(mask, addresses);
  Record<Stored, count, N> record;
  for_each_part(PartNumbers<Stored, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    const auto rows = [&](int first) KP_DETAIL_GANG_LAMBDA {
      return load_rows<Stored, sizeof(Part<Stored, N>), count>(all, at * size + first);
    };
    constexpr Numbers<size> lanes;
    const Part<Stored, N> first = rows(0), second = rows(1),
                          low = unpacked<0, 1>(first, second, lanes),
                          high = unpacked<1, 1>(first, second, lanes);
    if constexpr (count == 2) {
      record.fields[0].parts[at] = low;
      record.fields[1].parts[at] = high;
    } else {
      const Part<Stored, N> third = rows(2), fourth = rows(3),
                            next_low = unpacked<0, 1>(third, fourth, lanes),
                            next_high = unpacked<1, 1>(third, fourth, lanes);
      record.fields[0].parts[at] = unpacked<0, 2>(low, next_low, lanes);
      record.fields[1].parts[at] = unpacked<1, 2>(low, next_low, lanes);
      record.fields[2].parts[at] = unpacked<0, 2>(high, next_high, lanes);
      record.fields[3].parts[at] = unpacked<1, 2>(high, next_high, lanes);
    }
  });
  return record;
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// Deals the threads of a range of blocks out to the gangs of a vector form. Derived text has a
// class for each form, with the members that FormDefaults lists.
#pragma once

#include <kp/backend/gang/atomics.hpp>
#include <kp/backend/gang/math.hpp>
#include <kp/backend/gang/records.hpp>
#include <kp/backend/gang/runs.hpp>
#include <kp/backend/launch.hpp>
#include <kp/backend/shared_memory.hpp>

// Nobody could act on a warning about the rest of the unit.
#define KP_DETAIL_PRAGMA(text) _Pragma(#text)
#define KP_DETAIL_IGNORE(warning) KP_DETAIL_PRAGMA(GCC diagnostic ignored warning)
#if defined(__clang__)
#define KP_DETAIL_GENERATED_CODE KP_DETAIL_IGNORE("-Weverything")
#else
#define KP_DETAIL_GENERATED_CODE                \
  KP_DETAIL_IGNORE("-Wunused-label")            \
  KP_DETAIL_IGNORE("-Wunused-variable")         \
  KP_DETAIL_IGNORE("-Wunused-parameter")        \
  KP_DETAIL_IGNORE("-Wunused-but-set-variable") \
  KP_DETAIL_IGNORE("-Wshadow")                  \
  KP_DETAIL_IGNORE("-Wconversion")              \
  KP_DETAIL_IGNORE("-Wsign-conversion")         \
  KP_DETAIL_IGNORE("-Wuninitialized")           \
  KP_DETAIL_IGNORE("-Wmaybe-uninitialized")     \
  KP_DETAIL_IGNORE("-Wfloat-equal")             \
  KP_DETAIL_IGNORE("-Wformat-nonliteral")       \
  KP_DETAIL_IGNORE("-Wformat-security")         \
  KP_DETAIL_IGNORE("-Wmisleading-indentation")  \
  KP_DETAIL_IGNORE("-Wparentheses")             \
  KP_DETAIL_IGNORE("-Wtautological-compare")    \
  KP_DETAIL_IGNORE("-Wswitch-default")          \
  KP_DETAIL_IGNORE("-Warray-bounds") KP_DETAIL_IGNORE("-Wstringop-overflow")
#endif

// g++ would pack a gang's scalars into vectors, and unpack them for each use. Its elimination of
// partial redundancies can make invalid code of a vector that is built from scalars.
#if defined(__clang__)
#define KP_DETAIL_GANG_ENTRY KP_DETAIL_KERNEL_ENTRY
#else
#define KP_DETAIL_GANG_ENTRY \
  KP_DETAIL_KERNEL_ENTRY     \
  __attribute__((__optimize__("no-tree-vectorize", "no-tree-pre", "no-code-hoisting")))
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// What a gang's function is given to go on from, and gives when it stops. Any other positive number
// is a barrier, and a negative one the end of a turn.
inline constexpr int finished = 0, starting = INT_MAX;

// How often a gang goes round a loop before the next has its turn.
inline constexpr int rounds_in_turn = 4;

// Neighbouring threads of one row. The indices are those of lane 0.
struct Gang {
  u32 x, y, z, block_x, block_y, block_z;
  u32 mask;
};

template <size_t ClosureBytes>
struct Launch {
  KP_DETAIL_GANG Launch(const void* erased, dim3 block, dim3 grid)
      : closure(from_result(erased)),
        size_x(block.x),
        size_y(block.y),
        size_z(block.z),
        grid_x(grid.x),
        grid_y(grid.y),
        grid_z(grid.z) {
    __builtin_memcpy(arguments, erased, ClosureBytes);
  }

  template <class Stored>
  KP_DETAIL_GANG Held<Stored> argument(size_t offset) const {
    Stored value;
    __builtin_memcpy(&value, arguments + offset, sizeof value);
    return value;
  }

  // No store of the kernel's can reach this copy, so the arguments stay in registers.
  alignas(8) unsigned char arguments[ClosureBytes];
  u64 closure, shared = 0, dynamic_shared = 0;
  u32 size_x, size_y, size_z, grid_x, grid_y, grid_z;
  u32 votes = 0, counted_votes = 0;
  Tally* tally = nullptr;
};

struct FormDefaults {
  // The lanes of `run_wide`, whose gangs are whole, and of `run_narrow`, whose gangs may be short.
  // A form has either or both, each with a type of frame for what it keeps in memory.
  static constexpr u32 wide = 0, narrow = 0;
  struct WideFrame {
    using Pauses = std::integer_sequence<int>;  // All of them and `starting`, if they are few.
  };
  using NarrowFrame = WideFrame;
  // Gangs start at multiples of their width, and are wide only if that divides the block's.
  // Otherwise they are cut from runs of the length that `run_length` gives.
  static constexpr bool is_aligned = false;
  static constexpr bool has_barriers = false, takes_turns = false;
  // The kernel sees x only in its global index, so the blocks of a row act as one, with index 0.
  static constexpr bool merges_blocks = false;
  static constexpr u32 block_width = 0;  // The only blockDim.x that it serves, if it has one.
  // Its x is the kernel's y, and its y the kernel's x.
  static constexpr bool swaps_axes = false;
  // All rows of a block would do the same, so one does it.
  static constexpr bool ignores_rows = false;
  // Neighbouring blocks take turns at their barriers, and so walk along rows together.
  static constexpr bool blocks_take_turns = false;
  static constexpr size_t shared_bytes = 0;
  static constexpr bool uses_dynamic_shared = false;
  static constexpr bool points_into_frames = false;  // It may keep the address of a private array.
  // Only in an allocation this large can a 32-bit index wrap round between two lanes.
  static constexpr u64 allocation_limit = 0;

  template <class AnyLaunch>
  static KP_DETAIL_GANG u32 run_length(const AnyLaunch&, const Gang&, u32 length) {
    return length;
  }
  template <class AnyLaunch>
  static KP_DETAIL_GANG bool may_tally(const AnyLaunch&) {
    return false;
  }
};

// The lanes that a form asks for, as a gang's values take half as many of AVX-512's registers.
constexpr u32 by_registers(u32 in_short, u32 in_long) {
  return KP_DETAIL_GANG_512 ? in_long : in_short;
}

template <class Form>
KP_DETAIL_GANG dim3 oriented(dim3 size) {
  return Form::swaps_axes ? dim3(size.y, size.x, size.z) : size;
}

// The block with the same number, where the grid is counted along the form's x.
template <class Form>
KP_DETAIL_GANG Block oriented(const Block& block) {
  if constexpr (!Form::swaps_axes) return block;
  const dim3 grid = block.grid_size();
  const u64 number = block.index().x + u64{grid.x} * block.index().y;
  return {{u32(number % grid.y), u32(number / grid.y), block.index().z},
          oriented<Form>(block.size()),
          oriented<Form>(grid)};
}

template <class Form>
using LaunchOf = Launch<Form::closure_bytes>;

template <class Form>
inline constexpr size_t shared_pitch = (Form::shared_bytes + 127) / 128 * 128;
template <class Form>
inline constexpr u32 blocks_together = !Form::blocks_take_turns || shared_pitch<Form> > 16 << 10 ? 1
                                       : shared_pitch<Form> > 4 << 10 ? 4
                                                                      : 8;

template <class Form>
KP_DETAIL_GANG LaunchOf<Form> make_launch(const void* closure, const Block& block) {
  LaunchOf<Form> launch(closure, block.size(), block.grid_size());
  if constexpr (Form::block_width != 0) launch.size_x = Form::block_width;
  if constexpr (Form::shared_bytes != 0) {
    // Kernels read a little outside shared memory too.
    constexpr size_t slack = 1024;
    alignas(128) static thread_local unsigned char
        shared[slack + blocks_together<Form> * shared_pitch<Form> + slack];
    launch.shared = address_of(shared[slack]);
  }
  if constexpr (Form::uses_dynamic_shared)
    launch.dynamic_shared = from_result(start_of_dynamic_shared());
  return launch;
}

// Calls `visit(gang, is_wide)` for each gang of `count` blocks that lie side by side.
template <class Form, class Visit>
KP_DETAIL_GANG void for_each_gang(const LaunchOf<Form>& launch, uint3 block, u32 count,
                                  const Visit& visit) {
  const u32 begin = Form::merges_blocks ? block.x * launch.size_x : 0;
  const u32 end = begin + count * launch.size_x;
  Gang gang = {0, 0, 0, Form::merges_blocks ? 0 : block.x, block.y, block.z, 0};
  for (gang.z = 0; gang.z < (Form::ignores_rows ? 1 : launch.size_z); ++gang.z)
    for (gang.y = 0; gang.y < (Form::ignores_rows ? 1 : launch.size_y); ++gang.y)
      for (gang.x = begin; gang.x != end;) {
        const u32 stop = gang.x + Form::run_length(launch, gang, end - gang.x);
        if constexpr (Form::wide != 0)
          if (!Form::is_aligned || launch.size_x % Form::wide == 0)
            for (; stop - gang.x >= Form::wide; gang.x += Form::wide) visit(gang, std::true_type());
        if constexpr (Form::narrow != 0)
          for (u32 lanes; (lanes = min(stop - gang.x, Form::narrow)) != 0; gang.x += lanes) {
            gang.mask = first_bits(lanes);
            visit(gang, std::false_type());
          }
      }
}

template <class Form, bool IsWide, class Frame>
KP_DETAIL_GANG int run_gang(LaunchOf<Form>& launch, const Gang& gang, Frame& frame, int resume) {
  if constexpr (IsWide ? Form::wide == 0 : Form::narrow == 0)
    __builtin_unreachable();
  else if constexpr (IsWide)
    return Form::run_wide(launch, gang, frame, resume);
  else
    return Form::run_narrow(launch, gang, frame, resume);
}

// A gang that may pause.
template <class Form>
struct Paused {
  Gang gang;
  int resume;
  bool is_wide;
  union {
    typename Form::WideFrame wide;
    typename Form::NarrowFrame narrow;
  };
};

template <int... Values, class IsWide, class Run>
KP_DETAIL_GANG void with_constant(int value, std::integer_sequence<int, Values...>, IsWide is_wide,
                                  const Run& run) {
  if constexpr (sizeof...(Values) == 0)
    run(is_wide, value);
  else if (!((value == Values && (run(is_wide, std::integral_constant<int, Values>()), true)) ||
             ...))
    __builtin_unreachable();
}

// Told that no other access reaches a frame, the compiler keeps what all gangs load in registers.
template <class Form>
using GangsOf =
    std::conditional_t<Form::points_into_frames, Paused<Form>*, Paused<Form>* __restrict>;

// The gangs that go on from one place have a loop of their own, with just that place's code.
template <class Form, bool IsWide, class Place, class Resume>
KP_DETAIL_GANG size_t run_alike(LaunchOf<Form>& launch, GangsOf<Form> gangs, size_t most,
                                const Place& place, Resume from, int& all) {
  size_t at = 0;
  do {
    Paused<Form>& one = gangs[at];
    const Gang gang = place(one.gang);
    if constexpr (IsWide)
      all |= one.resume = run_gang<Form, true>(launch, gang, one.wide, from);
    else
      all |= one.resume = run_gang<Form, false>(launch, gang, one.narrow, from);
    ++at;
  } while (at != most && (from == starting || gangs[at].resume == from) &&
           (Form::is_aligned || gangs[at].is_wide == IsWide));
  return at;
}

// The gangs of a block, or some that take turns.
template <class Form>
struct Crew {
  Paused<Form>*first, *end;
  bool has_started = false, is_open = true;

  // Takes every gang to its next pause, and is false once all have finished. A barrier opens once
  // no gang has only ended a turn.
  template <class Place>
  KP_DETAIL_GANG bool advance(LaunchOf<Form>& launch, const Place& place) {
    int all = finished;  // The bits of each gang's next pause.
    for (Paused<Form>* one = first; one != end;) {
      const int resume = has_started ? one->resume : starting;
      const auto run = [&](auto is_wide, auto from) KP_DETAIL_GANG_LAMBDA {
        one += run_alike<Form, is_wide>(launch, one, end - one, place, from, all);
      };
      if (resume == finished || !(is_open || resume < 0))
        all |= one++->resume;
      else if (Form::narrow == 0 || (Form::wide != 0 && one->is_wide))
        with_constant(resume, typename Form::WideFrame::Pauses(), std::true_type(), run);
      else
        with_constant(resume, typename Form::NarrowFrame::Pauses(), std::false_type(), run);
    }
    if (all == finished) return false;
    while (end[-1].resume == finished) --end;
    has_started = true;
    is_open = !Form::takes_turns || all > 0;
    if (is_open) launch.counted_votes = std::exchange(launch.votes, 0);
    return true;
  }
};

template <class Form>
KP_DETAIL_GANG Paused<Form>* make_room(u32 gangs) {
  return static_cast<Paused<Form>*>(gang_frames(gangs * sizeof(Paused<Form>)));
}

// Every block has the same gangs.
template <class Form>
KP_DETAIL_GANG_ENTRY void run_with_barriers(const void* closure, Block block, u64 count) {
  block = oriented<Form>(block);
  LaunchOf<Form> launch = make_launch<Form>(closure, block);
  if (Form::may_tally(launch)) launch.tally = Tally::of_worker();
  constexpr u32 most = blocks_together<Form>;
  Paused<Form>* const first =
      make_room<Form>(most * launch.size_y * launch.size_z * ((launch.size_x + 7) / 8));
  size_t gangs = 0;
  for_each_gang<Form>(launch, block.index(), 1,
                      [&](const Gang& gang, bool is_wide) KP_DETAIL_GANG_LAMBDA {
                        first[gangs].gang = gang;
                        first[gangs++].is_wide = is_wide;
                      });
  for (size_t at = gangs; at < most * gangs; ++at) {
    first[at].gang = first[at - gangs].gang;
    first[at].is_wide = first[at - gangs].is_wide;
  }
  const u64 shared = launch.shared;
  while (count != 0) {
    Crew<Form> crews[most];
    uint3 indices[most];
    u32 running = 0;
    for (u32 slot = 0; slot < most && count != 0; ++slot, --count, block = next_block(block)) {
      crews[slot] = {first + slot * gangs, first + (slot + 1) * gangs};
      indices[slot] = block.index();
      running |= 1U << slot;
    }
    while (running != 0)
      for (u32 left = running; left != 0; left &= left - 1) {
        const u32 slot = most == 1 ? 0 : first_lane(left);
        const uint3 index = indices[slot];
        Crew<Form> crew = crews[slot];
        launch.shared = shared + slot * shared_pitch<Form>;
        if (!crew.advance(launch, [&](const Gang& gang) KP_DETAIL_GANG_LAMBDA {
              return Gang{Form::block_width == Form::wide && Form::narrow == 0 ? 0 : gang.x,
                          gang.y,
                          gang.z,
                          index.x,
                          index.y,
                          index.z,
                          gang.mask};
            }))
          running ^= 1U << slot;
        crews[slot] = crew;
      }
  }
  if (launch.tally) launch.tally->flush();
}

template <class Form>
KP_DETAIL_GANG_ENTRY KP_NO_INLINE void take_turns(const void* closure, const Block& block,
                                                  Tally* tally, Paused<Form>* first,
                                                  Paused<Form>* end) {
  LaunchOf<Form> launch = make_launch<Form>(closure, block);
  launch.tally = tally;
  for (Crew<Form> crew = {first, end};
       crew.advance(launch, [](const Gang& gang) KP_DETAIL_GANG_LAMBDA { return gang; });)
    continue;
}

template <class Form>
KP_DETAIL_GANG_ENTRY void run_without_barriers(const void* closure, Block first, u64 count) {
  constexpr u32 threads_in_turn = 2048,
                most = threads_in_turn / (Form::wide != 0 ? Form::wide : Form::narrow);
  first = oriented<Form>(first);
  LaunchOf<Form> launch = make_launch<Form>(closure, first);
  if (Form::may_tally(launch)) launch.tally = Tally::of_worker();
  Paused<Form>*const gangs = Form::takes_turns ? make_room<Form>(most) : nullptr, *next = gangs;
  const auto visit = [&](const Gang& gang, auto is_wide) KP_DETAIL_GANG_LAMBDA {
    if constexpr (Form::takes_turns) {
      if (next == gangs + most)
        take_turns<Form>(closure, first, launch.tally, gangs, std::exchange(next, gangs));
      next->gang = gang;
      next++->is_wide = is_wide;
    } else {
      std::conditional_t<is_wide, typename Form::WideFrame, typename Form::NarrowFrame> frame;
      run_gang<Form, is_wide>(launch, gang, frame, starting);
    }
  };
  for (uint3 block = first.index(); count != 0;) {
    const u32 together = Form::merges_blocks ? min<u64>(count, launch.grid_x - block.x) : 1;
    for_each_gang<Form>(launch, block, together, visit);
    count -= together;
    // One block at a time has the shared memory.
    if constexpr (Form::takes_turns)
      if (count == 0 || Form::shared_bytes != 0 || Form::uses_dynamic_shared)
        take_turns<Form>(closure, first, launch.tally, gangs, std::exchange(next, gangs));
    block.x += together - 1;
    block = next_block(Block(block, first.size(), first.grid_size())).index();
  }
  if (launch.tally) launch.tally->flush();
}

// The sample does not depend on the number of workers, so neither do results.
template <class Form>
KP_DETAIL_KERNEL_ENTRY bool suits(const void* closure, dim3 size, dim3 grid) {
  if (grid.x > modest_grid_width) return false;
  size = oriented<Form>(size), grid = oriented<Form>(grid);
  if ((Form::block_width != 0 && size.x != Form::block_width) ||
      (Form::allocation_limit != 0 && largest_allocation() >= Form::allocation_limit))
    return false;
  if constexpr (Form::narrow == 0) return size.x % Form::wide == 0;
  if constexpr (Form::has_barriers) return true;
  // Lanes pay only if a few runs in the middle of the grid fill some of them.
  constexpr u32 runs = 4, fewest_threads = 3 * runs;
  const LaunchOf<Form> launch(closure, size, grid);
  const u32 width = Form::merges_blocks ? grid.x * size.x : size.x;
  Gang gang = {width / 2,  size.y / 2, size.z / 2, Form::merges_blocks ? 0 : grid.x / 2,
               grid.y / 2, grid.z / 2, 0};
  u32 threads = 0;
  for (u32 run = 0; run < runs && threads < fewest_threads; ++run) {
    const u32 length = Form::run_length(launch, gang, width - gang.x);
    threads += length;
    gang.x = gang.x + length == width ? 0 : gang.x + length;
  }
  return threads >= fewest_threads;
}

// Nothing if the compiler lays the arguments out otherwise than kernport's parser did.
template <class Form, class AnyClosure>
constexpr VectorForm describe() {
  if constexpr (sizeof(AnyClosure) != Form::closure_bytes)
    return {};
  else if constexpr (Form::has_barriers)
    return {run_with_barriers<Form>, suits<Form>};
  else
    return {run_without_barriers<Form>, suits<Form>};
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

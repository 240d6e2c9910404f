// Deals the threads of a range of blocks out to the gangs of a vector form. Derived text has a
// class for each form, with the members that FormDefaults lists.
#pragma once

#include <kp/backend/gang/math.hpp>
#include <kp/backend/gang/memory.hpp>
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

// g++ would pack a gang's scalars into vectors, and unpack them for each use.
#if defined(__clang__)
#define KP_DETAIL_GANG_ENTRY KP_DETAIL_KERNEL_ENTRY
#else
#define KP_DETAIL_GANG_ENTRY \
  KP_DETAIL_KERNEL_ENTRY __attribute__((__optimize__("no-tree-vectorize")))
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// What a gang's function is given to go on from, and gives when it stops. Any other positive number
// is a barrier, and a negative one the end of a turn.
inline constexpr int starting = 0, finished = INT_MAX;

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
};

struct FormDefaults {
  // The lanes of `run_wide`, whose gangs are whole, and of `run_narrow`, whose gangs may be short.
  // A form has either or both, each with a type of frame for what it keeps in memory.
  static constexpr u32 wide = 0, narrow = 0;
  struct WideFrame {};
  struct NarrowFrame {};
  // Gangs start at multiples of their width, and are wide only if that divides the block's.
  // Otherwise they are cut from runs of the length that `run_length` gives.
  static constexpr bool is_aligned = false;
  static constexpr bool has_barriers = false, takes_turns = false;
  // The kernel sees x only in its global index, so the blocks of a row act as one, with index 0.
  static constexpr bool merges_blocks = false;
  static constexpr u32 block_width = 0;  // What that index takes blockDim.x to be, if a constant.
  static constexpr size_t shared_bytes = 0;
  static constexpr bool uses_dynamic_shared = false;
  // Only in an allocation this large can a 32-bit index wrap round between two lanes.
  static constexpr u64 allocation_limit = 0;

  template <class AnyLaunch>
  static KP_DETAIL_GANG u32 run_length(const AnyLaunch&, const Gang&, u32 length) {
    return length;
  }
};

template <class Form>
using LaunchOf = Launch<Form::closure_bytes>;

template <class Form>
KP_DETAIL_GANG LaunchOf<Form> make_launch(const void* closure, const Block& block) {
  LaunchOf<Form> launch(closure, block.size(), block.grid_size());
  if constexpr (Form::shared_bytes != 0) {
    // Kernels read a little outside shared memory too.
    constexpr size_t slack = 1024;
    alignas(128) static thread_local unsigned char shared[slack + Form::shared_bytes + slack];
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
  for (gang.z = 0; gang.z < launch.size_z; ++gang.z)
    for (gang.y = 0; gang.y < launch.size_y; ++gang.y)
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

// Each pass takes every gang to its next pause. A barrier opens once no gang has only ended a turn.
template <class Form, class Place>
KP_DETAIL_GANG void finish(LaunchOf<Form>& launch, Paused<Form>* const first, Paused<Form>* end,
                           const Place& place) {
  for (bool is_first = true, is_open = true;; is_first = false) {
    int earliest = finished;
    for (Paused<Form>* one = first; one != end; ++one) {
      int resume = is_first ? starting : one->resume;
      if (resume != finished && (is_open || resume < 0)) {
        const Gang gang = place(one->gang);
        resume = one->is_wide ? run_gang<Form, true>(launch, gang, one->wide, resume)
                              : run_gang<Form, false>(launch, gang, one->narrow, resume);
        one->resume = resume;
      }
      earliest = min(earliest, resume);
    }
    if (earliest == finished) return;
    while (end[-1].resume == finished) --end;
    is_open = !Form::takes_turns || earliest > 0;
    if (is_open) launch.counted_votes = std::exchange(launch.votes, 0);
  }
}

template <class Form>
KP_DETAIL_GANG Paused<Form>* make_room(u32 gangs) {
  return static_cast<Paused<Form>*>(gang_frames(gangs * sizeof(Paused<Form>)));
}

// Every block has the same gangs.
template <class Form>
KP_DETAIL_GANG_ENTRY void run_with_barriers(const void* closure, Block block, u64 count) {
  LaunchOf<Form> launch = make_launch<Form>(closure, block);
  Paused<Form>*const first =
                         make_room<Form>(launch.size_y * launch.size_z * ((launch.size_x + 7) / 8)),
                     *end = first;
  for_each_gang<Form>(launch, block.index(), 1,
                      [&](const Gang& gang, bool is_wide) KP_DETAIL_GANG_LAMBDA {
                        end->gang = gang;
                        end++->is_wide = is_wide;
                      });
  for (; count != 0; --count, block = next_block(block))
    finish(launch, first, end, [&](const Gang& gang) KP_DETAIL_GANG_LAMBDA {
      return Gang{gang.x,          gang.y,          gang.z,   block.index().x,
                  block.index().y, block.index().z, gang.mask};
    });
}

template <class Form>
KP_DETAIL_GANG_ENTRY KP_NO_INLINE void take_turns(const void* closure, const Block& block,
                                                  Paused<Form>* first, Paused<Form>* end) {
  LaunchOf<Form> launch = make_launch<Form>(closure, block);
  finish(launch, first, end, [](const Gang& gang) KP_DETAIL_GANG_LAMBDA { return gang; });
}

template <class Form>
KP_DETAIL_GANG_ENTRY void run_without_barriers(const void* closure, Block first, u64 count) {
  constexpr u32 threads_in_turn = 2048,
                most = threads_in_turn / (Form::wide != 0 ? Form::wide : Form::narrow);
  LaunchOf<Form> launch = make_launch<Form>(closure, first);
  Paused<Form>*const gangs = Form::takes_turns ? make_room<Form>(most) : nullptr, *next = gangs;
  const auto visit = [&](const Gang& gang, auto is_wide) KP_DETAIL_GANG_LAMBDA {
    if constexpr (Form::takes_turns) {
      if (next == gangs + most) take_turns<Form>(closure, first, gangs, std::exchange(next, gangs));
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
        take_turns<Form>(closure, first, gangs, std::exchange(next, gangs));
    block.x += together - 1;
    block = next_block(Block(block, first.size(), first.grid_size())).index();
  }
}

// The sample does not depend on the number of workers, so neither do results.
template <class Form>
KP_DETAIL_KERNEL_ENTRY bool suits(const void* closure, dim3 size, dim3 grid) {
  if (grid.x > modest_grid_width || (Form::block_width != 0 && size.x != Form::block_width) ||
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

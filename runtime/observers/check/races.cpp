#include "races.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "../../backends/cpu/src/status.hpp"
#include "report.hpp"
#include "running.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

constexpr unsigned signalling = by_atomic | by_volatile;

bool contains(const std::vector<const void*>& sites, const void* site) {
  return std::find(sites.begin(), sites.end(), site) != sites.end();
}

}  // namespace

Races::~Races() {
  for (const Area& area : areas_) munmap(area.of_bytes, 2 * area.bytes.bytes * sizeof(Cell));
}

// Most of an area is red zones, whose cells are never touched.
void Races::add_area(Window bytes) {
  void* mapped = mmap(nullptr, 2 * bytes.bytes * sizeof(Cell), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) fatal("the checker has no room for its shadow of shared memory");
  madvise(mapped, 2 * bytes.bytes * sizeof(Cell), MADV_NOHUGEPAGE);
  auto* cells = static_cast<Cell*>(mapped);
  areas_.push_back({bytes, cells + bytes.bytes, cells});
}

bool Races::select_area(uintptr_t address) {
  for (const Area& area : areas_) {
    if (!area.bytes.holds(address)) continue;
    area_ = area;
    watch.shared = area.bytes;
    return true;
  }
  return false;
}

// The block before may have been abandoned.
void Races::begin_block() {
  suspect_.bytes = 0;
  doubts_.clear();
  end_interval();
}

void Races::access(const Access& access) {
  if (access.manner & writing) leave_thread();
  const size_t begin = access.address - area_.bytes.start, end = begin + access.bytes;
  for (size_t word = begin / 4 * 4; word < end; word += 4) {
    Cell& cell = area_.of_words[word / 4];
    if (cell.write.stamp != is_split) {
      if (begin <= word && word + 4 <= end) {
        visit(cell, access);
        continue;
      }
      const Pause pause;
      std::fill_n(area_.of_bytes + word, 4, cell);
      cell.write.stamp = is_split;
    }
    for (size_t byte = std::max(word, begin); byte < std::min(word + 4, end); ++byte)
      visit(area_.of_bytes[byte], access);
  }
  if (access.manner & signalling) signal(access.manner);
}

void Races::visit(Cell& cell, const Access& access) {
  const Record record = {stamp_ | access.manner << manner_shift, access.site};
  if (access.manner & by_atomic) {
    for (const Record& read : cell.reads) {
      if (read.stamp < interval_start_ || read.rank() != rank_ || read.manner() & by_atomic ||
          contains(peeks_, read.site))
        continue;
      const Pause pause;
      peeks_.push_back(read.site);
    }
  }
  if (!is_ordered(cell.update)) compare(cell.update, access);
  if ((access.manner & (writing | by_atomic)) == writing && !is_ordered(cell.write)) {
    if (suspect_.bytes == 0) {
      const Pause pause;
      suspect_ = conflict_with(cell.write, access);
      std::copy_n(pointer_to(access.address), std::min(access.bytes, sizeof suspect_bytes_),
                  suspect_bytes_);
    }
    cell.write = record;
    return;
  }
  if (!is_ordered(cell.write)) compare(cell.write, access);
  if (!(access.manner & writing)) return keep_read(cell, record);
  for (const Record& read : cell.reads)
    if (!is_ordered(read)) compare(read, access);
  if (!(access.manner & by_atomic))
    cell.write = record;
  else if (is_ordered(cell.update))
    cell.update = record;
  else
    keep_read(cell, record);
}

Races::Conflict Races::conflict_with(const Record& earlier, const Access& access) const {
  const bool are_signals = earlier.manner() & signalling && access.manner & signalling;
  const bool signals_between = earlier.stamp < warps_[earlier.rank() / warp_size].released &&
                               earlier.stamp < warps_[rank_ / warp_size].acquired;
  return {earlier,
          {stamp_ | access.manner << manner_shift, access.site},
          access.address,
          access.bytes,
          are_signals || signals_between};
}

void Races::compare(const Record& earlier, const Access& access) {
  const unsigned both = earlier.manner() & access.manner, either = earlier.manner() | access.manner;
  // Old code passes values through volatile memory, since the lanes of a warp moved as one.
  const bool is_in_lockstep =
      either & by_volatile && earlier.rank() / warp_size == rank_ / warp_size;
  if (!(both & by_atomic) && !is_in_lockstep) raise(conflict_with(earlier, access), true);
}

void Races::raise(const Conflict& conflict, bool is_being_made) {
  const unsigned first = conflict.earlier.manner(), second = conflict.later.manner();
  const bool may_be_peek =
      (first & by_atomic && !(second & writing)) || (second & by_atomic && !(first & writing));
  if (!conflict.may_be_handed_over && !may_be_peek) report(conflict, is_being_made);
  for (const Conflict& doubt : doubts_)
    if (doubt.earlier.site == conflict.earlier.site && doubt.later.site == conflict.later.site &&
        doubt.may_be_handed_over == conflict.may_be_handed_over)
      return;
  const Pause pause;
  doubts_.push_back(conflict);
}

void Races::judge_suspect() {
  const Pause pause;
  const Conflict conflict = suspect_;
  suspect_.bytes = 0;
  if (__builtin_memcmp(suspect_bytes_, pointer_to(conflict.address),
                       std::min(conflict.bytes, sizeof suspect_bytes_)) != 0)
    raise(conflict, false);
}

void Races::signal(unsigned manner) {
  tick();
  Warp& warp = warps_[rank_ / warp_size];
  if (manner & writing) warp.released = now_;
  if (manner != (by_volatile | writing)) warp.acquired = now_;
}

void Races::synchronise_lanes(unsigned warp, unsigned lanes, bool is_whole_warp) {
  tick();
  if (is_whole_warp) {
    warps_[warp].synchronised = now_;
    return;
  }
  const Pause pause;
  Stamp joined[warp_size] = {};
  Stamp(*const follows)[warp_size] = follows_ + warp * warp_size;
  for (unsigned rest = lanes; rest != 0; rest &= rest - 1) {
    const int member = __builtin_ctz(rest);
    for (int lane = 0; lane < warp_size; ++lane)
      joined[lane] = std::max(joined[lane], follows[member][lane]);
    joined[member] = now_;
  }
  for (unsigned rest = lanes; rest != 0; rest &= rest - 1)
    for (int lane = 0; lane < warp_size; ++lane) follows[__builtin_ctz(rest)][lane] = joined[lane];
}

void Races::end_interval() {
  for (const Conflict& doubt : doubts_) {
    const auto is_peek = [&](const Record& read, const Record& update) {
      return update.manner() & by_atomic && !(read.manner() & writing) &&
             contains(peeks_, read.site);
    };
    if (!(doubt.may_be_handed_over && has_handshake_) && !is_peek(doubt.earlier, doubt.later) &&
        !is_peek(doubt.later, doubt.earlier))
      report(doubt, false);
  }
  doubts_.clear();
  has_handshake_ = false;
  tick();
  interval_start_ = now_;
}

void Races::report(const Conflict& conflict, bool is_being_made) {
  const Pause pause;
  const Record &earlier = conflict.earlier, &later = conflict.later;
  const Access access = {conflict.address, conflict.bytes, later.manner(), later.site};
  const char* deed = !(earlier.manner() & writing)  ? " reads"
                     : earlier.manner() & by_atomic ? " atomically updates"
                                                    : " writes";
  Message(is_being_made ? trace_of(access) : Trace::of(later.site),
          "race on shared memory: " + access_text(access) + " at " +
              watch.running->shared.position_of(conflict.address),
          later.rank())
      .note(Trace::of(earlier.site),
            thread_text(earlier.rank()) + deed + " it here, with no barrier between the two")
      .stop();
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// Finds races between the threads of a block on shared memory.
//
// Each word has a cell with its last few accesses, stamped by a clock that ticks when threads
// synchronise. An access from before the last barrier is stale, so cells are never cleared.
#pragma once

#include <vector>

#include <kp/acc.hpp>
#include <kp/kernel/marks.hpp>

#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

class Races {
 public:
  Races() = default;
  Races(const Races&) = delete;
  ~Races();

  // A range of this OS thread's shared memory.
  void add_area(Window bytes);
  // Makes `watch.shared` the area with this address, if there is one.
  bool select_area(uintptr_t address);

  void begin_block();
  void run_thread(unsigned rank) {
    rank_ = rank;
    tick();
  }
  // Call this before the running thread waits or ends.
  void leave_thread() {
    if (suspect_.bytes != 0) judge_suspect();
  }

  // The access is within the selected area.
  void access(const Access& access);
  template <size_t Bytes, unsigned How>
  KP_DETAIL_INLINE void plain_access(uintptr_t address, const void* site);
  // An atomic or volatile access, in any memory, may hand earlier work over to another warp.
  void signal(unsigned manner);
  // A fence or a spin shows that this is meant.
  void note_handshake() { has_handshake_ = true; }

  void synchronise_lanes(unsigned warp, unsigned lanes, bool is_whole_warp);
  // At a barrier, and at the end of a block.
  void end_interval();

 private:
  // From the top: the time, a manner and a rank.
  using Stamp = uint64_t;
  static constexpr int manner_shift = 10, time_shift = 13;

  struct Record {
    unsigned rank() const { return stamp % max_block_threads; }
    unsigned manner() const { return stamp >> manner_shift & 7; }

    Stamp stamp;
    const void* site;
  };
  // Of the reads that no barrier has passed, it keeps the first and the last. It keeps the first
  // atomic update too, and counts later ones among the reads.
  struct Cell {
    Record write, update, reads[2];
  };
  // As the stamp of a word's write: its bytes have a cell each.
  static constexpr Stamp is_split = ~Stamp{0};

  struct Area {
    Window bytes;
    Cell *of_words, *of_bytes;
  };
  struct Conflict {
    Record earlier, later;
    uintptr_t address;
    size_t bytes;
    bool may_be_handed_over;
  };

  void tick() { stamp_ = (now_ += Stamp{1} << time_shift) | rank_; }
  bool is_settled(const Record& record) const {
    return record.stamp < interval_start_ || record.rank() == rank_;
  }
  bool is_ordered(const Record& record) const;
  void visit(Cell& cell, const Access& access);
  void keep_read(Cell& cell, const Record& read) {
    cell.reads[!is_settled(cell.reads[0]) && !is_ordered(cell.reads[0])] = read;
  }
  Conflict conflict_with(const Record& earlier, const Access& access) const;
  void compare(const Record& earlier, const Access& access);
  void raise(const Conflict& conflict, bool is_being_made);
  void judge_suspect();
  [[noreturn]] static void report(const Conflict& conflict, bool is_being_made);

  Area area_ = {};
  Stamp stamp_ = 0, interval_start_ = 0, now_ = 0;
  unsigned rank_ = 0;
  bool has_handshake_ = false;

  // A write after another's, which is harmless if it changes nothing. That shows only afterwards.
  Conflict suspect_ = {};
  unsigned char suspect_bytes_[64];

  std::vector<Area> areas_;
  // Those that the rest of the interval may excuse.
  std::vector<Conflict> doubts_;
  // Sites that read a word in order to update it atomically next.
  std::vector<const void*> peeks_;

  struct Warp {
    Stamp synchronised, released, acquired;
  } warps_[max_block_threads / warp_size] = {};
  // For each thread, the time up to which it follows each lane of its warp.
  Stamp follows_[max_block_threads][warp_size] = {};
};

template <size_t Bytes, unsigned How>
inline void Races::plain_access(uintptr_t address, const void* site) {
  constexpr size_t words = Bytes / 4;
  Cell* const cells = area_.of_words + (address - area_.bytes.start) / 4;
  bool is_easy = words != 0 && (How == reading || suspect_.bytes == 0);
  for (size_t word = 0; word < words; ++word) {
    const Cell& cell = cells[word];
    is_easy = is_easy && is_settled(cell.write) && cell.write.stamp != is_split &&
              cell.update.stamp < interval_start_ &&
              (How == reading || (is_settled(cell.reads[0]) && is_settled(cell.reads[1])));
  }
  if (!is_easy) return access({address, Bytes, How, site});
  const Record record = {stamp_ | How << manner_shift, site};
  for (size_t word = 0; word < words; ++word)
    How == reading ? keep_read(cells[word], record) : void(cells[word].write = record);
}

inline bool Races::is_ordered(const Record& record) const {
  const unsigned other = record.rank();
  return is_settled(record) || (other / warp_size == rank_ / warp_size &&
                                (record.stamp < warps_[rank_ / warp_size].synchronised ||
                                 record.stamp < follows_[rank_][other % warp_size]));
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

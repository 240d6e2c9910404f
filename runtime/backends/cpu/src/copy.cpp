// Every copy and fill is one of a box of rows, which may be a single row.
#include <stdint.h>
#include <string.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include <kp/pitched_memory.hpp>

#include "../../../src/array.hpp"
#include "launch.hpp"
#include "memory.hpp"
#include "observer.hpp"
#include "offload.hpp"
#include "queue.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Below this, waking the team costs more than it saves.
constexpr size_t min_shared_bytes = 512 << 10;

// Queued copies hold at most this much of the program's pageable memory. Further ones wait.
constexpr size_t max_staged_bytes = 256 << 20;

// Where the rows of a box lie.
struct Rows {
  char* start;
  size_t pitch = 0;
  size_t slice_pitch = 0;

  char* row(size_t index, Extent extent) const {
    return start + index / extent.height * slice_pitch + index % extent.height * pitch;
  }

  // From the first byte to past the last, or SIZE_MAX if that overflows.
  size_t span(Extent extent) const {
    size_t slices = 0, rows = 0, total = 0;
    const bool overflows = __builtin_mul_overflow(extent.depth - 1, slice_pitch, &slices) ||
                           __builtin_mul_overflow(extent.height - 1, pitch, &rows) ||
                           __builtin_add_overflow(slices, rows, &total) ||
                           __builtin_add_overflow(total, extent.width, &total);
    return overflows ? SIZE_MAX : total;
  }
};

Rows rows_at(const void* start, size_t pitch = 0) {
  return {static_cast<char*>(const_cast<void*>(start)), pitch};
}

Rows rows_at(const PitchedPointer& memory, Position position) {
  Rows rows = {static_cast<char*>(memory.ptr), memory.pitch, memory.pitch * memory.ysize};
  if (rows.start)
    rows.start += position.z * rows.slice_pitch + position.y * rows.pitch + position.x;
  return rows;
}

bool is_empty(Extent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

size_t volume(Extent extent) { return extent.width * extent.height * extent.depth; }

// A transfer by one thread is bound by memory, and holds no core: a kernel may be spinning on it.
Needs needs_of(Activity activity, Extent extent, bool alone) {
  const bool shared =
      !KP_DETAIL_OFFLOADS && !alone && volume(extent) >= min_shared_bytes && can_lead_team();
  return {shared && get_thread_count() > 1 ? get_thread_count() : 0, false, activity};
}

// Calls `work(row, offset, bytes)` for pieces that cover the box. The team also spreads the first
// touch of fresh pages, which is most of the cost of a first copy.
template <class Work>
void for_each_piece(Extent extent, Needs needs, const Work& work) {
  const size_t total = volume(extent);
  run_on_team(needs.cores == 0 ? 1 : needs.cores, [&](int member, int members) {
    const Observing<&Observer::copies> observing;
    const size_t each = total / members, end = member + 1 == members ? total : each * (member + 1);
    for (size_t done = each * member; done < end;) {
      const size_t offset = done % extent.width, rest = extent.width - offset;
      const size_t bytes = rest < end - done ? rest : end - done;
      work(done / extent.width, offset, bytes);
      done += bytes;
    }
  });
}

void move_rows(Rows target, Rows source, Extent extent, Needs needs) {
  if constexpr (KP_DETAIL_OFFLOADS) {
    const bool to_device = offload::is_on_device(target.start),
               from_device = offload::is_on_device(source.start);
    if (to_device || from_device) {
      const offload::Commands commands;
      return for_each_piece(extent, needs, [&](size_t row, size_t offset, size_t bytes) {
        commands.copy(target.row(row, extent) + offset, to_device, source.row(row, extent) + offset,
                      from_device, bytes);
      });
    }
  }
  for_each_piece(extent, needs, [&](size_t row, size_t offset, size_t bytes) {
    memmove(target.row(row, extent) + offset, source.row(row, extent) + offset, bytes);
  });
}

bool repeats_one_byte(FillPattern pattern) {
  const auto* cycle = reinterpret_cast<const char*>(&pattern.value);
  return std::equal(cycle + 1, cycle + pattern.bytes, cycle);
}

void fill_row(char* row, size_t offset, size_t bytes, FillPattern pattern) {
  const auto* cycle = reinterpret_cast<const char*>(&pattern.value);
  if (repeats_one_byte(pattern)) {
    ::memset(row + offset, *cycle, bytes);
    return;
  }
  for (size_t index = offset; index < offset + bytes; ++index)
    row[index] = cycle[index & (pattern.bytes - 1)];
}

void fill_rows(Rows target, FillPattern pattern, Extent extent, Needs needs) {
  if constexpr (KP_DETAIL_OFFLOADS) {
    if (offload::is_on_device(target.start)) {
      if (!repeats_one_byte(pattern)) {
        std::vector<char> row(extent.width);
        fill_row(row.data(), 0, row.size(), pattern);
        return move_rows(target, rows_at(row.data()), extent, needs);
      }
      const offload::Commands commands;
      return for_each_piece(extent, needs, [&](size_t row, size_t offset, size_t bytes) {
        commands.fill(target.row(row, extent) + offset, static_cast<unsigned char>(pattern.value),
                      bytes);
      });
    }
  }
  for_each_piece(extent, needs, [&](size_t row, size_t offset, size_t bytes) {
    fill_row(target.row(row, extent), offset, bytes, pattern);
  });
}

FillPattern byte_pattern(int value) { return {static_cast<unsigned>(value)}; }

std::atomic<size_t> staged_bytes{0};

// A copy from a snapshot, which lets the program reuse its memory as soon as the call returns.
class StagedCopy final : public Task {
 public:
  StagedCopy(Needs with_needs, Rows target, Rows source, Extent extent)
      : Task(with_needs), target_(target), extent_(extent), snapshot_(new char[volume(extent)]) {
    staged_bytes += volume(extent);
    move_rows(rows(), source, extent, {});
  }
  ~StagedCopy() override { staged_bytes -= volume(extent_); }

  void run() override {
    if (!has_faulted()) move_rows(target_, rows(), extent_, needs);
  }

 private:
  Rows rows() const { return {snapshot_.get(), extent_.width, extent_.width * extent_.height}; }

  Rows target_;
  Extent extent_;
  std::unique_ptr<char[]> snapshot_;
};

// One end of a transfer.
class End {
 public:
  End(Rows rows, Extent extent, Access access)
      : start_(rows.start),
        span_(rows.span(extent)),
        region_(find_region(start_)),
        access_(access) {}

  bool in_bounds() const {
    return start_ && span_ <= (is_known() ? region_.bytes_left : PTRDIFF_MAX);
  }
  void tell_of_refusal() const {
    if (observer) observer->refuses(start_, span_);
  }
  bool is_device_memory() const { return region_.type == memory_type_device; }
  bool device_can_reach() const {
    return is_known() || framework() ||
           span_ <= static_bytes_left(start_, access_ == Access::write);
  }
  bool overlaps(const End& other) const {
    return start_ < other.start_ + other.span_ && other.start_ < start_ + span_;
  }
  bool is_known() const { return region_.type != memory_type_unregistered; }
  bool is_pinned() const { return region_.type == memory_type_host; }

 private:
  const char* start_;
  size_t span_;
  Region region_;
  Access access_;
};

// Drivers find the direction from the addresses, so programs with a swapped kind exist and work.
bool suits(MemcpyKind kind, const End& target, const End& source) {
  switch (kind) {
    case host_to_device: return target.device_can_reach() || source.is_device_memory();
    case device_to_host: return source.device_can_reach() || target.is_device_memory();
    case device_to_device: return target.device_can_reach() && source.device_can_reach();
    default: return true;
  }
}

enum class Call { blocking, queued };

template <class Work>
Error run_and_wait(Lane& lane, Needs needs, const Work& work) {
  if (in_task()) return record(error_not_permitted);
  return run_now(lane, needs, work) ? observe_work() : finish({push(lane, make_task(needs, work))});
}

Error copy_box(Rows target, Rows source, Extent extent, MemcpyKind kind, QueueHandle queue,
               Call call) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (static_cast<unsigned>(kind) > inferred_direction)
    return record(error_invalid_memcpy_direction);
  if (is_empty(extent)) return success;
  const End to(target, extent, Access::write), from(source, extent, Access::read);
  if (!to.in_bounds() || !from.in_bounds() || !suits(kind, to, from)) {
    to.tell_of_refusal();
    from.tell_of_refusal();
    return record(error_invalid_value);
  }
  const Needs needs = needs_of(Activity::copy, extent, to.overlaps(from));
  const auto copy = [=] { move_rows(target, source, extent, needs); };
  // A graph reads and writes even pageable memory when it runs.
  if (lane->is_capturing) return queue_work(*lane, needs, copy);

  // Only the kind tells a device variable from the host's static data. In doubt, the call waits.
  const auto is_pageable = [&](const End& end, MemcpyKind makes_it_device, const End& other) {
    return !end.is_known() && kind != device_to_device &&
           (kind != makes_it_device || other.is_device_memory());
  };
  const bool to_pageable = is_pageable(to, host_to_device, from);
  const bool from_pageable = is_pageable(from, device_to_host, to);
  const bool within_host = to.is_pinned() && (from.is_pinned() || from_pageable);
  const bool within_device = to.is_device_memory() && from.is_device_memory();
  if (call == Call::blocking ? !within_device : to_pageable || within_host)
    return run_and_wait(*lane, needs, copy);
  // A program pins memory for a queued copy in order to go on meanwhile, on the default queue too.
  if (to.is_pinned() || from.is_pinned()) return defer(*lane, make_task(needs, copy));
  if (!from_pageable) return queue_work(*lane, needs, copy);

  if (run_now(*lane, needs, copy)) return end_call(*lane);
  const bool is_surely_host = kind == host_to_device || !from.device_can_reach();
  if (!is_surely_host || staged_bytes + volume(extent) > max_staged_bytes)
    return run_and_wait(*lane, needs, copy);
  return defer(*lane, std::make_shared<StagedCopy>(needs, target, source, extent));
}

Error fill_box(Rows target, FillPattern pattern, Extent extent, QueueHandle queue, Call call) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (is_empty(extent)) return success;
  const End to(target, extent, Access::write);
  const bool rows_apart = extent.width <= target.pitch || (extent.height == 1 && extent.depth == 1);
  if (!rows_apart || !to.in_bounds() || !to.device_can_reach()) {
    to.tell_of_refusal();
    return record(error_invalid_value);
  }
  const Needs needs = needs_of(Activity::fill, extent, false);
  const auto fill = [=] { fill_rows(target, pattern, extent, needs); };
  return call == Call::blocking && !to.is_device_memory() ? run_and_wait(*lane, needs, fill)
                                                          : queue_work(*lane, needs, fill);
}

Error check_box(const PitchedPointer& memory, Position position, Extent extent) {
  if (is_empty(extent)) return success;
  if (extent.width > memory.pitch) return record(error_invalid_pitch_value);
  const bool rows_fit =
      position.y + extent.height <= memory.ysize || (extent.depth == 1 && position.z == 0);
  return require(position.x <= memory.pitch - extent.width && rows_fit);
}

Error copy_rows(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                size_t width, size_t height, MemcpyKind kind, QueueHandle queue, Call call) {
  if (const Error status = require(height <= 1 || (width <= target_pitch && width <= source_pitch),
                                   error_invalid_pitch_value))
    return status;
  return copy_box(rows_at(target, target_pitch), rows_at(source, source_pitch), {width, height, 1},
                  kind, queue, call);
}

Error copy_slices(const Memcpy3dParameters* given, QueueHandle queue, Call call) {
  if (!given) return require(false);
  Memcpy3dParameters resolved = *given, *const copy = &resolved;
  if (const Error status = resolve_arrays(resolved)) return status;
  if (const Error status = check_box(copy->dstPtr, copy->dstPos, copy->extent)) return status;
  if (const Error status = check_box(copy->srcPtr, copy->srcPos, copy->extent)) return status;
  return copy_box(rows_at(copy->dstPtr, copy->dstPos), rows_at(copy->srcPtr, copy->srcPos),
                  copy->extent, copy->kind, queue, call);
}

Error fill_slices(PitchedPointer target, int value, Extent extent, QueueHandle queue, Call call) {
  if (const Error status = require(extent.depth <= 1 || extent.height <= target.ysize))
    return status;
  return fill_box(rows_at(target, {0, 0, 0}), byte_pattern(value), extent, queue, call);
}

}  // namespace

Error memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind,
                   QueueHandle queue) {
  if (in_kernel())
    return source ? add_transfer(queue, target, source, 0, bytes) : require(bytes == 0);
  return copy_box(rows_at(target), rows_at(source), {bytes, 1, 1}, kind, queue, Call::queued);
}

Error memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) {
  return copy_box(rows_at(target), rows_at(source), {bytes, 1, 1}, kind, nullptr, Call::blocking);
}

Error memcpy_peer_async(void* target, int target_device, const void* source, int source_device,
                        size_t bytes, QueueHandle queue) {
  if (const Error status = require(target_device == 0 && source_device == 0, error_invalid_device))
    return status;
  return memcpy_async(target, source, bytes, device_to_device, queue);
}

Error memcpy_peer(void* target, int target_device, const void* source, int source_device,
                  size_t bytes) {
  return memcpy_peer_async(target, target_device, source, source_device, bytes);
}

Error memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                      size_t width, size_t height, MemcpyKind kind, QueueHandle queue) {
  return copy_rows(target, target_pitch, source, source_pitch, width, height, kind, queue,
                   Call::queued);
}

Error memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                size_t width, size_t height, MemcpyKind kind) {
  return copy_rows(target, target_pitch, source, source_pitch, width, height, kind, nullptr,
                   Call::blocking);
}

Error memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue) {
  return copy_slices(copy, queue, Call::queued);
}

Error memcpy_3d(const Memcpy3dParameters* copy) {
  return copy_slices(copy, nullptr, Call::blocking);
}

Error memcpy_3d_peer_async(const Memcpy3dPeerParameters* copy, QueueHandle queue) {
  if (!copy) return require(false);
  if (const Error status =
          require(copy->srcDevice == 0 && copy->dstDevice == 0, error_invalid_device))
    return status;
  const Memcpy3dParameters within = {copy->srcArray, copy->srcPos, copy->srcPtr, copy->dstArray,
                                     copy->dstPos,   copy->dstPtr, copy->extent, device_to_device};
  return memcpy_3d_async(&within, queue);
}

Error memcpy_3d_peer(const Memcpy3dPeerParameters* copy) { return memcpy_3d_peer_async(copy); }

Error detail::fill_pattern(void* target, size_t pitch, FillPattern pattern, size_t width,
                           size_t height, QueueHandle queue) {
  return fill_box(rows_at(target, pitch), pattern, {width, height, 1}, queue, Call::queued);
}

Error memset_async(void* target, int value, size_t bytes, QueueHandle queue) {
  if (in_kernel()) return add_transfer(queue, target, nullptr, value, bytes);
  return fill_box(rows_at(target), byte_pattern(value), {bytes, 1, 1}, queue, Call::queued);
}

Error memset(void* target, int value, size_t bytes) {
  return fill_box(rows_at(target), byte_pattern(value), {bytes, 1, 1}, nullptr, Call::blocking);
}

Error memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height,
                      QueueHandle queue) {
  return fill_box(rows_at(target, pitch), byte_pattern(value), {width, height, 1}, queue,
                  Call::queued);
}

Error memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) {
  return fill_box(rows_at(target, pitch), byte_pattern(value), {width, height, 1}, nullptr,
                  Call::blocking);
}

Error memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue) {
  return fill_slices(target, value, extent, queue, Call::queued);
}

Error memset_3d(PitchedPointer target, int value, Extent extent) {
  return fill_slices(target, value, extent, nullptr, Call::blocking);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

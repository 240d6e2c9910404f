// Every copy and fill is one of a box of rows, which may be a single row.
#include <stdint.h>
#include <string.h>

#include <kp/pitched_memory.hpp>

#include "memory.hpp"
#include "status.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Below this, waking the team costs more than it saves.
constexpr size_t min_shared_bytes = 512 << 10;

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

// Calls `work(row, offset, bytes)` for pieces that cover the box. The team also spreads the first
// touch of fresh pages, which is most of the cost of a first copy.
template <class Work>
void for_each_piece(Extent extent, bool alone, const Work& work) {
  const size_t total = extent.width * extent.height * extent.depth;
  run_on_team(alone || total < min_shared_bytes ? 1 : (can_lead_team() ? get_thread_count() : 1),
              [&](int member, int members) {
                const size_t each = total / members,
                             end = member + 1 == members ? total : each * (member + 1);
                for (size_t done = each * member; done < end;) {
                  const size_t offset = done % extent.width, rest = extent.width - offset;
                  const size_t bytes = rest < end - done ? rest : end - done;
                  work(done / extent.width, offset, bytes);
                  done += bytes;
                }
              });
}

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
  bool is_device_memory() const { return region_.type == memory_type_device; }
  bool device_can_reach() const {
    return is_known() || span_ <= static_bytes_left(start_, access_ == Access::write);
  }
  bool overlaps(const End& other) const {
    return start_ < other.start_ + other.span_ && other.start_ < start_ + span_;
  }

 private:
  bool is_known() const { return region_.type != memory_type_unregistered; }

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

Error copy_box(Rows target, Rows source, Extent extent, MemcpyKind kind, QueueHandle queue) {
  if (const Error status = check_queue(queue)) return status;
  if (static_cast<unsigned>(kind) > inferred_direction)
    return record(error_invalid_memcpy_direction);
  if (is_empty(extent)) return success;
  const End to(target, extent, Access::write), from(source, extent, Access::read);
  if (!to.in_bounds() || !from.in_bounds() || !suits(kind, to, from))
    return record(error_invalid_value);
  if (has_faulted()) return success;
  for_each_piece(extent, to.overlaps(from), [&](size_t row, size_t offset, size_t bytes) {
    memmove(target.row(row, extent) + offset, source.row(row, extent) + offset, bytes);
  });
  return success;
}

Error fill_box(Rows target, int value, Extent extent, QueueHandle queue) {
  if (const Error status = check_queue(queue)) return status;
  if (is_empty(extent)) return success;
  const End to(target, extent, Access::write);
  const bool rows_apart = extent.width <= target.pitch || (extent.height == 1 && extent.depth == 1);
  if (!rows_apart || !to.in_bounds() || !to.device_can_reach()) return record(error_invalid_value);
  if (has_faulted()) return success;
  for_each_piece(extent, false, [&](size_t row, size_t offset, size_t bytes) {
    ::memset(target.row(row, extent) + offset, value, bytes);
  });
  return success;
}

Error check_box(const PitchedPointer& memory, Position position, Extent extent) {
  if (is_empty(extent)) return success;
  if (extent.width > memory.pitch) return record(error_invalid_pitch_value);
  const bool rows_fit =
      position.y + extent.height <= memory.ysize || (extent.depth == 1 && position.z == 0);
  return require(position.x <= memory.pitch - extent.width && rows_fit);
}

// A blocking copy waits for earlier work, except within the device.
Error wait_unless_on_device(MemcpyKind kind) {
  return kind == device_to_device ? success : finish_work();
}

}  // namespace

Error memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind,
                   QueueHandle queue) {
  return copy_box(rows_at(target), rows_at(source), {bytes, 1, 1}, kind, queue);
}

Error memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) {
  if (const Error status = wait_unless_on_device(kind)) return status;
  return memcpy_async(target, source, bytes, kind);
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
  if (const Error status = require(height <= 1 || (width <= target_pitch && width <= source_pitch),
                                   error_invalid_pitch_value))
    return status;
  return copy_box(rows_at(target, target_pitch), rows_at(source, source_pitch), {width, height, 1},
                  kind, queue);
}

Error memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                size_t width, size_t height, MemcpyKind kind) {
  if (const Error status = wait_unless_on_device(kind)) return status;
  return memcpy_2d_async(target, target_pitch, source, source_pitch, width, height, kind);
}

Error memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue) {
  if (!copy || copy->srcArray || copy->dstArray) return require(false);
  if (const Error status = check_box(copy->dstPtr, copy->dstPos, copy->extent)) return status;
  if (const Error status = check_box(copy->srcPtr, copy->srcPos, copy->extent)) return status;
  return copy_box(rows_at(copy->dstPtr, copy->dstPos), rows_at(copy->srcPtr, copy->srcPos),
                  copy->extent, copy->kind, queue);
}

Error memcpy_3d(const Memcpy3dParameters* copy) {
  if (const Error status = copy ? wait_unless_on_device(copy->kind) : success) return status;
  return memcpy_3d_async(copy);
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

Error memset_async(void* target, int value, size_t bytes, QueueHandle queue) {
  return fill_box(rows_at(target), value, {bytes, 1, 1}, queue);
}

Error memset(void* target, int value, size_t bytes) { return memset_async(target, value, bytes); }

Error memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height,
                      QueueHandle queue) {
  return fill_box(rows_at(target, pitch), value, {width, height, 1}, queue);
}

Error memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) {
  return memset_2d_async(target, pitch, value, width, height);
}

Error memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue) {
  if (const Error status = require(extent.depth <= 1 || extent.height <= target.ysize))
    return status;
  return fill_box(rows_at(target, {0, 0, 0}), value, extent, queue);
}

Error memset_3d(PitchedPointer target, int value, Extent extent) {
  return memset_3d_async(target, value, extent);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

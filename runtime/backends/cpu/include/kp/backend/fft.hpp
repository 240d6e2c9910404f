// Transforms on a CPU. A plan is a number, as in cuFFT, and its work runs in its queue.
#pragma once

#include <algorithm>
#include <memory>

#include <kp/backend/fft/transform.hpp>
#include <kp/backend/team.hpp>
#include <kp/data_type.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {
namespace detail {

struct PlanRecord {
  QueueHandle queue = nullptr;
  std::shared_ptr<Transform> transform;  // Queued work keeps it after the plan is destroyed.
};

struct Plans {
  std::mutex mutex;
  std::map<Plan, PlanRecord> records;
  Plan last = 0;
};

// It is never destroyed, since the program's own static objects may hold plans.
inline Plans& plans() {
  static auto* const all = new Plans;
  return *all;
}

template <class Use>
Status with_plan(Plan plan, const Use& use) {
  const std::lock_guard lock(plans().mutex);
  const auto found = plans().records.find(plan);
  return found == plans().records.end() ? invalid_plan : use(found->second);
}

template <class Size>
Status describe(Plan plan, int rank, const Size* lengths, const Size* in_extents, Size in_stride,
                Size in_distance, const Size* out_extents, Size out_stride, Size out_distance,
                Kind kind, Size batch, size_t* work_bytes) {
  if (rank < 1 || rank > 3 || !lengths || batch < 1 ||
      *std::min_element(lengths, lengths + rank) < 1)
    return invalid_size;
  const auto kinds = {c2c, r2c, c2r, z2z, d2z, z2d};
  if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) return invalid_type;
  Layout in, out;
  if (in_extents && out_extents) {
    in = {{in_extents, in_extents + rank}, in_stride, in_distance};
    out = {{out_extents, out_extents + rank}, out_stride, out_distance};
  }
  if (work_bytes) *work_bytes = 0;
  return detail::with_plan(plan, [&](PlanRecord& record) {
    record.transform = std::make_shared<Transform>(
        kind, std::vector<long long>(lengths, lengths + rank), in, out, batch);
    return success;
  });
}

// With a null `kind`, any plan will do.
inline Status transform(Plan plan, const Kind* kind, void* in, void* out, int direction) {
  PlanRecord record;
  detail::with_plan(plan, [&](const PlanRecord& found) {
    record = found;
    return success;
  });
  if (!record.transform) return invalid_plan;
  const Kind own = record.transform->kind();
  if (kind && *kind != own) return invalid_type;
  if (!in || !out || ((own == c2c || own == z2z) && direction != 1 && direction != -1))
    return invalid_value;
  void* const steps = record.transform->plan(in, out, direction);
  if (!steps) return not_supported;
  const auto work = [=, transform = record.transform] { transform->run(steps, in, out); };
  return kp::detail::enqueue_team_task(record.queue, work) ? execution_failed : success;
}

template <Kind Which, class In, class Out, class... Direction>
Status execute_as(Plan plan, In* in, Out* out, Direction... direction) {
  constexpr Kind kind = Which;
  return transform(plan, &kind, in, out, (0 + ... + direction));
}

}  // namespace detail

inline Status create(Plan* plan) {
  if (!plan) return invalid_value;
  const std::lock_guard lock(detail::plans().mutex);
  detail::plans().records[*plan = ++detail::plans().last];
  return success;
}

inline Status destroy(Plan plan) {
  const std::lock_guard lock(detail::plans().mutex);
  return detail::plans().records.erase(plan) ? success : invalid_plan;
}

inline Status set_queue(Plan plan, QueueHandle queue) {
  return detail::with_plan(plan, [&](detail::PlanRecord& record) {
    record.queue = queue;
    return success;
  });
}

// FFTW needs no work area of the caller's.
inline Status get_size(Plan plan, size_t* work_bytes) {
  if (work_bytes) *work_bytes = 0;
  return detail::with_plan(plan, [](const detail::PlanRecord&) { return success; });
}
inline Status set_auto_allocation(Plan plan, int) { return get_size(plan, nullptr); }
inline Status set_work_area(Plan plan, void*) { return get_size(plan, nullptr); }

inline constexpr auto make_plan_many = detail::describe<int>;

inline Status make_plan_1d(Plan plan, int length, Kind kind, int batch, size_t* work_bytes) {
  return make_plan_many(plan, 1, &length, nullptr, 1, 0, nullptr, 1, 0, kind, batch, work_bytes);
}
inline Status make_plan_2d(Plan plan, int rows, int columns, Kind kind, size_t* work_bytes) {
  const int lengths[] = {rows, columns};
  return make_plan_many(plan, 2, lengths, nullptr, 1, 0, nullptr, 1, 0, kind, 1, work_bytes);
}
inline Status make_plan_3d(Plan plan, int slices, int rows, int columns, Kind kind,
                           size_t* work_bytes) {
  const int lengths[] = {slices, rows, columns};
  return make_plan_many(plan, 3, lengths, nullptr, 1, 0, nullptr, 1, 0, kind, 1, work_bytes);
}

inline Status make_typed_plan(Plan plan, int rank, long long* lengths, long long* in_extents,
                              long long in_stride, long long in_distance, DataType in,
                              long long* out_extents, long long out_stride, long long out_distance,
                              DataType out, long long batch, size_t* work_bytes, DataType compute) {
  const bool is_wide = compute == complex_64f;
  const DataType real = is_wide ? real_64f : real_32f;
  if ((!is_wide && compute != complex_32f) ||
      !((in == compute && (out == compute || out == real)) || (in == real && out == compute)))
    return not_supported;
  const Kind kind = in == real    ? (is_wide ? d2z : r2c)
                    : out == real ? (is_wide ? z2d : c2r)
                                  : (is_wide ? z2z : c2c);
  return detail::describe<long long>(plan, rank, lengths, in_extents, in_stride, in_distance,
                                     out_extents, out_stride, out_distance, kind, batch,
                                     work_bytes);
}

inline Status plan_1d(Plan* plan, int length, Kind kind, int batch) {
  return create(plan) ? invalid_value : make_plan_1d(*plan, length, kind, batch, nullptr);
}
inline Status plan_2d(Plan* plan, int rows, int columns, Kind kind) {
  return create(plan) ? invalid_value : make_plan_2d(*plan, rows, columns, kind, nullptr);
}
inline Status plan_3d(Plan* plan, int slices, int rows, int columns, Kind kind) {
  return create(plan) ? invalid_value : make_plan_3d(*plan, slices, rows, columns, kind, nullptr);
}
inline Status plan_many(Plan* plan, int rank, int* lengths, int* in_extents, int in_stride,
                        int in_distance, int* out_extents, int out_stride, int out_distance,
                        Kind kind, int batch) {
  return create(plan) ? invalid_value
                      : make_plan_many(*plan, rank, lengths, in_extents, in_stride, in_distance,
                                       out_extents, out_stride, out_distance, kind, batch, nullptr);
}

inline Status execute(Plan plan, void* in, void* out, int direction) {
  return detail::transform(plan, nullptr, in, out, direction);
}
inline constexpr Status (*execute_c2c)(Plan, float2*, float2*, int) = detail::execute_as<c2c>;
inline constexpr Status (*execute_r2c)(Plan, float*, float2*) = detail::execute_as<r2c>;
inline constexpr Status (*execute_c2r)(Plan, float2*, float*) = detail::execute_as<c2r>;
inline constexpr Status (*execute_z2z)(Plan, double2*, double2*, int) = detail::execute_as<z2z>;
inline constexpr Status (*execute_d2z)(Plan, double*, double2*) = detail::execute_as<d2z>;
inline constexpr Status (*execute_z2d)(Plan, double2*, double*) = detail::execute_as<z2d>;

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// Handles, and the settings of Jacobi's method.
#pragma once

#include <cmath>
#include <memory>

#include <kp/backend/blas/fortran.hpp>
#include <kp/tables/solver.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {
namespace types {

struct Context {
  QueueHandle queue = nullptr;
};

// There is one algorithm for each routine.
struct ParameterSet {};

// LAPACK's direct methods stand for Jacobi's, and converge as far as their type allows.
struct Sweeps {
  std::shared_ptr<double> residual = std::make_shared<double>(NAN);  // Queued work sets it.
};

}  // namespace types

namespace detail {

template <class T>
Status make(T** object) {
  if (object) *object = new T;
  return object ? success : invalid_value;
}

template <class T>
Status discard(T* object) {
  delete object;
  return success;
}

template <class Value>
Status accept(Sweeps* sweeps, Value) {
  return sweeps ? success : not_initialized;
}

// `work` gives LAPACK's status, which goes to `info`.
template <class Work>
Status submit(Handle handle, bool is_valid, int* info, Work work) {
  if (!handle || !is_valid) return handle ? invalid_value : not_initialized;
  blas::Context context = {handle->queue};
  const auto task = [=] {
    const int result = work();
    if (info) *info = result;
  };
  return blas::detail::submit(&context, true, task) ? execution_failed : success;
}

inline Status wait(Handle handle, Status status) {
  return status || !synchronize_queue(handle->queue) ? status : execution_failed;
}

template <class Size>
Status least_work(Handle handle, Size* size, size_t* on_host = nullptr) {
  if (!handle || !size) return handle ? invalid_value : not_initialized;
  *size = 1;
  if (on_host) *on_host = 0;
  return success;
}

inline Status get_residual(Handle handle, Sweeps* sweeps, double* residual) {
  if (!handle || !sweeps) return not_initialized;
  if (const Status status = wait(handle, residual ? success : invalid_value)) return status;
  *residual = *sweeps->residual;
  return std::isnan(*residual) ? not_supported : success;
}

inline Status get_sweep_count(Handle handle, Sweeps* sweeps, int* count) {
  if (!handle || !sweeps || !count) return count ? not_initialized : invalid_value;
  *count = 0;
  return success;
}

}  // namespace detail

inline constexpr auto create = detail::make<Context>;
inline constexpr auto destroy = detail::discard<Context>;
inline constexpr auto create_parameters = detail::make<ParameterSet>;
inline constexpr auto destroy_parameters = detail::discard<ParameterSet>;
inline constexpr auto create_eigen_sweeps = detail::make<Sweeps>,
                      create_singular_sweeps = create_eigen_sweeps;
inline constexpr auto destroy_eigen_sweeps = detail::discard<Sweeps>,
                      destroy_singular_sweeps = destroy_eigen_sweeps;
inline constexpr auto set_eigen_tolerance = detail::accept<double>,
                      set_singular_tolerance = set_eigen_tolerance;
inline constexpr auto set_eigen_sweep_limit = detail::accept<int>,
                      set_singular_sweep_limit = set_eigen_sweep_limit;
// Unsorted values may come in any order, so also in that one.
inline constexpr auto set_eigen_sorting = detail::accept<int>,
                      set_singular_sorting = set_eigen_sorting;
inline constexpr auto get_eigen_residual = detail::get_residual,
                      get_singular_residual = get_eigen_residual;
inline constexpr auto get_eigen_sweep_count = detail::get_sweep_count,
                      get_singular_sweep_count = get_eigen_sweep_count;

inline Status set_algorithm(Parameters parameters, Function, Algorithm) {
  return parameters ? success : invalid_value;
}

inline Status set_queue(Handle handle, QueueHandle queue) {
  if (handle) handle->queue = queue;
  return handle ? success : not_initialized;
}

inline Status get_queue(Handle handle, QueueHandle* queue) {
  if (!handle || !queue) return handle ? invalid_value : not_initialized;
  *queue = handle->queue;
  return success;
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

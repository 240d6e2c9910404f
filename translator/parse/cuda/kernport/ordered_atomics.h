// nvcc's built-in atomics, which take a memory order and a scope.
#pragma once

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_load_n(T*, int,
                                                                    int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_store_n(T*, __remove_cv(T), int,
                                                           int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC bool __nv_atomic_compare_exchange_n(
    T*, __remove_cv(T)*, __remove_cv(T), bool, int, int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_exchange_n(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_add(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_sub(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_and(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_or(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_xor(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_min(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC __remove_cv(T) __nv_atomic_fetch_max(
    T*, __remove_cv(T), int, int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_add(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_sub(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_and(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_or(T*, __remove_cv(T), int,
                                                      int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_xor(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_min(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
template <class T>
static __device__ KERNPORT_ATOMIC void __nv_atomic_max(T*, __remove_cv(T), int,
                                                       int = __NV_THREAD_SCOPE_SYSTEM);
static __device__ KERNPORT_FENCE void __nv_atomic_thread_fence(int, int = __NV_THREAD_SCOPE_SYSTEM);

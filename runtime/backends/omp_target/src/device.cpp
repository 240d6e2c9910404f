// Memory and copies on an OpenMP device.
#include <dlfcn.h>
#include <omp.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include <kp/backend/teams.hpp>

#include "../../cpu/src/launch.hpp"
#include "../../cpu/src/machine.hpp"
#include "../../cpu/src/offload.hpp"
#include "../../cpu/src/residents.hpp"
#include "../../cpu/src/settings.hpp"
#include "../../cpu/src/status.hpp"

// LLVM's additions to OpenMP, which its header does not declare.
extern "C" {
void* llvm_omp_target_alloc_host(size_t bytes, int device);
void* llvm_omp_target_alloc_shared(size_t bytes, int device);
void llvm_omp_target_free_host(void* start, int device);
void llvm_omp_target_free_shared(void* start, int device);

[[gnu::visibility("default")]] void kp_omp_target_core() {}
}

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

int choose_device() {
  if (KP_DETAIL_HAS_WORKERS && !dlsym(RTLD_DEFAULT, "kp_omp_target_core"))
    fatal("kernels on OpenMP's CPU device call the runtime, so link the program with -rdynamic");
  const int device = omp_get_default_device();
  if (device >= omp_get_num_devices())
    fatal("OpenMP has no device that this program was compiled for");
  return device;
}

void check_transfer(bool has_succeeded) {
  if (!has_succeeded) raise_fault(error_unknown);
}

#if !KP_DETAIL_HAS_WORKERS
int team_count() {
  static const auto count = static_cast<int>(from_environment("KP_NUM_TEAMS", 1, 1 << 16, 512));
  return count;
}

// Each host thread that runs a grid has its own rooms, which it leaves for the next.
class Rooms {
 public:
  Teams* take() {
    const std::lock_guard lock(mutex_);
    if (spare_.empty()) return new Teams{team_count(), nullptr};
    Teams* const teams = spare_.back();
    spare_.pop_back();
    return teams;
  }

  void give_back(Teams* teams) {
    const std::lock_guard lock(mutex_);
    spare_.push_back(teams);
  }

 private:
  std::mutex mutex_;
  std::vector<Teams*> spare_;
};
#endif

}  // namespace

int target_device() {
  static const int device = choose_device();
  return device;
}

// OpenMP tells nothing of a device, so a GPU is taken to have as much memory as the host.
const DeviceFacts& device_facts() {
  static const DeviceFacts facts = {
      KP_DETAIL_HAS_WORKERS ? machine().processor_name : "OpenMP device",
      machine().total_memory,
      machine().available_memory,
      max_block_threads,
      KP_DETAIL_HAS_WORKERS ? max_shared_limit : TeamRoom::most_shared,
      KP_DETAIL_HAS_WORKERS};
  return facts;
}

#if !KP_DETAIL_HAS_WORKERS
int multiprocessor_count() { return std::max(team_count() / 4, 1); }
#endif

void* offload::allocate(size_t bytes, MemoryType type) {
  const auto from = type == memory_type_host      ? llvm_omp_target_alloc_host
                    : type == memory_type_managed ? llvm_omp_target_alloc_shared
                                                  : omp_target_alloc;
  return from(bytes, target_device());
}

void offload::release(void* start, MemoryType type) {
  const auto to = type == memory_type_host      ? llvm_omp_target_free_host
                  : type == memory_type_managed ? llvm_omp_target_free_shared
                                                : omp_target_free;
  to(start, target_device());
}

// OpenMP's calls and regions return when their work has ended.
offload::Commands::Commands() : native_(nullptr) {}
offload::Commands::~Commands() = default;

void offload::Commands::copy(void* target, bool to_device, const void* source, bool from_device,
                             size_t bytes) const {
  const auto device = [](bool is_device) {
    return is_device ? target_device() : omp_get_initial_device();
  };
  check_transfer(
      omp_target_memcpy(target, source, bytes, 0, 0, device(to_device), device(from_device)) == 0);
}

void offload::Commands::fill(void* target, unsigned char byte, size_t bytes) const {
  check_transfer(omp_target_memset(target, byte, bytes, target_device()) != nullptr);
}

void offload::Commands::call(const std::function<void(void*)>& function) const {
#if KP_DETAIL_HAS_WORKERS
  function(native_);
#else
  Teams* const teams = immortal<Rooms>().take();
  if (!teams->rooms) {
    void* const room = allocate((teams->count + 1) * sizeof(TeamRoom), memory_type_device);
    if (!room) fatal("the device has no room for %d teams; set KP_NUM_TEAMS lower", teams->count);
    teams->rooms = reinterpret_cast<TeamRoom*>(static_cast<char*>(room) +
                                               -reinterpret_cast<size_t>(room) % alignof(TeamRoom));
  }
  function(teams);
  immortal<Rooms>().give_back(teams);
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

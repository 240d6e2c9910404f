// The program's side of `kernport verify`. After each launch it sends the buffers that the launch
// changed, and waits for leave to go on.
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <map>
#include <mutex>
#include <random>

#include "../../backends/cpu/src/block_schedule.hpp"
#include "../../backends/cpu/src/observer.hpp"
#include "../../backends/cpu/src/status.hpp"
#include "../launch_note.hpp"
#include "../variables.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

constexpr uint64_t protocol_version = 1;

class Reversed final : public ThreadOrder {
  void arrange(unsigned* numbers, unsigned count) override {
    for (unsigned place = 0; place < count; ++place) numbers[place] = count - 1 - place;
  }
  unsigned choose_lane(unsigned lanes) override { return 31 - __builtin_clz(lanes); }
};

// Each OS thread starts from the seed, so a cooperative launch is as repeatable as it can be.
class Shuffled final : public ThreadOrder {
 public:
  explicit Shuffled(unsigned long seed) : seed_(seed) {}

 private:
  unsigned below(unsigned bound) const {
    thread_local std::mt19937 generator(seed_);
    return uint64_t{generator()} * bound >> 32;
  }
  void arrange(unsigned* numbers, unsigned count) override {
    for (unsigned place = 0; place < count; ++place) {
      numbers[place] = place;
      std::swap(numbers[place], numbers[below(place + 1)]);
    }
  }
  unsigned choose_lane(unsigned lanes) override {
    for (unsigned skipped = below(__builtin_popcount(lanes)); skipped != 0; --skipped)
      lanes &= lanes - 1;
    return __builtin_ctz(lanes);
  }

  unsigned long seed_;
};

// If kernport has gone, so has the reason to run.
class Channel {
 public:
  explicit Channel(int socket) : socket_(socket) { fcntl(socket, F_SETFD, FD_CLOEXEC); }

  void send(uint64_t number) const { transfer(write, reinterpret_cast<char*>(&number), 8); }
  void send(const void* bytes, size_t count) const {
    send(count);
    transfer(write, static_cast<const char*>(bytes), count);
  }
  void send(const std::string& text) const { send(text.data(), text.size()); }
  void send(const Trace& trace) const {
    const Module& program = modules().front();
    std::vector<uint64_t> offsets;
    for (const void* frame : trace)
      if (const auto address = reinterpret_cast<uintptr_t>(frame);
          program.start <= address && address < program.end)
        offsets.push_back(address - program.load_bias);
    send(offsets.data(), offsets.size() * 8);
  }

  uint64_t receive() const {
    uint64_t number = 0;
    receive(reinterpret_cast<char*>(&number), 8);
    return number;
  }
  void receive(char* bytes, size_t count) const { transfer(read, bytes, count); }

 private:
  template <class Move, class Byte>
  void transfer(Move move, Byte* bytes, size_t count) const {
    while (count != 0) {
      const ssize_t moved = move(socket_, bytes, count);
      if (moved < 0 && errno == EINTR) continue;
      if (moved <= 0) _exit(EXIT_FAILURE);
      bytes += moved;
      count -= moved;
    }
  }

  int socket_;
};

class Verifier final : public Observer {
 public:
  explicit Verifier(int socket) : channel_(socket) {
    makes_queues_blocking = true;
    std::map<std::string, unsigned> namesakes;
    for (const Module& module : modules())
      for (const Variable& variable : module.statics)
        if (variable.is_on_device && variable.is_writable && variable.bytes != 0)
          // NOLINTNEXTLINE(performance-no-int-to-ptr)
          buffers_[reinterpret_cast<char*>(variable.start)] = {
              variable.name(), namesakes[variable.name()]++, variable.bytes};
  }

  // What was there before would differ from run to run.
  Chunk take(Heap& heap, size_t bytes, MemoryType) override {
    const Chunk chunk = heap.take(bytes);
    if (!chunk.start) return chunk;
    ::memset(chunk.start, 0, bytes);
    const std::lock_guard lock(mutex_);
    buffers_[chunk.start] = {"", ++allocations_, bytes, Trace::here()};
    return chunk;
  }

  void give_back(Heap& heap, const Chunk& chunk) override {
    const std::lock_guard lock(mutex_);
    buffers_.erase(chunk.start);
    heap.give_back(chunk);
  }

  void begin_grid(const KernelWork& work) override {
    mutex_.lock();
    for (auto& [start, buffer] : buffers_) {
      buffer.before.assign(start, buffer.bytes);
      buffer.parameter = 0;
    }
    std::vector<PointerArgument> arguments(work.note ? work.note->kernel.parameter_count : 0);
    if (work.note) work.note->kernel.list_arguments(work.closure, arguments.data());
    for (size_t index = arguments.size(); index-- > 0;) learn_from(arguments[index], index);
  }

  void end_grid(const KernelWork& work) override {
    const std::lock_guard lock(mutex_, std::adopt_lock);
    std::vector<char*> changed;
    for (const auto& [start, buffer] : buffers_)
      if (::memcmp(start, buffer.before.data(), buffer.bytes) != 0) changed.push_back(start);
    channel_.send(protocol_version);
    channel_.send(work.note ? work.note->name : "");
    channel_.send(work.note ? work.note->trace : Trace{});
    channel_.send(changed.size());
    for (char* start : changed) {
      const Buffer& buffer = buffers_[start];
      channel_.send(buffer.variable);
      channel_.send(buffer.number);
      channel_.send(buffer.allocated_at);
      channel_.send(buffer.parameter);
      channel_.send(buffer.has_mixed_types ? 0 : buffer.number_bytes);
      channel_.send(buffer.is_floating);
      channel_.send(buffer.before);
      channel_.send(start, buffer.bytes);
    }
    for (char* start : changed)
      if (channel_.receive() != 0) channel_.receive(start, buffers_[start].bytes);
    channel_.receive();
  }

 private:
  struct Buffer {
    std::string variable;  // Empty for an allocation.
    unsigned number;
    size_t bytes;
    Trace allocated_at = {};
    std::string before = {};
    size_t parameter = 0;  // The first that points into it in this launch, from 1.
    size_t number_bytes = 0;
    bool is_floating = false, has_mixed_types = false;
  };

  void learn_from(const PointerArgument& argument, size_t index) {
    char* const address = static_cast<char*>(const_cast<void*>(argument.address));
    auto found = buffers_.upper_bound(address);
    if (found == buffers_.begin()) return;
    auto& [start, buffer] = *--found;
    if (address >= start + buffer.bytes) return;
    buffer.parameter = index + 1;
    if (argument.number_bytes == 0) return;
    buffer.has_mixed_types |=
        buffer.number_bytes != 0 && (buffer.number_bytes != argument.number_bytes ||
                                     buffer.is_floating != argument.is_floating);
    buffer.number_bytes = argument.number_bytes;
    buffer.is_floating = argument.is_floating;
  }

  Channel channel_;
  std::mutex mutex_;  // Held throughout a launch.
  std::map<char*, Buffer> buffers_;
  unsigned allocations_ = 0;
};

// The variable is "SOCKET forward", "SOCKET reverse" or "SOCKET SEED".
[[gnu::constructor(101)]] void start_verifying() {
  const char* request = getenv("KP_VERIFY");
  if (!request) return;
  char* order = nullptr;
  observer = new Verifier(static_cast<int>(strtol(request, &order, 10)));
  if (strcmp(order, " reverse") == 0)
    observer->order = new Reversed;
  else if (strcmp(order, " forward") != 0)
    observer->order = new Shuffled(strtoul(order, nullptr, 10));
  caches_buffers = false;
  unsetenv("KP_VERIFY");
}

}  // namespace

const LaunchNote* note_verified_launch(const KernelDescription& kernel) {
  return note_for(kernel, Trace::here());
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

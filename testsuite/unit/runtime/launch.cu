// Marks, entry functions, argument conversion and buffers, written as the translator writes them.
#include <kp/c_api.h>
#include <kp/kp.hpp>

#include "expect.hpp"

KP_FN_ACC unsigned ambient_rank() {
  const kp::Acc& acc = kp::current_acc();
  return acc.global().x + 6 * (acc.global().y + 6 * acc.global().z);
}

struct Unmarked {};
struct Ambient : kp::NeverWaits, kp::UsesAmbient {};

template <class Mark>
struct visit : Mark {
  KP_FN_ACC void operator()(const kp::Acc& acc, int* __restrict__ visits) const {
    const uint3 at = acc.global();
    visits[std::is_same_v<Mark, Ambient> ? ambient_rank() : at.x + 6 * (at.y + 6 * at.z)] +=
        kp::in_kernel();
  }
};

struct count_blocks : kp::BlockForm {
  KP_FN_ACC void operator()(const kp::Block& block, int* sizes) const {
    sizes[block.index().x] = block.size().x;
  }
};

struct convert : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc&, int* out, float half, const int* absent,
                            int extra = 100) const {
    *out = static_cast<int>(half / 2 * 10) + !absent + extra;
  }
};

struct generic : kp::NeverWaits {
  template <class T>
  KP_FN_ACC void operator()(const kp::Acc& acc, T* out, T count) const {
    kp::for_each_element_in_grid_strided(acc, count, [&](T index) { out[index] = index; });
    kp::for_each_element_in_block_strided(acc, 0, [&](auto) { out[0] = -1; });
  }
};

template <int Factor, class T>
struct scale_kernel : kp::LaunchBounds<64, 2> {
  KP_FN_ACC void operator()(const kp::Acc& acc, T* __restrict__ data, const T bias) const {
    auto& tile = kp::dynamic_shared<volatile T[][2]>();
    tile[acc.thread().x][1] = *data;
    kp::sync_block_threads(acc);
    if (acc.thread().x == 0) *data = tile[0][1] * Factor + bias;
  }
};

template <int Factor, class T>
void scale(T* __restrict__ data, const T bias = 1) {
  kp::enter<scale_kernel<Factor, T>, scale<Factor, T>>(data, bias);
}

// Found by argument-dependent lookup, kp::any would make the call below ambiguous.
KP_FN_ACC int any(const kp::Acc&, unsigned, int) { return 7; }
KP_FN_ACC int call_own_any(const kp::Acc& acc) { return any(acc, 0U, 0); }

int main() {
  const kp::QueueHandle queue = kp::default_queue();
  auto buffer = kp::make_managed_buffer<int[216]>(queue);
  int* data = buffer.data();
  const auto settled = [&](int index) {
    return kp::synchronize_device() == kp::success ? data[index] : -1;
  };

  kp::memset(data, 0, buffer.size() * sizeof(int));
  const kp::WorkDiv cube = kp::make_workdiv(dim3(2, 3, 2), dim3(3, 2, 3));
  kp::launch(queue, cube, visit<Unmarked>{}, data);
  kp::launch(queue, cube, visit<kp::NeverWaits>{}, data);
  kp::launch(queue, cube, visit<kp::Vectorizable>{}, data);
  kp::launch(queue, cube, visit<Ambient>{}, data);
  for (int index = 0; index < 216; ++index) EXPECT(settled(index) == 4);
  EXPECT(!kp::in_kernel());

  kp::launch(queue, kp::make_workdiv(3, 9), count_blocks{}, data);
  EXPECT(settled(2) == 9 && settled(3) == 4);
  kp::launch(queue, kp::make_workdiv(1, 1), convert{}, data, 3, NULL);
  EXPECT(settled(0) == 116);
  kp::launch(queue, kp::make_workdiv(3, 8), generic{}, data, 200);
  EXPECT(settled(0) == 0 && settled(199) == 199 && settled(200) == 4);

  const kp::WorkDiv small = kp::make_workdiv(1, 4, 64);
  int bias = 5;
  void* arguments[] = {static_cast<void*>(&data), &bias};
  kp::launch(queue, small, scale<2, int>, data, 3);
  kp::launch_call(queue, small,
                  [&] { scale<3>((kp::launch(queue, small, scale<2, int>, data, 0), data)); });
  EXPECT(kp::launch_kernel(scale<2, int>, 1, 4, arguments, 64) == kp::success);
  EXPECT(settled(0) == (3 * 2 * 3 + 1) * 2 + 5);
  scale<2>(data);
  EXPECT(kp::get_last_error() == kp::error_missing_configuration);

  kp::launch(queue, kp::make_workdiv(1, 4, 60000), scale<2, int>, data, 0);
  kp::get_last_error();
  EXPECT(kp::set_kernel_attribute(scale<2, int>, kp::kernel_max_dynamic_shared_size, 60000) ==
         kp::success);
  EXPECT(kp::launch_kernel(scale<2, int>, 1, 4, arguments, 60000) == kp::success);

  auto huge = kp::make_device_buffer<double[]>(queue, SIZE_MAX / 4);
  EXPECT(!huge.data() && huge.size() == 0 && huge.status() == kp::error_memory_allocation);
  enum kp_Error last = kp_get_last_error();
  EXPECT(last == kp_error_memory_allocation);

  // A buffer from before a reset must not free what has since been given its address.
  auto stale = kp::make_device_buffer<int>(queue);
  auto moved = std::move(stale);
  EXPECT(kp::reset_device() == kp::success);
  auto fresh = kp::make_device_buffer<int>(queue);
  EXPECT(moved.reset() == kp::success && fresh.reset() == kp::success);
  EXPECT(kp::get_last_error() == kp::success);
  return verdict();
}

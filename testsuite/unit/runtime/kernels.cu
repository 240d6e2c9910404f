// What hand-written kernels use: work divisions, ranges, lambdas, tasks, block scans, scopes and
// random numbers.
#include <kp/kp.hpp>

#include <initializer_list>

#include <kp/atomic_scope.hpp>
#include <kp/block_scan.hpp>
#include <kp/random.hpp>
#include <kp/range.hpp>
#include <kp/task.hpp>

#include "expect.hpp"

constexpr int room = 4000, offset = 5;

// Each of the loops adds its own digit to the elements that it visits.
template <class Place>
struct Visit : std::conditional_t<std::is_same_v<Place, kp::Block>, kp::BlockForm, kp::NeverWaits> {
  struct Add {
    KP_FN_ACC void operator()(int index) const { kp::atomic_add(visits + index, digit); }
    KP_FN_ACC void operator()(const kp::Acc&, int index) const { (*this)(index); }
    int *visits, digit;
  };
  KP_FN_ACC void operator()(const Place& place, kp::Range range, int* visits) const {
    kp::for_each_element_in_grid(place, range, Add{visits, 1});
    kp::for_each_element_in_grid_strided(place, range, Add{visits, 100});
    kp::for_each_element_in_block(place, range, Add{visits, 10000});
  }
};

template <class Place>
void test_ranges() {
  auto visits = kp::make_managed_buffer<int[room]>(nullptr);
  const auto covers = [&](kp::WorkDiv workdiv, kp::Range range, int expected) {
    for (int& count : visits) count = 0;
    kp::launch(nullptr, workdiv, Visit<Place>{}, range, visits.data() + offset);
    kp::synchronize_device();
    for (int i = -offset; i < room - offset; ++i)
      if (visits[i + offset] != (i >= range.begin && i < range.end ? expected : 0)) return false;
    return true;
  };
  EXPECT(covers(kp::make_workdiv(3, 70), kp::range(7, 3001), 30101));
  EXPECT(covers(kp::make_workdiv(9, 64), kp::range(-3, 100), 90101));
  EXPECT(covers(kp::make_workdiv(2, 8), kp::range(9, 4), 0));
  EXPECT(covers(kp::make_workdiv({1, 3}, {2, 5}), kp::range(1, 77, kp::Axis::y), 2 * 30101));
  EXPECT(covers(kp::make_workdiv({1, 1, 2}, {1, 1, 4}), kp::range(9, kp::Axis::z), 20101));
}

void test_workdivs_and_lambdas() {
  const auto threads = [](kp::WorkDiv w) { return w.block.x * w.block.y * w.block.z; };
  EXPECT(kp::make_workdiv_for(1025).grid.x == 5 && kp::make_workdiv_for(1025, 4).grid.x == 2);
  EXPECT(kp::make_workdiv_for(0).grid.x == 1 && threads(kp::make_workdiv_for(0)) == 1);
  EXPECT(threads(kp::make_workdiv_for(dim3(1000, 2))) == 256);
  EXPECT(kp::make_workdiv_for(dim3(1, 1, 1000)).block.z == 64);
  EXPECT(kp::make_workdiv_for(dim3(64, 4000000)).grid.y == 65535);

  const dim3 box(37, 11, 5);
  auto cells = kp::make_managed_buffer<unsigned[37 * 11 * 5]>(nullptr);
  kp::memset(cells, 0);
  const auto mark = [=] KP_FN_ACC(const kp::Acc& acc, unsigned* cell, size_t amount) {
    kp::for_each_element(acc, box, [&](uint3 at) {
      kp::atomic_add(cell + at.x + box.x * (at.y + box.y * at.z), amount, kp::scope::Block{});
    });
  };
  const auto task = kp::create_task_kernel(kp::make_workdiv_for(box), mark, cells.data(), 1);
  EXPECT(kp::enqueue(nullptr, task) == kp::success);
  kp::launch(nullptr, kp::make_workdiv_for(box, {4, 2, 3}), kp::marked<kp::NeverWaits>(mark),
             cells.data(), 10);
  kp::synchronize_device();
  int wrong = 0;
  for (const unsigned cell : cells) wrong += cell != 11;
  EXPECT(wrong == 0);
  EXPECT(kp::enqueue(nullptr, kp::create_task_kernel(kp::make_workdiv(1, 2000), mark, cells.data(),
                                                     1)) == kp::error_invalid_configuration);
  kp::get_last_error();
}

// Joins neighbouring intervals, and so notices any other order.
struct Interval {
  int begin, end;
};
struct Join {
  KP_FN_ACC Interval operator()(Interval left, Interval right) const {
    return {left.end == right.begin ? left.begin : -99, right.end};
  }
};

KP_FN_ACC int rank_of(const kp::Acc& acc) {
  return acc.thread().x + acc.block_size().x * acc.thread().y;
}

KP_FN_ACC void judge(const kp::Acc& acc, Interval total, Interval inclusive, Interval exclusive,
                     int* right) {
  const int rank = rank_of(acc), count = acc.block_size().x * acc.block_size().y;
  kp::atomic_add(right, total.begin == 0 && total.end == count && inclusive.begin == 0 &&
                            inclusive.end == rank + 1 && exclusive.begin == -1 &&
                            exclusive.end == rank);
}

struct ScanThreads {
  KP_FN_ACC void operator()(const kp::Acc& acc, int* right) const {
    const Interval own = {rank_of(acc), rank_of(acc) + 1};
    const Interval total = kp::block_reduce(acc, own, Join{});
    const Interval inclusive = kp::block_inclusive_scan(acc, own, Join{});
    judge(acc, total, inclusive, kp::block_exclusive_scan(acc, own, {-1, 0}, Join{}), right);
  }
};

struct ScanBlock : kp::BlockForm {
  KP_FN_ACC void operator()(const kp::Block& block, int* right) const {
    const auto own = kp::per_thread_of(
        block, [](const kp::Acc& acc) { return Interval{rank_of(acc), rank_of(acc) + 1}; });
    const Interval total = kp::block_reduce(block, own, Join{});
    const auto inclusive = kp::block_inclusive_scan(block, own, Join{});
    const auto exclusive = kp::block_exclusive_scan(block, own, {-1, 0}, Join{});
    kp::for_each_thread(block, kp::with(inclusive, exclusive),
                        [&](const kp::Acc& acc, Interval upto, Interval before) {
                          judge(acc, total, upto, before, right);
                        });
  }
};

void test_block_scans() {
  auto right = kp::make_managed_buffer<int>(nullptr);
  for (const dim3 size : {dim3(1), dim3(15, 5), dim3(1024)}) {
    *right = 0;
    kp::launch(nullptr, kp::make_workdiv(2, size), ScanThreads{}, right.data());
    kp::launch(nullptr, kp::make_workdiv(2, size), ScanBlock{}, right.data());
    kp::synchronize_device();
    EXPECT(*right == static_cast<int>(4 * size.x * size.y));
  }
}

void test_random() {
  // Random123's known answer for Philox4x32-10 with a counter and key of zero.
  kp::Random zero(0);
  for (const unsigned word : {0x6627e8d5U, 0xe169c58dU, 0xbc57ac4cU, 0x9b00dbd8U})
    EXPECT(zero() == word);

  kp::Random stepped(7, 3), skipped(7, 3);
  for (int i = 0; i < 11; ++i) stepped();
  skipped();
  skipped.discard(10);
  EXPECT(stepped() == skipped() && kp::Random(7, 3)() != kp::Random(7, 4)());

  constexpr int draws = 40000;
  double uniform = 0, normal = 0, squares = 0;
  int faces[6] = {};
  for (int i = 0; i < draws; ++i) {
    const double value = stepped.normal<double>();
    normal += value;
    squares += value * value;
    uniform += stepped.uniform();
    ++faces[stepped.below(6)];
  }
  EXPECT(fabs(uniform / draws - 0.5) < 0.01 && fabs(normal / draws) < 0.03);
  EXPECT(fabs(squares / draws - 1) < 0.04);
  for (const int count : faces) EXPECT(abs(count - draws / 6) < 400);
}

int main() {
  test_ranges<kp::Acc>();
  test_ranges<kp::Block>();
  test_workdivs_and_lambdas();
  test_block_scans();
  test_random();
  EXPECT(kp::get_last_error() == kp::success);
  return verdict();
}

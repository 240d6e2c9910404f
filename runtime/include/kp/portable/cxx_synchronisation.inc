// libcu++'s barriers, latches, semaphores and pipelines, after cxx_atomic.inc and on its terms. An
// asynchronous copy is done when its call returns.

#define KP_WAITING KP_DETAIL_ANYWHERE KP_WAITS

struct no_completion {
  KP_DETAIL_ANYWHERE void operator()() const {}
};

template <thread_scope Scope, class Completion = no_completion>
class barrier {
 public:
  using arrival_token = unsigned long long;

  barrier() = default;
  KP_DETAIL_ANYWHERE barrier(::std::ptrdiff_t expected, Completion completion = Completion())
      : expected_(expected), left_(expected), phase_(0), completion_(completion) {}
  KP_DETAIL_ANYWHERE friend void init(barrier* place, ::std::ptrdiff_t expected, Completion completion = Completion()) {
    new (place) barrier(expected, completion);
  }

  KP_DETAIL_ANYWHERE arrival_token arrive(::std::ptrdiff_t count = 1) {
    const unsigned phase = phase_.load();
    if (left_.fetch_sub(count) == count) {
      completion_();
      left_.store(expected_.load());
      phase_.store(phase + 1);
    }
    return phase;
  }
  KP_WAITING void wait(arrival_token&& phase) const { phase_.wait(phase); }
  KP_WAITING void wait_parity(bool parity) const {
    while (phase_.load() % 2 == parity) KP_PAUSE();
  }
  KP_WAITING void arrive_and_wait() { wait(arrive()); }
  KP_DETAIL_ANYWHERE void arrive_and_drop() {
    --expected_;
    arrive();
  }

 private:
  atomic<int> expected_, left_;
  atomic<unsigned> phase_;
  Completion completion_;
};

template <thread_scope Scope>
class latch {
 public:
  KP_DETAIL_ANYWHERE constexpr explicit latch(::std::ptrdiff_t expected) : left_(expected) {}
  KP_DETAIL_ANYWHERE void count_down(::std::ptrdiff_t count = 1) { left_ -= count; }
  KP_DETAIL_ANYWHERE bool try_wait() const { return left_.load() == 0; }
  KP_WAITING void wait() const {
    while (!try_wait()) KP_PAUSE();
  }
  KP_WAITING void arrive_and_wait(::std::ptrdiff_t count = 1) {
    count_down(count);
    wait();
  }

 private:
  atomic<::std::ptrdiff_t> left_;
};

template <thread_scope Scope, ::std::ptrdiff_t Most = 0x7fffffff>
class counting_semaphore {
 public:
  KP_DETAIL_ANYWHERE constexpr counting_semaphore(::std::ptrdiff_t count = 0) : count_(count) {}
  KP_DETAIL_ANYWHERE void release(::std::ptrdiff_t count = 1) { count_ += count; }
  KP_DETAIL_ANYWHERE bool try_acquire() {
    for (int seen = count_.load(); seen > 0;)
      if (count_.compare_exchange_strong(seen, seen - 1)) return true;
    return false;
  }
  KP_WAITING void acquire() {
    while (!try_acquire()) KP_PAUSE();
  }

 private:
  atomic<int> count_;
};
template <thread_scope Scope>
using binary_semaphore = counting_semaphore<Scope, 1>;

namespace std {
template <class Completion = no_completion>
using barrier = KP_NAMESPACE::barrier<thread_scope_system, Completion>;
using latch = KP_NAMESPACE::latch<thread_scope_system>;
template <::std::ptrdiff_t Most = 0x7fffffff>
using counting_semaphore = KP_NAMESPACE::counting_semaphore<thread_scope_system, Most>;
using binary_semaphore = counting_semaphore<1>;
}  // namespace std

enum class pipeline_role { producer, consumer };

// How often each stage has been committed and released, by all threads together.
struct pipeline_stage {
  atomic<unsigned> commits, releases;
};

template <thread_scope Scope, unsigned char Stages>
struct pipeline_shared_state {
  pipeline_stage stages[Stages];
  atomic<unsigned> producers, members;
};

template <thread_scope Scope>
class pipeline {
 public:
  template <unsigned char Stages>
  KP_DETAIL_ANYWHERE pipeline(pipeline_shared_state<Scope, Stages>& state, unsigned consumers)
      : stages_(state.stages), members_(&state.members), count_(Stages), producers_(state.producers), consumers_(consumers) {}

  KP_WAITING void producer_acquire() { await(stages_[head_ % count_].releases, head_ / count_ * consumers_); }
  KP_DETAIL_ANYWHERE void producer_commit() { ++stages_[head_++ % count_].commits; }
  KP_WAITING void consumer_wait() { await(stages_[tail_ % count_].commits, (tail_ / count_ + 1) * producers_); }
  KP_DETAIL_ANYWHERE void consumer_release() { ++stages_[tail_++ % count_].releases; }
  KP_DETAIL_ANYWHERE bool quit() { return --*members_ == 0; }

 private:
  static KP_WAITING void await(const atomic<unsigned>& count, unsigned wanted) {
    while (int(count.load() - wanted) < 0) KP_PAUSE();
  }

  pipeline_stage* stages_;
  atomic<unsigned>* members_;
  unsigned count_, producers_, consumers_, head_ = 0, tail_ = 0;
};

template <>
struct pipeline<thread_scope_thread> {
  KP_DETAIL_ANYWHERE void producer_acquire() {}
  KP_DETAIL_ANYWHERE void producer_commit() {}
  KP_DETAIL_ANYWHERE void consumer_wait() {}
  KP_DETAIL_ANYWHERE void consumer_release() {}
  KP_DETAIL_ANYWHERE bool quit() { return true; }
};

KP_DETAIL_ANYWHERE pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, unsigned char Stages>
KP_DETAIL_ON_DEVICE KP_WAITS pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state, pipeline_role role) {
  if (group.thread_rank() == 0) {
    for (pipeline_stage& stage : state->stages) stage.commits = stage.releases = 0;
    state->producers = 0;
    state->members = group.size();
  }
  group.sync();
  state->producers += role == pipeline_role::producer;
  group.sync();
  return {*state, unsigned(group.size() - state->producers)};
}
template <class Group, thread_scope Scope, unsigned char Stages>
KP_DETAIL_ON_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state, ::std::size_t producers) {
  return make_pipeline(group, state, group.thread_rank() < producers ? pipeline_role::producer : pipeline_role::consumer);
}
template <class Group, thread_scope Scope, unsigned char Stages>
KP_DETAIL_ON_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state) {
  make_pipeline(group, state, pipeline_role::producer);
  return {*state, unsigned(group.size())};
}

template <unsigned char Prior>
KP_DETAIL_ANYWHERE void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}
template <thread_scope Scope>
KP_DETAIL_ANYWHERE void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

template <::std::size_t Alignment>
struct aligned_size_t {
  static constexpr ::std::size_t align = Alignment;

  KP_DETAIL_ANYWHERE constexpr explicit aligned_size_t(::std::size_t bytes) : value(bytes) {}
  KP_DETAIL_ANYWHERE constexpr operator ::std::size_t() const { return value; }

  ::std::size_t value;
};

template <class Completes>
KP_DETAIL_ANYWHERE void memcpy_async(void* target, const void* source, ::std::size_t bytes, Completes&) {
  __builtin_memcpy(target, source, bytes);
}
// Marked as waiting, since only such kernels always know which thread is calling.
template <class Group, class Completes>
KP_DETAIL_ON_DEVICE KP_WAITS void memcpy_async(const Group& group, void* target, const void* source, ::std::size_t bytes, Completes&) {
  const ::std::size_t begin = bytes * group.thread_rank() / group.size(), end = bytes * (group.thread_rank() + 1) / group.size();
  __builtin_memcpy(static_cast<char*>(target) + begin, static_cast<const char*>(source) + begin, end - begin);
}

#undef KP_WAITING

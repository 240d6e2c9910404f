// Groups the touching pixels of a detector's modules, with one block for each module.
#include <kp/block_scan.hpp>
#include <kp/kp.hpp>
#include <kp/range.hpp>

#include <vector>

constexpr int most_hits = 512;

struct Hit {
  short row, column;
};

struct FindClusters : kp::BlockForm {
  KP_FN_ACC void operator()(const kp::Block& block, const Hit* all_hits, const int* starts,
                            int* counts) const {
    KP_SHARED int labels[most_hits];
    const unsigned module = block.index().x;
    const Hit* hits = all_hits + starts[module];
    const int size = starts[module + 1] - starts[module];

    kp::for_each_element_in_block(block, size, [&](const kp::Acc&, int i) { labels[i] = i; });
    kp::sync_block_threads(block);

    // Each hit passes its label to its neighbours, until every cluster has its lowest one.
    for (bool again = true; again;) {
      kp::per_thread<int> changed(block, 0);
      kp::for_each_element_in_block(
          block, size, kp::with(changed), [&](const kp::Acc&, int i, int& changed) {
            const int label = labels[i];
            for (int j = 0; j < size; ++j)
              if (abs(hits[i].row - hits[j].row) <= 1 && abs(hits[i].column - hits[j].column) <= 1)
                changed |= kp::atomic_min_block(&labels[j], label) > label;
          });
      again = kp::sync_block_threads_or(block, changed);
    }

    kp::per_thread<int> roots(block, 0);
    kp::for_each_element_in_block(
        block, size, kp::with(roots),
        [&](const kp::Acc&, int i, int& roots) { roots += labels[i] == i; });
    const int clusters = kp::block_reduce(block, roots);
    kp::on_first_thread(block, [&](const kp::Acc&) { counts[module] = clusters; });
  }
};

int main() {
  // Module m has m diagonal tracks of six hits, with the hits of a track far apart in memory.
  const int modules = 40;
  std::vector<Hit> hits;
  std::vector<int> starts = {0}, counts(modules);
  for (int module = 0; module < modules; ++module) {
    for (const int step : {3, 0, 5, 1, 4, 2})
      for (int track = 0; track < module; ++track)
        hits.push_back({short(step), short(4 * track + step)});
    starts.push_back(hits.size());
  }

  kp::Queue queue;
  auto device_hits = kp::make_device_buffer<Hit[]>(queue, hits.size());
  auto device_starts = kp::make_device_buffer<int[]>(queue, starts.size());
  auto device_counts = kp::make_device_buffer<int[]>(queue, modules);
  kp::memcpy(queue, device_hits, hits);
  kp::memcpy(queue, device_starts, starts);
  kp::launch(queue, kp::make_workdiv(modules, 128), FindClusters{}, device_hits.data(),
             device_starts.data(), device_counts.data());
  kp::memcpy(queue, counts, device_counts);
  kp::wait(queue);

  int wrong = 0;
  for (int module = 0; module < modules; ++module) wrong += counts[module] != module;
  printf("%d of %d modules have the wrong number of clusters\n", wrong, modules);
  return wrong != 0;
}

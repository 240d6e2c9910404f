#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void find_clusters(global int* labels, global int* counts, global const int* starts,
                          global const ushort* columns, global const ushort* rows) {
  local int label[MAX_HITS];
  local ushort links[MAX_HITS][MAX_LINKS];
  local uchar link_count[MAX_HITS];
  local int clusters;
  local int changed;
  const int tid = get_local_id(0);
  const int first = starts[get_group_id(0)];
  const int hits = starts[get_group_id(0) + 1] - first;

  if (tid == 0) clusters = 0;
  for (int i = tid; i < hits; i += get_local_size(0)) {
    int found = 0;
    for (int j = i + 1; j < hits && columns[first + j] <= columns[first + i] + 1; ++j)
      if (abs(rows[first + j] - rows[first + i]) <= 1) links[i][found++] = j;
    link_count[i] = found;
    label[i] = i;
  }

  // OpenCL 1.2 has no barrier with a predicate, so a local flag collects the votes.
  do {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (tid == 0) changed = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = tid; i < hits; i += get_local_size(0)) {
      for (int k = 0; k < link_count[i]; ++k) {
        int mine = label[i];
        int theirs = atomic_min(&label[links[i][k]], mine);
        if (theirs != mine) {
          atomic_min(&label[i], theirs);
          changed = 1;
        }
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  } while (changed);

  for (int i = tid; i < hits; i += get_local_size(0)) {
    labels[first + i] = label[i];
    if (label[i] == i) atomic_inc(&clusters);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (tid == 0) counts[get_group_id(0)] = clusters;
}
)";

int main() {
  bench::OpenCl device(source, {{"MAX_HITS", max_hits}, {"MAX_LINKS", max_links}});
  int* starts = device.allocate<int>(modules + 1);
  int* counts = device.allocate<int>(modules);
  int* labels = device.allocate<int>(capacity);
  unsigned short* columns = device.allocate<unsigned short>(capacity);
  unsigned short* rows = device.allocate<unsigned short>(capacity);
  fill(starts, columns, rows);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("find_clusters", modules, threads, labels, counts, starts, columns, rows);
    device.finish();
  }

  return bench::report(timer, check(labels, counts, starts, columns, rows));
}

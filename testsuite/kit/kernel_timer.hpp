// Times each kernel of a benchmark with events. pack.py puts a KernelTimer before every launch, in a
// comma expression, and run.py reads the lines that are printed at exit.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <map>
#include <string>

namespace bench {

class KernelTimer {
 public:
  explicit KernelTimer(const char* name) : name_(name) {
    cudaEventCreate(&start_);
    cudaEventCreate(&end_);
    cudaEventRecord(start_);
  }

  ~KernelTimer() {
    float milliseconds = 0;
    cudaEventRecord(end_);
    cudaEventSynchronize(end_);
    cudaEventElapsedTime(&milliseconds, start_, end_);
    cudaEventDestroy(start_);
    cudaEventDestroy(end_);
    static Totals totals;
    Total& total = totals.by_name[name_];
    // The first launch loads the kernel and moves managed memory.
    if (total.launches++ > 0) total.milliseconds += milliseconds;
  }

 private:
  struct Total {
    int launches = 0;
    double milliseconds = 0;
  };
  struct Totals {
    ~Totals() {
      for (const auto& [name, total] : by_name)
        if (total.launches > 1)
          std::printf("kernel %s %.6e\n", name.c_str(), total.milliseconds / (total.launches - 1));
    }
    std::map<std::string, Total> by_name;
  };

  const char* name_;
  cudaEvent_t start_, end_;
};

}  // namespace bench

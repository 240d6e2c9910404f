#pragma once

struct Counter {
  explicit Counter(int n);
  Counter(const Counter&) = delete;
  ~Counter();

  int count;
  int* values;
};

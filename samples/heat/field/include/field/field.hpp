// An array of temperatures on the device.
#pragma once

#include <vector>

class Field {
 public:
  explicit Field(const std::vector<float>& values);
  Field(const Field&) = delete;
  ~Field();

  std::vector<float> to_host() const;
  float* data() const { return data_; }
  int size() const { return size_; }

 private:
  float* data_ = nullptr;
  int size_;
};

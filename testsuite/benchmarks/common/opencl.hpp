// Runs OpenCL kernels on the CPU device of PoCL, or with -DBENCH_INTEL on Intel's, on memory that
// the host shares. Any error is fatal.
#pragma once

#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace bench {

// Stands for CUDA's dim3, so that a launch reads as its CUDA twin does.
struct Extent {
  Extent(int x, int y = 1) : size{static_cast<std::size_t>(x), static_cast<std::size_t>(y)} {}
  std::size_t size[2];
};

#ifdef BENCH_INTEL
constexpr const char* platform_name = "Intel(R) OpenCL";
#else
constexpr const char* platform_name = "Portable Computing Language";
#endif

class OpenCl {
 public:
  OpenCl(const char* source, const std::map<std::string, int>& defines = {})
      : device_(find_device()) {
    cl_int status;
    context_ = clCreateContext(nullptr, 1, &device_, nullptr, nullptr, &status);
    require(status, "clCreateContext");
    queue_ = clCreateCommandQueueWithProperties(context_, device_, nullptr, &status);
    require(status, "clCreateCommandQueueWithProperties");
    program_ = clCreateProgramWithSource(context_, 1, &source, nullptr, &status);
    require(status, "clCreateProgramWithSource");
    build(defines);
  }
  OpenCl(const OpenCl&) = delete;
  OpenCl& operator=(const OpenCl&) = delete;
  ~OpenCl() {
    for (void* allocation : allocations_) clSVMFree(context_, allocation);
    for (const auto& entry : kernels_) clReleaseKernel(entry.second);
    clReleaseProgram(program_);
    clReleaseCommandQueue(queue_);
    clReleaseContext(context_);
  }

  // The memory lives as long as this object.
  template <typename T>
  T* allocate(std::size_t count) {
    void* memory = clSVMAlloc(context_, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER,
                              count * sizeof(T), 0);
    require(memory ? CL_SUCCESS : CL_OUT_OF_RESOURCES, "clSVMAlloc");
    allocations_.push_back(memory);
    return static_cast<T*>(memory);
  }

  // `grid` counts work-groups, as in CUDA.
  template <typename... Arguments>
  void launch(const std::string& name, Extent grid, Extent block, Arguments... arguments) {
    cl_kernel kernel = find_kernel(name);
    [[maybe_unused]] cl_uint position = 0;
    (set_argument(kernel, position++, arguments), ...);
    const std::size_t global[] = {grid.size[0] * block.size[0], grid.size[1] * block.size[1]};
    require(
        clEnqueueNDRangeKernel(queue_, kernel, 2, nullptr, global, block.size, 0, nullptr, nullptr),
        "clEnqueueNDRangeKernel");
  }

  void finish() { require(clFinish(queue_), "clFinish"); }

 private:
  static void require(cl_int status, const char* what) {
    if (status == CL_SUCCESS) return;
    std::fprintf(stderr, "%s: OpenCL error %d\n", what, status);
    std::exit(1);
  }

  static cl_device_id find_device() {
    cl_uint count = 0;
    require(clGetPlatformIDs(0, nullptr, &count), platform_name);
    std::vector<cl_platform_id> platforms(count);
    require(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");
    cl_device_id device = nullptr;
    for (cl_platform_id platform : platforms) {
      char name[256] = "";
      clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, nullptr);
      if (std::strcmp(name, platform_name) == 0)
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
    }
    require(device ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, platform_name);
    return device;
  }

  template <typename T>
  static void set_argument(cl_kernel kernel, cl_uint position, T value) {
    if constexpr (std::is_pointer_v<T>)
      require(clSetKernelArgSVMPointer(kernel, position, value), "clSetKernelArgSVMPointer");
    else
      require(clSetKernelArg(kernel, position, sizeof value, &value), "clSetKernelArg");
  }

  void build(const std::map<std::string, int>& defines) {
    std::string options;
    for (const auto& [name, value] : defines) options += " -D" + name + "=" + std::to_string(value);
    const cl_int status = clBuildProgram(program_, 1, &device_, options.c_str(), nullptr, nullptr);
    if (status != CL_SUCCESS) {
      std::size_t size = 0;
      clGetProgramBuildInfo(program_, device_, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
      std::string log(size, '\0');
      clGetProgramBuildInfo(program_, device_, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
      std::fputs(log.c_str(), stderr);
    }
    require(status, "clBuildProgram");
  }

  cl_kernel find_kernel(const std::string& name) {
    cl_kernel& kernel = kernels_[name];
    if (!kernel) {
      cl_int status;
      kernel = clCreateKernel(program_, name.c_str(), &status);
      require(status, name.c_str());
    }
    return kernel;
  }

  cl_device_id device_;
  cl_context context_;
  cl_command_queue queue_;
  cl_program program_;
  std::map<std::string, cl_kernel> kernels_;
  std::vector<void*> allocations_;
};

}  // namespace bench

// RUN: %rewrite --no-run --target kokkos
// NVML finds a device by its place on the bus, and occupancy heeds a kernel's limits. ../../kokkos/ runs this file.
#include <nvml.h>

#include "../../Inputs/results.cuh"

__global__ void __launch_bounds__(200) bounded(int* v) { v[threadIdx.x] = 1; }

int main() {
  cudaDeviceProp all;
  cudaGetDeviceProperties(&all, 0);
  char bus[32], name[256];
  snprintf(bus, sizeof bus, "%04x:%02x:%02x.0", all.pciDomainID, all.pciBusID, all.pciDeviceID);
  nvmlDevice_t device;
  // CHECK: kpk::get_managed_device_by_pci_bus_id(bus, &device) == kpk::management_uninitialized
  EXPECT(nvmlDeviceGetHandleByPciBusId(bus, &device) == NVML_ERROR_UNINITIALIZED);
  nvmlInit();
  EXPECT(nvmlDeviceGetHandleByPciBusId("0000:7f:1f.0", &device) == NVML_ERROR_NOT_FOUND);
  EXPECT(nvmlDeviceGetHandleByPciBusId(bus, &device) == NVML_SUCCESS);
  EXPECT(nvmlDeviceGetName(device, name, sizeof name) == NVML_SUCCESS && !strcmp(name, all.name));

  int grid = 0, block = 0;
  // CHECK: kpk::best_block_size(&grid, &block, bounded);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, bounded);
  EXPECT(block == 200 && grid == all.multiProcessorCount);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, bounded, [](int n) { return n * 400; });
  EXPECT(block == 96);
  return verdict();
}

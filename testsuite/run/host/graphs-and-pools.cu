// Graphs, built and captured; stream-ordered allocation and its pools; hints; real asynchrony.
// ALSO: threads round-trip
#include <stdint.h>

#include <initializer_list>

#include "../../Inputs/expect.hpp"

#define OK(call) EXPECT((call) == cudaSuccess)
#define FAILS(call, error) EXPECT((call) == (error) && cudaGetLastError() == (error))

__global__ void scale_and_add(int* values, int factor, int term) {
  values[threadIdx.x] = values[threadIdx.x] * factor + term;
}

__global__ void add_into(int* target, const int* source) { target[threadIdx.x] += source[threadIdx.x]; }

__global__ void await(volatile int* flag) {
  while (*flag == 0) {
  }
}

__global__ void raise_flag(volatile int* flag) { *flag = 1; }

void CUDART_CB count_call(void* calls) { ++*static_cast<int*>(calls); }

int first_of(const int* on_device) {
  int value = -1;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

void run_once(cudaGraph_t graph, cudaStream_t stream) {
  cudaGraphExec_t exec;
  OK(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0));
  OK(cudaGraphLaunch(exec, stream));
  OK(cudaGraphExecDestroy(exec));
  OK(cudaStreamSynchronize(stream));
}

void built(cudaStream_t stream, int* values) {
  cudaGraph_t graph, clone, outer;
  cudaGraphNode_t fill, kernel, copy, call, join, child;
  int result[4] = {}, calls = 0, factor = 2, term = 1;
  void* arguments[] = {&values, &factor, &term};
  cudaKernelNodeParams launch = {0};
  launch.func = (void*)scale_and_add;
  launch.gridDim = dim3(1);
  launch.blockDim = dim3(4);
  launch.kernelParams = arguments;
  cudaMemsetParams pattern = {values, 0, 0x01020304, 4, 4, 1};
  cudaHostNodeParams host = {count_call, &calls};

  // The nodes are not added in the order in which they run.
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphAddKernelNode(&kernel, graph, NULL, 0, &launch));
  OK(cudaGraphAddMemcpyNode1D(&copy, graph, &kernel, 1, result, values, sizeof result, cudaMemcpyDeviceToHost));
  OK(cudaGraphAddMemsetNode(&fill, graph, NULL, 0, &pattern));
  OK(cudaGraphAddDependencies(graph, &fill, &kernel, 1));
  OK(cudaGraphAddHostNode(&call, graph, &copy, 1, &host));
  const cudaGraphNode_t both[] = {call, fill};
  OK(cudaGraphAddEmptyNode(&join, graph, both, 2));
  term = 100;

  size_t nodes = 0, edges = 0, roots = 3;
  cudaGraphNode_t root[3];
  cudaGraphNodeType type;
  OK(cudaGraphGetNodes(graph, NULL, &nodes));
  OK(cudaGraphGetEdges(graph, NULL, NULL, &edges));
  OK(cudaGraphGetRootNodes(graph, root, &roots));
  OK(cudaGraphNodeGetType(root[0], &type));
  EXPECT(nodes == 5 && edges == 5 && roots == 1 && type == cudaGraphNodeTypeMemset && !root[1]);

  cudaGraphExec_t exec;
  OK(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphClone(&clone, graph));
  OK(cudaGraphUpload(exec, stream));
  OK(cudaGraphLaunch(exec, stream));
  OK(cudaGraphExecKernelNodeSetParams(exec, kernel, &launch));
  OK(cudaStreamSynchronize(stream));
  EXPECT(result[3] == 0x02040609 && calls == 1);
  OK(cudaGraphLaunch(exec, 0));
  OK(cudaDeviceSynchronize());
  EXPECT(result[0] == 0x02040608 + 100 && calls == 2);

  OK(cudaGraphAddDependencies(graph, &join, &fill, 1));
  cudaGraphExec_t cyclic;
  FAILS(cudaGraphInstantiate(&cyclic, graph), cudaErrorInvalidValue);
  OK(cudaGraphDestroy(graph));
  OK(cudaGraphExecDestroy(exec));

  cudaEvent_t done;
  cudaEventCreate(&done);
  OK(cudaGraphCreate(&outer, 0));
  OK(cudaGraphAddChildGraphNode(&child, outer, NULL, 0, clone));
  OK(cudaGraphAddEventRecordNode(&join, outer, &child, 1, done));
  OK(cudaGraphDestroy(clone));
  OK(cudaGraphInstantiateWithFlags(&exec, outer, 0));
  OK(cudaGraphLaunch(exec, stream));
  OK(cudaEventSynchronize(done));
  EXPECT(result[1] == 0x02040609 && calls == 3);
}

// values = values * factor + *term, with a branch in a second stream.
cudaGraph_t capture(cudaStream_t stream, cudaStream_t side, int* values, int factor, const int* term) {
  cudaEvent_t fork, join;
  cudaEventCreate(&fork);
  cudaEventCreate(&join);
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  cudaEventRecord(fork, stream);
  cudaStreamWaitEvent(side, fork);
  cudaMemcpyAsync(values + 1, term, sizeof(int), cudaMemcpyHostToDevice, side);
  cudaEventRecord(join, side);
  scale_and_add<<<1, 1, 0, stream>>>(values, factor, 0);
  cudaStreamWaitEvent(stream, join);
  add_into<<<1, 1, 0, stream>>>(values, values + 1);
  cudaStreamCaptureStatus status;
  OK(cudaStreamIsCapturing(side, &status));
  EXPECT(status == cudaStreamCaptureStatusActive);
  cudaGraph_t graph;
  OK(cudaStreamEndCapture(stream, &graph));
  return graph;
}

void captured(cudaStream_t stream, cudaStream_t side, int* values) {
  int* term;
  cudaMallocHost(&term, sizeof(int));
  cudaMemset(values, 0, sizeof(int));
  *term = 9;
  cudaGraph_t graph = capture(stream, side, values, 10, term);
  size_t roots = 0;
  cudaGraphGetRootNodes(graph, NULL, &roots);
  EXPECT(roots == 2 && first_of(values) == 0);

  cudaGraphExec_t exec;
  OK(cudaGraphInstantiate(&exec, graph, 0));
  *term = 7;
  for (cudaStream_t in : {stream, side, stream}) OK(cudaGraphLaunch(exec, in));
  EXPECT(first_of(values) == 777);
  cudaGraphExecUpdateResultInfo info;
  OK(cudaGraphExecUpdate(exec, capture(stream, side, values, 100, term), &info));
  OK(cudaGraphLaunch(exec, stream));
  EXPECT(info.result == cudaGraphExecUpdateSuccess && first_of(values) == 77707);
  cudaGraphCreate(&graph, 0);
  FAILS(cudaGraphExecUpdate(exec, graph, &info), cudaErrorGraphExecUpdateFailure);
  EXPECT(info.result == cudaGraphExecUpdateErrorTopologyChanged);

  FAILS(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal), cudaErrorStreamCaptureUnsupported);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  FAILS(cudaStreamSynchronize(stream), cudaErrorStreamCaptureUnsupported);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureInvalidated);
  cudaEvent_t fork;
  cudaEventCreate(&fork);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  cudaEventRecord(fork, stream);
  cudaStreamWaitEvent(side, fork);
  scale_and_add<<<1, 1, 0, side>>>(values, 0, 0);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureUnjoined);
  EXPECT(!graph && first_of(values) == 77707);
}

uint64_t graph_bytes(cudaGraphMemAttributeType attribute) {
  uint64_t bytes = 1;
  OK(cudaDeviceGetGraphMemAttribute(0, attribute, &bytes));
  return bytes;
}

void memory_of_graphs(cudaStream_t stream, int* values) {
  int *scratch, *kept;
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaMemset(values, 0, sizeof(int));
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  OK(cudaMallocAsync(&scratch, 64, stream));
  OK(cudaMallocAsync(&kept, 64, stream));
  scale_and_add<<<1, 1, 0, stream>>>(scratch, 0, 5);
  scale_and_add<<<1, 1, 0, stream>>>(kept, 0, 6);
  add_into<<<1, 1, 0, stream>>>(values, scratch);
  OK(cudaFreeAsync(scratch, stream));
  OK(cudaStreamEndCapture(stream, &graph));
  OK(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphLaunch(exec, stream));
  FAILS(cudaGraphLaunch(exec, stream), cudaErrorInvalidValue);
  OK(cudaFreeAsync(kept, stream));
  run_once(graph, stream);
  cudaGraphExecDestroy(exec);
  cudaGraphDestroy(graph);
  EXPECT(first_of(values) == 10 && first_of(kept) == 6);
  EXPECT(graph_bytes(cudaGraphMemAttrUsedMemCurrent) >= 64);
  OK(cudaFree(kept));
  OK(cudaDeviceGraphMemTrim(0));
  EXPECT(graph_bytes(cudaGraphMemAttrReservedMemCurrent) == 0);
}

uint64_t pool_bytes(cudaMemPool_t pool, cudaMemPoolAttr attribute) {
  uint64_t bytes = 1;
  OK(cudaMemPoolGetAttribute(pool, attribute, &bytes));
  return bytes;
}

void pools(cudaStream_t stream, int* values) {
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  cudaMemPool_t pool, current, usual;
  uint64_t keep_all = UINT64_MAX;
  OK(cudaMemPoolCreate(&pool, &properties));
  OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep_all));
  cudaMemset(values, 0, sizeof(int));
  for (int round = 1; round <= 4; ++round) {
    int* scratch;
    OK(cudaMallocAsync(&scratch, 4096, pool, stream));
    scale_and_add<<<1, 1, 0, stream>>>(scratch, 0, round);
    add_into<<<1, 1, 0, stream>>>(values, scratch);
    OK(cudaFreeAsync(scratch, stream));
  }
  EXPECT(first_of(values) == 10 && pool_bytes(pool, cudaMemPoolAttrUsedMemCurrent) == 0);
  EXPECT(pool_bytes(pool, cudaMemPoolAttrUsedMemHigh) == 4096);
  EXPECT(pool_bytes(pool, cudaMemPoolAttrReservedMemCurrent) >= 4096);
  OK(cudaMemPoolTrimTo(pool, 0));
  EXPECT(pool_bytes(pool, cudaMemPoolAttrReservedMemCurrent) == 0);

  void* block;
  OK(cudaDeviceSetMemPool(0, pool));
  OK(cudaMallocAsync(&block, 512, stream));
  EXPECT(pool_bytes(pool, cudaMemPoolAttrUsedMemCurrent) == 512);
  OK(cudaMemPoolDestroy(pool));
  OK(cudaStreamSynchronize(stream));
  OK(cudaFree(block));
  cudaDeviceGetMemPool(&current, 0);
  cudaDeviceGetDefaultMemPool(&usual, 0);
  EXPECT(current == usual && pool_bytes(usual, cudaMemPoolAttrReleaseThreshold) == 0);
}

int told(cudaMemRangeAttribute attribute, const char* start, size_t bytes) {
  int value = 99;
  OK(cudaMemRangeGetAttribute(&value, sizeof value, attribute, start, bytes));
  return value;
}

void hints(cudaStream_t stream, cudaStream_t side) {
  const size_t part = 2 << 20;
  char* managed;
  cudaMallocManaged(&managed, 3 * part);
  cudaMemAdvise(managed, 3 * part, cudaMemAdviseSetReadMostly, 0);
  cudaMemAdvise(managed + part, part, cudaMemAdviseUnsetReadMostly, 0);
  cudaMemAdvise(managed, part, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId);
  cudaMemAdvise(managed, part, cudaMemAdviseSetAccessedBy, 0);
  cudaMemPrefetchAsync(managed + part, part, 0, stream);
  EXPECT(told(cudaMemRangeAttributeReadMostly, managed + 2 * part, part) == 1);
  EXPECT(told(cudaMemRangeAttributeReadMostly, managed, 2 * part) == 0);
  EXPECT(told(cudaMemRangeAttributePreferredLocation, managed, part) == cudaCpuDeviceId);
  EXPECT(told(cudaMemRangeAttributeAccessedBy, managed, part) == 0);
  EXPECT(told(cudaMemRangeAttributeLastPrefetchLocation, managed + part, part) == 0);
  EXPECT(told(cudaMemRangeAttributeLastPrefetchLocation, managed, part) == cudaInvalidDeviceId);

  cudaStreamAttrValue set = {}, found = {};
  set.accessPolicyWindow.hitRatio = 0.5f;
  set.accessPolicyWindow.hitProp = cudaAccessPropertyStreaming;
  OK(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &set));
  OK(cudaStreamCopyAttributes(side, stream));
  OK(cudaStreamGetAttribute(side, cudaStreamAttributeAccessPolicyWindow, &found));
  EXPECT(found.accessPolicyWindow.hitProp == cudaAccessPropertyStreaming);
}

void kernels_wait_for_the_host_and_each_other(cudaStream_t stream, cudaStream_t side) {
  int* flags;
  cudaHostAlloc(&flags, 2 * sizeof(int), cudaHostAllocMapped);
  flags[0] = flags[1] = 0;
  await<<<1, 1>>>(flags);
  EXPECT(cudaStreamQuery(0) == cudaErrorNotReady);
  *(volatile int*)flags = 1;
  OK(cudaDeviceSynchronize());

  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  if (!device.concurrentKernels) return;
  await<<<2, 1, 0, stream>>>(flags + 1);
  raise_flag<<<2, 1, 0, side>>>(flags + 1);
  OK(cudaStreamSynchronize(stream));
}

int main() {
  cudaStream_t stream, side;
  cudaStreamCreate(&stream);
  cudaStreamCreateWithFlags(&side, cudaStreamNonBlocking);
  int* values;
  cudaMalloc(&values, 4 * sizeof(int));
  built(stream, values);
  captured(stream, side, values);
  memory_of_graphs(stream, values);
  pools(stream, values);
  hints(stream, side);
  kernels_wait_for_the_host_and_each_other(stream, side);
  OK(cudaDeviceSynchronize());
  OK(cudaGetLastError());
  return verdict();
}

#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
float3 add_pull(float3 pull, float4 self, float4 other, float softening) {
  float dx = other.x - self.x;
  float dy = other.y - self.y;
  float dz = other.z - self.z;
  float inverse = rsqrt(dx * dx + dy * dy + dz * dz + softening);
  float strength = other.w * inverse * inverse * inverse;
  return (float3)(pull.x + strength * dx, pull.y + strength * dy, pull.z + strength * dz);
}

kernel void attract(global float4* pulls, global const float4* bodies, int n, float softening) {
  local float4 tile[THREADS];
  int i = get_global_id(0);
  float4 self = bodies[i];
  float3 pull = 0.0f;

  for (int start = 0; start < n; start += get_local_size(0)) {
    tile[get_local_id(0)] = bodies[start + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < get_local_size(0); ++j) pull = add_pull(pull, self, tile[j], softening);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  pulls[i] = (float4)(pull, 0.0f);
}
)";

int main() {
  bench::OpenCl device(source, {{"THREADS", threads}});
  Body* bodies = device.allocate<Body>(count);
  Body* pulls = device.allocate<Body>(count);
  fill(bodies);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("attract", blocks, threads, pulls, bodies, count, softening);
    device.finish();
  }

  return bench::report(timer, check(pulls, bodies));
}

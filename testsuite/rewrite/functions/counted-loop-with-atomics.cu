// A counted loop is no wait because its bound is in a constant that an atomic's address also reads.
// RUN: %rewrite --implicit-check-not=yield
struct Settings {
  int count, pitch;
};
__constant__ Settings settings[1];

// CHECK: for (int i = 0; i < settings->count; i++)
__global__ void deposit(float* field) {
  for (int i = 0; i < settings->count; i++) {
    const float old = atomicAdd(&field[i * settings->pitch], 1.0f);
    if (old > 1000) atomicAdd(&field[i * settings->pitch + 1], old);
  }
}

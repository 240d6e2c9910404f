void reference_step(const float* before, float* after, int size) {
  for (int i = 0; i < size; ++i)
    after[i] = 0.5f * before[i] + 0.25f * (before[(i + size - 1) % size] + before[(i + 1) % size]);
}

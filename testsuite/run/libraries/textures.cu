// Sampling against values worked out from the programming guide's formulas.
// ALSO: round-trip
#include <cmath>
#include <cstdio>
#include <initializer_list>

int failures = 0;
#define CHECK(condition) ((condition) ? 0 : (++failures, printf("line %d fails\n", __LINE__)))
#define OK(call) CHECK((call) == cudaSuccess)

float* out;
const float numbers[] = {10, 20, 30, 40, 50, 60, 70, 80};

bool gives(std::initializer_list<float> values) {
  OK(cudaDeviceSynchronize());
  const float* result = out;
  for (float value : values)
    if (!(std::fabs(*result++ - value) < 1e-4f)) return false;
  return true;
}

template <class T>
cudaArray* array_of(const T* values, cudaExtent extent, unsigned flags = 0) {
  cudaArray* array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  OK(cudaMalloc3DArray(&array, &format, extent, flags));
  cudaMemcpy3DParms copy = {0};
  copy.extent = make_cudaExtent(extent.width, extent.height ? extent.height : 1, extent.depth ? extent.depth : 1);
  copy.srcPtr = make_cudaPitchedPtr((void*)values, extent.width * sizeof(T), extent.width, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&copy));
  return array;
}

cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

cudaTextureObject_t texture_of(cudaResourceDesc resource, cudaTextureDesc settings) {
  cudaTextureObject_t made = 0;
  OK(cudaCreateTextureObject(&made, &resource, &settings, NULL));
  return made;
}

__global__ void along(float* out, cudaTextureObject_t t, float first, float step) {
  out[threadIdx.x] = tex1D<float>(t, first + step * threadIdx.x);
}

void address_modes() {
  const cudaResourceDesc line = resource_of(array_of(numbers, make_cudaExtent(3, 0, 0)));
  const auto walk = [&](cudaTextureAddressMode mode, int normalized) {
    cudaTextureDesc settings = {};
    settings.addressMode[0] = mode, settings.normalizedCoords = normalized, settings.borderColor[0] = 7;
    const float unit = normalized ? 1.0f / 3 : 1;
    along<<<1, 7>>>(out, texture_of(line, settings), -1.5f * unit, unit);
  };
  walk(cudaAddressModeWrap, 1);
  CHECK(gives({20, 30, 10, 20, 30, 10, 20}));
  walk(cudaAddressModeMirror, 1);
  CHECK(gives({20, 10, 10, 20, 30, 30, 20}));
  walk(cudaAddressModeBorder, 0);
  CHECK(gives({7, 7, 10, 20, 30, 7, 7}));
  // Only normalised coordinates wrap.
  walk(cudaAddressModeWrap, 0);
  CHECK(gives({10, 10, 10, 20, 30, 30, 30}));

  cudaTextureDesc settings = {};
  settings.filterMode = cudaFilterModeLinear;
  along<<<1, 3>>>(out, texture_of(line, settings), 0.8f, 1);
  CHECK(gives({10 + 10 * 77 / 256.0f, 20 + 10 * 77 / 256.0f, 30}));
}

struct Textures {
  cudaTextureObject_t volume, layers, cube, colours, mipmap;
};

__global__ void shapes(float* out, Textures t) {
  out[0] = tex3D<float>(t.volume, 1, 0.75f, 1.25f);
  tex2DLayered(out + 1, t.layers, 1, 1, 5);
  out[2] = texCubemap<float>(t.cube, -2, 1, 1);
  out[3] = texCubemap<float>(t.cube, 1, 1, -2);
  out[4] = texCubemap<float>(t.cube, -1, -2, -1);
  out[5] = tex2D<float2>(t.colours, 1.5f, 0.5f).y;
  const float4 four = tex2Dgather<float4>(t.colours, 1, 1, 0);
  out[6] = four.x, out[7] = four.y, out[8] = four.z, out[9] = four.w;
  out[10] = tex2DLod<float>(t.mipmap, 0.25f, 0.75f, 0.25f);
}

void all_shapes() {
  Textures t;
  cudaTextureDesc settings = {};
  const signed char pairs[] = {0, 1, 127, -128, -127, 5, 64, 7};
  settings.readMode = cudaReadModeNormalizedFloat;
  t.colours = texture_of(resource_of(array_of((const char2*)pairs, make_cudaExtent(2, 2, 0), cudaArrayTextureGather)), settings);
  settings.readMode = cudaReadModeElementType, settings.filterMode = cudaFilterModeLinear;
  t.volume = texture_of(resource_of(array_of(numbers, make_cudaExtent(2, 2, 2))), settings);
  t.layers = texture_of(resource_of(array_of(numbers, make_cudaExtent(2, 2, 2), cudaArrayLayered)), settings);

  float faces[24];
  for (int i = 0; i < 24; ++i) faces[i] = i;
  settings.normalizedCoords = 1;
  t.cube = texture_of(resource_of(array_of(faces, make_cudaExtent(2, 2, 6), cudaArrayCubemap)), settings);

  cudaResourceDesc levels = {};
  levels.resType = cudaResourceTypeMipmappedArray;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  OK(cudaMallocMipmappedArray(&levels.res.mipmap.mipmap, &format, make_cudaExtent(2, 2, 0), 2));
  for (int level = 0; level < 2; ++level) {
    cudaArray_t array;
    OK(cudaGetMipmappedArrayLevel(&array, levels.res.mipmap.mipmap, level));
    OK(cudaMemcpy2DToArray(array, 0, 0, numbers + 6 * level, 8, 8 >> level, 2 >> level, cudaMemcpyHostToDevice));
  }
  settings.mipmapFilterMode = cudaFilterModeLinear, settings.maxMipmapLevelClamp = 1;
  t.mipmap = texture_of(levels, settings);

  shapes<<<1, 1>>>(out, t);
  CHECK(gives({50, 65, 5, 20, 14, -1, -1, 64 / 127.0f, 1, 0, 40}));
  OK(cudaDestroyTextureObject(t.mipmap));
  OK(cudaFreeMipmappedArray(levels.res.mipmap.mipmap));
}

surface<void, cudaSurfaceType2D> canvas;

__global__ void paint(float* out, cudaSurfaceObject_t object) {
  surf2Dwrite(1.0f, canvas, 4 * 2, 0);
  surf2Dwrite(2.0f, object, 4 * 4, 0, cudaBoundaryModeZero);
  out[0] = surf2Dread<float>(object, -4, 0, cudaBoundaryModeZero);
  surf2Dread(out + 1, canvas, 400, 9, cudaBoundaryModeClamp);
}

void surfaces_and_copies() {
  cudaArray* array = array_of(numbers, make_cudaExtent(4, 2, 0), cudaArraySurfaceLoadStore);
  const cudaResourceDesc resource = resource_of(array);
  cudaSurfaceObject_t object;
  OK(cudaCreateSurfaceObject(&object, &resource));
  OK(cudaBindSurfaceToArray(canvas, array));
  paint<<<1, 1>>>(out, object);
  CHECK(gives({0, 80}));
  OK(cudaMemcpyToArray(array, 4 * 3, 0, numbers, 4 * 3, cudaMemcpyHostToDevice));
  OK(cudaMemcpyFromArray(out, array, 0, 0, sizeof numbers, cudaMemcpyDefault));
  CHECK(gives({10, 20, 1, 10, 20, 30, 70, 80}));
  CHECK(cudaMemcpy2DFromArray(out, 16, array, 4, 0, 16, 1, cudaMemcpyDefault) == cudaErrorInvalidValue);
  OK(cudaDestroySurfaceObject(object));
  OK(cudaFreeArray(array));
}

texture<float> linear;
static texture<unsigned char, 2, cudaReadModeNormalizedFloat> image;

template <class T, cudaTextureReadMode Mode>
__device__ float corner(texture<T, 2, Mode> from) { return tex2D(from, 1, 0.5f); }

__global__ void read_references(float* out, int shift) {
  __shared__ float kept[3];
  const float mine = tex1Dfetch(linear, threadIdx.x + shift);
  kept[threadIdx.x] = corner(image);
  __syncthreads();
  out[threadIdx.x] = mine + kept[2 - threadIdx.x];
}

// The bound memory is freed at the end, and not when its pointer was last named.
void references() {
  float* data;
  cudaMalloc(&data, sizeof numbers);
  cudaMemcpy(data, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  size_t offset;
  OK(cudaBindTexture(&offset, linear, data + 1, 2 * sizeof(float)));
  const unsigned char pixels[] = {51, 255};
  cudaArray* array;
  OK(cudaMallocArray(&array, &image.channelDesc, 2, 1));
  OK(cudaMemcpyToArray(array, 0, 0, pixels, 2, cudaMemcpyHostToDevice));
  OK(cudaBindTextureToArray(image, array));
  read_references<<<1, 3>>>(out, offset / sizeof(float));
  image.filterMode = cudaFilterModeLinear;
  read_references<<<1, 3>>>(out + 3, offset / sizeof(float));
  CHECK(gives({21, 31, 1, 20.6f, 30.6f, 0.6f}));
  OK(cudaUnbindTexture(&linear));
  cudaFree(data);
}

int main() {
  cudaMallocManaged(&out, 64);
  address_modes();
  all_shapes();
  surfaces_and_copies();
  references();
  puts(failures ? "FAIL" : "PASS");
}

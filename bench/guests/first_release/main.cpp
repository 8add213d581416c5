// The guest that draws batches with the first release's library: first_release WOLFENSTEIN SIDE FRAMES 1 SIMD.

#include <hwy/targets.h>

#include <string>

#include "guests/batch.hpp"
#include "guests/serve.hpp"

int main(int argc, char** argv) {
  using namespace diorama;
  if (argc != 6) return 2;
  const int side = std::stoi(argv[2]), count = std::stoi(argv[3]);
  const std::string simd = argv[5];
  // Its own options have only the best and none.
  if (simd == "avx2") hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
  if (simd == "sse4") hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL | HWY_AVX2);
  Renderer renderer{{.threads = 1, .simd = simd == "none" ? Simd::none : Simd::best}};

  const Scene scene = load(argv[1]).value();
  const std::vector<Camera> cameras = bench::batch_cameras(scene, count);
  Image frames{side, side * count};
  const auto step = [&](int /*frame*/) {
    for (int i = 0; i < count; ++i)
      renderer.draw(scene, cameras[i], frames.view().part({0, i * side, side, side})).value();
  };
  bench::serve(step, [&] { return frames; });
}

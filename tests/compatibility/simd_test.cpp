// Holding a renderer to an instruction set.

#include <gtest/gtest.h>

#include <diorama/diorama.hpp>

namespace {

TEST(SimdApi, EveryLimitIsTakenOnAnyProcessorAndDrawsTheSame) {
  using namespace diorama;
  Scene scene;
  scene.add({.position = {100, 0}, .drawable = Rectangle{{40, 50}, rgb(0x40c080)}}).value();
  scene.update();
  for (const Simd simd : {Simd::best, Simd::none, Simd::sse4, Simd::avx2, Simd::avx512}) {
    Renderer renderer{{.simd = simd}};
    Image frame{40, 30};
    renderer.draw(scene, FirstPersonCamera{}, frame).value();
    EXPECT_EQ(frame.at(20, 15), rgb(0x40c080)) << renderer.instruction_set();
  }
}

}  // namespace

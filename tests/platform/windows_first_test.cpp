// clang-format off
#include <windows.h>
#include "public_headers.hpp"
#include <shlobj.h>  // It still needs `far` to mean nothing.
// clang-format on

#include <gtest/gtest.h>

#undef near
#undef far

namespace {

TEST(Headers, ComeAfterThoseOfWindows) {
  const diorama::Ground ground{.near = 3, .far = 4};
  diorama::Scene scene;
  const diorama::NodeId node = scene.add({.drawable = ground}).value();
  EXPECT_EQ(scene.get<diorama::Ground>(node)->far, 4);
}

}  // namespace

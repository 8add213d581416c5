// clang-format off
#include "public_headers.hpp"
#include <windows.h>
// clang-format on

#include <gtest/gtest.h>

namespace {

TEST(Headers, ComeBeforeThoseOfWindows) {
  diorama::Scene scene;
  EXPECT_TRUE(scene.add({.drawable = diorama::Ground{diorama::white, 3, 4}}));
  EXPECT_FALSE(scene.add({.drawable = diorama::Ground{diorama::white, 4, 3}}));
  EXPECT_TRUE(scene.add({.drawable = diorama::Rectangle{{2, 2}}}));
}

}  // namespace

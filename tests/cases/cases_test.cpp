#include <gtest/gtest.h>

#include "support/loading.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

class Case : public testing::TestWithParam<const char*> {};

TEST_P(Case, MatchesItsPicture) {
  const std::string stem = (cases() / GetParam()).string();
  EXPECT_EQ(problems(stem + ".json"), "");
  const Image reference = read_picture(stem + ".ref.png");
  EXPECT_TRUE(agrees(picture(load(stem + ".json").value(), 0, reference.size()), reference));
}

std::string name_of(const testing::TestParamInfo<const char*>& info) { return info.param; }

INSTANTIATE_TEST_SUITE_P(Side, Case, testing::Values("depth", "far", "ground", "order", "regions", "tree", "zoom"),
                         name_of);
INSTANTIATE_TEST_SUITE_P(FirstPerson, Case,
                         testing::Values("doors", "faces", "fisheye", "floors", "fog", "glass", "heights", "moved",
                                         "segments", "sprites", "turn", "walls"),
                         name_of);

}  // namespace
}  // namespace diorama::test

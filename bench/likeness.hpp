#pragma once

#include <gtest/gtest.h>

#include "race.hpp"

namespace diorama::bench {

testing::AssertionResult alike(const Image& theirs, const Image& ours, Likeness likeness);

}  // namespace diorama::bench

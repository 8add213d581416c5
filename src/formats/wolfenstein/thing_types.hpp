#pragma once

#include <diorama/load.hpp>
#include <optional>
#include <string_view>

#include "formats/common/thing_kind.hpp"
#include "formats/wolfenstein/data_set.hpp"

namespace diorama::wolfenstein {

/// What a code of a level's second plane stands for.
struct ThingType {
  ThingKind kind = ThingKind::marker;
  std::string_view name{};
  std::optional<int> sprite{};  ///< The first of its views.
  int views = 1;
  int angle = 0;
  bool patrolling = false;
  Skill skill = Skill::easy;  ///< The lowest at which it appears.
};

std::optional<ThingType> find_thing_type(Game game, int code);

}  // namespace diorama::wolfenstein

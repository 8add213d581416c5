#pragma once

namespace diorama {

/// True for a space at which a line may break. It then takes no room.
bool is_breaking_space(char32_t character);

/// True if a line may end with `last`, which follows `before_last`, and the next start with `next`. This is the part of
/// Unicode's annex 14 that spaces, hyphens, Chinese and Japanese need.
bool may_break(char32_t before_last, char32_t last, char32_t next);

}  // namespace diorama

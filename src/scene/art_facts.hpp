#pragma once

#include <algorithm>
#include <diorama/art.hpp>

#include "core/texture_data.hpp"
#include "scene/property.hpp"

namespace diorama {

/// Calls `visit` with every frame that `art` can ever show.
template <class Visit>
void for_each_frame(const Art& art, Visit visit) {
  if (art.views().empty()) std::for_each(art.frames().begin(), art.frames().end(), visit);
  for (const Art& view : art.views()) std::for_each(view.frames().begin(), view.frames().end(), visit);
}

/// Calls `visit` with each property of `owner` that is art.
template <HasTable T, class Visit>
void for_each_art(const T& owner, const Visit& visit) {
  for_each_property<T>([&]<class Row>(const Row& property) {
    if constexpr (std::is_same_v<typename Row::Type, Art>) visit(owner.*property.member);
  });
}

inline bool is_animated(const Art& art) {
  const auto is_clip = [](const Art& view) { return view.frames().size() > 1; };
  return is_clip(art) || std::any_of(art.views().begin(), art.views().end(), is_clip);
}

/// True if something can be seen through one of its frames.
inline bool has_holes(const Art& art) {
  bool found = false;
  for_each_frame(art, [&](const Frame& frame) { found |= !is_opaque(TextureData::of(frame.image), untinted); });
  return found;
}

/// Null if there is nothing to show.
inline const TextureData* texture_at(const Art& art, double seconds) { return TextureData::of(art.at(seconds).image); }

}  // namespace diorama

#pragma once

#include <algorithm>
#include <diorama/art.hpp>

#include "core/texture_data.hpp"

namespace diorama {

/// Calls `visit` with every frame that `art` can ever show.
template <class Visit>
void for_each_frame(const Art& art, Visit visit) {
  if (art.views().empty()) std::for_each(art.frames().begin(), art.frames().end(), visit);
  for (const Art& view : art.views()) std::for_each(view.frames().begin(), view.frames().end(), visit);
}

inline bool is_animated(const Art& art) {
  const auto is_clip = [](const Art& view) { return view.frames().size() > 1; };
  return is_clip(art) || std::any_of(art.views().begin(), art.views().end(), is_clip);
}

/// Null if there is nothing to show.
inline const TextureData* texture_at(const Art& art, double seconds) { return TextureData::of(art.at(seconds).image); }

}  // namespace diorama

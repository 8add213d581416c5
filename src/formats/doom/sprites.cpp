#include "formats/doom/sprites.hpp"

#include <algorithm>

#include "core/texture_data.hpp"

namespace diorama::doom {

Sprites::Sprites(const WadStack& stack, Pictures& pictures, LoadContext& context)
    : pictures_(pictures), context_(context) {
  for (const Wad& wad : stack.wads()) {
    for (const Lump& lump : wad) {
      if (lump.section != Section::sprites) continue;
      if (lump.name.size() >= 6) install(lump, 4, false);
      if (lump.name.size() == 8) install(lump, 6, true);
    }
  }
}

void Sprites::install(const Lump& lump, std::size_t letter, bool mirrored) {
  const int rotation = lump.name[letter + 1] - '0';
  if (rotation < 0 || rotation > 8) return;
  Rotations& rotations = frames_[lump.name.substr(0, 4) + lump.name[letter]];
  if (rotation == 0) {
    rotations.fill({&lump, mirrored});
  } else {
    rotations[rotation - 1] = {&lump, mirrored};
  }
}

const Sprites::Cut& Sprites::cut(Source source) {
  const auto [lump, mirrored] = source;
  const auto [entry, is_new] = cuts_.try_emplace(source);
  const Picture* found = is_new && lump != nullptr ? pictures_.picture(*lump) : nullptr;
  if (found == nullptr) return entry->second;
  Picture picture = *found;
  if (mirrored) {
    const auto [width, height] = picture.image.size();
    for (int y = 0; y < height; ++y) std::reverse(picture.image.row(y), picture.image.row(y) + width);
    picture.origin.x = width - picture.origin.x;
  }
  const std::string name = mirrored ? lump->name + "-mirrored" : lump->name;
  return entry->second = {TextureData::named(std::move(picture.image), name), picture.origin};
}

std::vector<std::vector<Sprites::Cut>> Sprites::cuts_of(const ThingType& type) {
  std::vector<std::vector<Cut>> views(Rotations{}.size());
  bool turns = false;
  for (const char letter : type.frames) {
    const Rotations& rotations = frames_[std::string{type.sprite} + letter];
    for (std::size_t view = 0; view < views.size(); ++view) {
      views[view].push_back(cut(rotations[view]));
      if (!views[view].back().texture) return {};
      turns |= rotations[view] != rotations[0];
    }
  }
  if (!turns) views.resize(1);
  return views;
}

Sprite Sprites::build(const ThingType& type) {
  const std::vector<std::vector<Cut>> cuts = cuts_of(type);
  if (cuts.empty()) {
    pictures_.report_missing("sprite", type.sprite);
    return {.image = Art::directional({context_.placeholder({24, 24})})};
  }

  // All the pictures lie in one box, with their origins on one point that is midway across it.
  int aside = 0, above = 0, below = 0;
  for (const std::vector<Cut>& view : cuts) {
    for (const auto& [texture, origin] : view) {
      aside = std::max({aside, origin.x, texture.size().width - origin.x});
      above = std::max(above, origin.y);
      below = std::max(below, texture.size().height - origin.y);
    }
  }
  std::vector<Art> views;
  for (const std::vector<Cut>& view : cuts) {
    std::vector<Frame> frames;
    frames.reserve(view.size());
    for (const auto& [texture, origin] : view) {
      frames.push_back({.image = texture,
                        .seconds = type.tics[frames.size()] / tics_a_second,
                        .offset = {aside - origin.x, above - origin.y},
                        .untrimmed = {2 * aside, above + below}});
    }
    views.push_back(Art::clip(std::move(frames)));
  }
  // Directional art stays upright on the map, however its node is turned.
  return {.image = Art::directional(std::move(views)), .offset = {0, 1.0 * below}};
}

const Sprite& Sprites::of(const ThingType& type) {
  const auto [entry, is_new] = built_.try_emplace(type.number);
  Sprite& sprite = entry->second;
  if (!is_new) return sprite;
  sprite = build(type);
  sprite.full_bright = type.look == ThingType::full_bright;
  sprite.radius = type.kind == ThingKind::obstacle ? type.radius : 0;
  return sprite;
}

}  // namespace diorama::doom

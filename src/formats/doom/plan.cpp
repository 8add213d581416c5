#include "formats/doom/plan.hpp"

#include <algorithm>

#include "formats/doom/game_data.hpp"
#include "formats/doom/lights.hpp"

namespace diorama::doom {
namespace {

using Anchor = Sectors::Anchor;

bool is_secret(const Sector& sector, bool hexen_specials) {
  constexpr int original = 9, boom_flag = 0x80, zdoom_flag = 0x400;
  if (hexen_specials) return (sector.special & zdoom_flag) != 0;
  return sector.special == original || (sector.special & boom_flag) != 0;
}

Sectors::Area area_for(const Sector& sector, const Map& map, Surfaces& surfaces) {
  Sectors::Area area{.floor_height = sector.floor,
                     .ceiling_height = sector.ceiling,
                     .light = light_from_level(sector.light),
                     .class_name = is_secret(sector, map.hexen_specials) ? "secret" : "",
                     .properties = properties_of(sector)};
  const auto paint = [&](const std::string& name, Art& art, std::optional<bool>& sky) {
    if (name == "F_SKY1") {
      sky = true;
    } else {
      art = surfaces.flat(name);
    }
  };
  paint(sector.floor_flat, area.floor, area.sky_floor);
  paint(sector.ceiling_flat, area.ceiling, area.sky_ceiling);
  return area;
}

/// An image repeats, so it comes to the same whether its top or its bottom lies at the anchor.
Anchor anchor_for(Part part, const Linedef& line) {
  const bool lower_unpegged = (line.flags & Linedef::lower_unpegged) != 0;
  if (part == upper_part) return (line.flags & Linedef::upper_unpegged) != 0 ? Anchor::near_ceiling : Anchor::automatic;
  if (part == lower_part) return lower_unpegged ? Anchor::near_ceiling : Anchor::automatic;
  return lower_unpegged ? Anchor::near_floor : Anchor::near_ceiling;
}

/// Of the front side, in units a tic.
Vec2 scroll_of(const Linedef& line, const Sidedef& front, bool hexen_specials) {
  if (!hexen_specials) {
    if (line.special == 48) return {1, 0};
    if (line.special == 85) return {-1, 0};
    return line.special == 255 ? Vec2{-front.offset.x, front.offset.y} : Vec2{};
  }
  constexpr int first_scroller = 100;
  constexpr std::array<Vec2, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  if (line.special < first_scroller || line.special >= first_scroller + std::ssize(directions)) return {};
  return directions[line.special - first_scroller] * (std::clamp(line.args[0], 0, 0xffff) / 64.0);
}

/// Boom's special 260 and ZDoom's 208 make translucent their own line, or all with a tag.
class Translucency {
 public:
  explicit Translucency(const Map& map) : hexen_specials_(map.hexen_specials) {
    for (const Linedef& line : map.lines) {
      if (const std::optional<double> opacity = set_by(line); opacity && target(line) != 0) {
        by_tag_[target(line)] = *opacity;
      }
    }
  }

  [[nodiscard]] double opacity(const Linedef& line) const {
    const auto found = by_tag_.find(line.tag);
    return set_by(line).value_or(found != by_tag_.end() ? found->second : line.opacity);
  }

 private:
  [[nodiscard]] int target(const Linedef& line) const { return hexen_specials_ ? line.args[0] : line.tag; }
  [[nodiscard]] std::optional<double> set_by(const Linedef& line) const {
    if (line.special != (hexen_specials_ ? 208 : 260)) return std::nullopt;
    return hexen_specials_ ? std::clamp(line.args[1], 0, 255) / 255.0 : 0.66;
  }

  bool hexen_specials_;
  std::map<int, double> by_tag_;
};

class LineMaker {
 public:
  LineMaker(const Map& map, Surfaces& surfaces) : map_(map), surfaces_(surfaces), translucency_(map) {}

  Sectors::Line line(const Linedef& linedef) {
    Sectors::Line line{.from = to_world(map_.vertices[linedef.from]),
                       .to = to_world(map_.vertices[linedef.to]),
                       .blocks = linedef.front && linedef.back && (linedef.flags & Linedef::blocking) != 0,
                       .class_name = (linedef.flags & Linedef::secret) != 0 ? "secret" : "",
                       .properties = properties_of(linedef)};
    if (linedef.back) line.back = side(linedef, map_.sides[*linedef.back]);
    if (linedef.front) {
      const Sidedef& front = map_.sides[*linedef.front];
      line.front = side(linedef, front);
      line.front->scroll = scroll_of(linedef, front, map_.hexen_specials) * tics_a_second;
    }
    return line;
  }

 private:
  Sectors::Side side(const Linedef& line, const Sidedef& sidedef) {
    Sectors::Side side{.area = sidedef.sector, .middle = face(line, sidedef, middle_part)};
    const bool is_wall = !line.front || !line.back;
    if (is_wall && !side.middle.art) side.middle.art = bare_wall_;
    // Boom's 242 names colour maps there, not textures.
    if (is_wall || (!map_.hexen_specials && line.special == 242)) return side;
    side.upper = face(line, sidedef, upper_part);
    side.lower = face(line, sidedef, lower_part);
    return side;
  }

  Sectors::Face face(const Linedef& line, const Sidedef& side, Part part) {
    const Sidedef::Paint& paint = side.parts[part];
    const auto art_named = [&](const std::string& name) {
      const bool in_opening = part == middle_part && line.front && line.back;
      return in_opening ? surfaces_.middle(name, translucency_.opacity(line)) : surfaces_.wall(name);
    };
    const Art art = art_named(paint.texture);
    if (!art) return {};
    const Size size = art.at(0).size();
    const Vec2 offset = side.offset + paint.offset;
    return {.art = art,
            .offset = {offset.x / paint.scale.x, offset.y / paint.scale.y},
            .anchor = anchor_for(part, line),
            .size = Vec2{size.width / paint.scale.x, size.height / paint.scale.y},
            .switched = line.special != 0 ? art_named(surfaces_.flipped(paint.texture)) : Art{}};
  }

  const Map& map_;
  Surfaces& surfaces_;
  Translucency translucency_;
  Art bare_wall_ = black;  // DOOM draws nothing there, but neither does it see through.
};

}  // namespace

Sectors::Plan plan_of(const Map& map, Surfaces& surfaces) {
  Sectors::Plan plan{.contrast = light_contrast};
  plan.areas.reserve(map.sectors.size());
  for (const Sector& sector : map.sectors) plan.areas.push_back(area_for(sector, map, surfaces));
  LineMaker maker{map, surfaces};
  plan.lines.reserve(map.lines.size());
  for (const Linedef& line : map.lines) plan.lines.push_back(maker.line(line));
  return plan;
}

}  // namespace diorama::doom

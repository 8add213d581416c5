#include <algorithm>
#include <cmath>

#include "formats/common/text.hpp"
#include "formats/doom/map.hpp"
#include "formats/doom/omissions.hpp"
#include "formats/doom/udmf_parser.hpp"

namespace diorama::doom {
namespace {

/// The binary layouts' flags, from the keys that stand for them.
int flags_of(const UdmfBlock& block, std::initializer_list<std::pair<std::string_view, int>> keys) {
  int flags = 0;
  for (const auto& [key, flag] : keys) flags |= block.flag(key) ? flag : 0;
  return flags;
}

Args args_of(const UdmfBlock& block) {
  return {block.integer("arg0", 0), block.integer("arg1", 0), block.integer("arg2", 0), block.integer("arg3", 0),
          block.integer("arg4", 0)};
}

Value user_fields(const UdmfBlock& block) {
  Value::Object members;
  for (const auto& [key, field] : block.fields) {
    if (key.starts_with("user_")) members.emplace_back(key, field.value);
  }
  return members.empty() ? Value{} : Value{std::move(members)};
}

int activation_of(const UdmfBlock& block) {
  if (block.flag("playeruse") || block.flag("playerpush") || block.flag("impact")) return Linedef::by_use;
  return block.flag("playercross") || block.flag("anycross") ? 0 : Linedef::by_monster;
}

Linedef udmf_line(const UdmfBlock& block, bool hexen_specials) {
  const auto side = [](int index) { return index != -1 ? std::optional{index} : std::nullopt; };
  Linedef line{.from = block.integer("v1"),
               .to = block.integer("v2"),
               .flags = flags_of(block, {{"blocking", Linedef::blocking},
                                         {"blockeverything", Linedef::blocking},
                                         {"blockplayers", Linedef::blocking},
                                         {"dontpegtop", Linedef::upper_unpegged},
                                         {"dontpegbottom", Linedef::lower_unpegged},
                                         {"secret", Linedef::secret},
                                         {"repeatspecial", Linedef::repeats}}),
               .special = block.integer("special", 0),
               .tag = std::max(block.integer("id", 0), 0),
               .args = args_of(block),
               .front = side(block.integer("sidefront")),
               .back = side(block.integer("sideback", -1)),
               .opacity = std::clamp(block.number("alpha", 1), 0.0, 1.0),
               .data = user_fields(block)};
  if (hexen_specials && line.special != 0) line.flags |= activation_of(block);
  if (!hexen_specials && line.args[0] != 0) line.tag = line.args[0];
  return line;
}

Sidedef::Paint udmf_paint(const UdmfBlock& block, std::string_view texture_key, const std::string& suffix) {
  const auto scale = [&](const char* key) {
    const double size = std::abs(block.number(key + suffix, 1));
    return size > 0 ? std::clamp(size, 0x1p-8, 0x1p8) : 1;
  };
  return {.texture = name_from(block.text(texture_key)),
          .offset = {block.number("offsetx" + suffix, 0), block.number("offsety" + suffix, 0)},
          .scale = {scale("scalex"), scale("scaley")}};
}

Sidedef udmf_side(const UdmfBlock& block) {
  return {.offset = {block.number("offsetx", 0), block.number("offsety", 0)},
          .parts = {udmf_paint(block, "texturetop", "_top"), udmf_paint(block, "texturemiddle", "_mid"),
                    udmf_paint(block, "texturebottom", "_bottom")},
          .sector = block.integer("sector")};
}

Sector udmf_sector(const UdmfBlock& block) {
  constexpr int usual_light = 160;
  return {.floor = block.number("heightfloor", 0),
          .ceiling = block.number("heightceiling", 0),
          .floor_flat = name_from(block.text("texturefloor")),
          .ceiling_flat = name_from(block.text("textureceiling")),
          .light = block.integer("lightlevel", usual_light),
          .special = block.integer("special", 0),
          .tag = block.integer("id", 0),
          .data = user_fields(block)};
}

Thing udmf_thing(const UdmfBlock& block) {
  return {.position = {block.number("x"), block.number("y")},
          .z = block.number("height", 0),
          .angle = block.number("angle", 0),
          .number = block.integer("type"),
          .flags = flags_of(
              block,
              {{"skill2", Thing::easy}, {"skill3", Thing::medium}, {"skill4", Thing::hard}, {"ambush", Thing::ambush}}),
          .id = block.integer("id", 0),
          .special = block.integer("special", 0),
          .args = args_of(block),
          .single_player = block.flag("single"),
          .data = user_fields(block)};
}

bool has_hexen_specials(const std::string& space) {
  constexpr std::array others{"doom", "heretic", "strife", "zdoomtranslated"};
  return std::ranges::find(others, lower_case(space)) == others.end();
}

}  // namespace

void read_udmf_map(const Lump& text, LoadContext& context, Map& map) {
  map.layout = Layout::udmf;
  parse_udmf(text, context, [&](const UdmfBlock& block) {
    if (block.kind.empty() && block.fields.contains("namespace")) {
      map.hexen_specials = has_hexen_specials(block.text("namespace"));
    }
    if (block.kind == "vertex") map.vertices.push_back({block.number("x"), block.number("y")});
    if (block.kind == "linedef") map.lines.push_back(udmf_line(block, map.hexen_specials));
    if (block.kind == "sidedef") map.sides.push_back(udmf_side(block));
    if (block.kind == "sector") map.sectors.push_back(udmf_sector(block));
    if (block.kind == "thing") map.things.push_back(udmf_thing(block));
    for (const auto& [key, field] : block.fields) {
      if (const auto omission = omission_for_key(key, field.value)) map.omissions.insert(*omission);
    }
  });
}

}  // namespace diorama::doom

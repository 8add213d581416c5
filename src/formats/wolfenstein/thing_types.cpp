#include "formats/wolfenstein/thing_types.hpp"

#include <algorithm>
#include <array>

namespace diorama::wolfenstein {
namespace {

using enum ThingKind;

struct StaticObject {
  int code;
  std::string_view name;
  ThingKind kind;
};

// An object's sprite is its code less 21.
constexpr auto objects = std::to_array<StaticObject>({
    {23, "puddle", decoration},
    {24, "green barrel", obstacle},
    {25, "table with chairs", obstacle},
    {26, "floor lamp", obstacle},
    {27, "chandelier", decoration},
    {28, "hanging skeleton", obstacle},
    {29, "dog food", pickup},
    {30, "pillar", obstacle},
    {31, "tree", obstacle},
    {32, "flat skeleton", decoration},
    {33, "sink", obstacle},
    {34, "potted plant", obstacle},
    {35, "vase", obstacle},
    {36, "bare table", obstacle},
    {37, "ceiling light", decoration},
    {38, "hanging pans", decoration},
    {39, "suit of armour", obstacle},
    {40, "empty cage", obstacle},
    {41, "cage with skeleton", obstacle},
    {42, "bone pile", decoration},
    {43, "gold key", pickup},
    {44, "silver key", pickup},
    {45, "bed", obstacle},
    {46, "basket", decoration},
    {47, "meal", pickup},
    {48, "first aid kit", pickup},
    {49, "ammo clip", pickup},
    {50, "machine gun", pickup},
    {51, "chain gun", pickup},
    {52, "cross", pickup},
    {53, "chalice", pickup},
    {54, "chest", pickup},
    {55, "crown", pickup},
    {56, "extra life", pickup},
    {57, "bones in blood", pickup},
    {58, "wooden barrel", obstacle},
    {59, "full well", obstacle},
    {60, "empty well", obstacle},
    {61, "blood pool", pickup},
    {62, "flag", obstacle},
    {63, "sign", obstacle},
    {64, "bones", decoration},
    {65, "bones", decoration},
    {66, "bones", decoration},
    {67, "pots", decoration},
    {68, "stove", obstacle},
    {69, "spear rack", obstacle},
    {70, "vines", decoration},
});
// Those that Spear of Destiny replaces or adds.
constexpr auto spear_objects = std::to_array<StaticObject>({
    {33, "remains", obstacle},
    {38, "remains", obstacle},
    {45, "remains", obstacle},
    {63, "red light", decoration},
    {67, "remains", obstacle},
    {68, "remains", obstacle},
    {69, "remains", obstacle},
    {71, "marble pillar", obstacle},
    {72, "ammo box", pickup},
    {73, "truck", obstacle},
    {74, "spear of destiny", pickup},
});

struct Soldier {
  std::string_view name;
  std::array<int, 3> first_code;  // By the lowest skill at which it appears. Four standing codes, then four patrolling.
  int sprite;
};

constexpr auto soldiers = std::to_array<Soldier>({
    {"guard", {108, 144, 180}, 50},
    {"officer", {116, 152, 188}, 238},
    {"ss", {126, 162, 198}, 138},
    {"dog", {134, 170, 206}, 99},
    {"mutant", {216, 234, 252}, 187},
});

struct Boss {
  int code;
  std::string_view name;
  int sprite;
};

constexpr auto bosses = std::to_array<Boss>({
    {214, "hans", 296},
    {196, "schabbs", 307},
    {160, "fake hitler", 321},
    {178, "hitler", 334},
    {215, "giftmacher", 360},
    {197, "gretel", 385},
    {179, "fettgesicht", 396},
    {224, "blinky", 288},
    {225, "clyde", 292},
    {226, "pinky", 290},
    {227, "inky", 294},
});
constexpr auto spear_bosses = std::to_array<Boss>({
    {125, "trans", 326},
    {143, "wilhelm", 337},
    {142, "ubermutant", 349},
    {161, "death knight", 362},
    {106, "spectre", 377},
    {107, "angel of death", 385},
});

/// Spear of Destiny has four more objects, whose sprites come before every enemy's.
int enemy_sprite(Game game, int sprite) { return game == Game::spear ? sprite + 4 : sprite; }

template <class Table>
const typename Table::value_type* row_for(const Table& table, int code) {
  const auto row = std::find_if(table.begin(), table.end(), [&](const auto& each) { return each.code == code; });
  return row == table.end() ? nullptr : &*row;
}

std::optional<ThingType> find_object(Game game, int code) {
  const StaticObject* object = game == Game::spear ? row_for(spear_objects, code) : nullptr;
  if (object == nullptr) object = row_for(objects, code);
  if (object != nullptr) return ThingType{.kind = object->kind, .name = object->name, .sprite = code - 21};
  if (code == 71) return ThingType{.kind = pickup, .name = "ammo clip", .sprite = 28};
  if (code == 124) return ThingType{.kind = decoration, .name = "dead guard", .sprite = enemy_sprite(game, 95)};
  return {};
}

std::optional<ThingType> find_enemy(Game game, int code) {
  for (const Soldier& soldier : soldiers) {
    for (const Skill skill : {Skill::easy, Skill::medium, Skill::hard}) {
      const int pose = code - soldier.first_code[static_cast<std::size_t>(skill)];
      if (pose < 0 || pose >= 8) continue;
      return ThingType{.kind = enemy,
                       .name = soldier.name,
                       .sprite = enemy_sprite(game, soldier.sprite),
                       .views = 8,
                       .angle = (4 - pose % 4) % 4 * 90,  // East, north, west, south.
                       .patrolling = pose >= 4,
                       .skill = skill};
    }
  }
  const Boss* boss = game == Game::spear ? row_for(spear_bosses, code) : row_for(bosses, code);
  if (boss != nullptr) return ThingType{.kind = enemy, .name = boss->name, .sprite = boss->sprite};
  return {};
}

}  // namespace

std::optional<ThingType> find_thing_type(Game game, int code) {
  if (code >= 19 && code <= 22) return ThingType{.kind = start, .name = "player", .angle = (code - 16) % 4 * 90};
  if (code >= 90 && code <= 97) return ThingType{.kind = marker, .name = "turn", .angle = (98 - code) % 8 * 45};
  if (code == 99) return ThingType{.kind = marker, .name = "exit"};
  if (auto object = find_object(game, code)) return object;
  return find_enemy(game, code);
}

}  // namespace diorama::wolfenstein

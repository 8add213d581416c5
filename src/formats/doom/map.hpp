#pragma once

#include <array>
#include <diorama/value.hpp>
#include <optional>
#include <set>

#include "formats/doom/wad.hpp"

namespace diorama::doom {

// A map as its file has it, in any layout: y points north, and angles run anticlockwise.

/// Indexes `Sidedef::parts`.
enum Part : std::uint8_t { upper_part, middle_part, lower_part };

struct Sidedef {
  struct Paint {
    std::string texture{};
    Vec2 offset{};  ///< Beside the sidedef's own.
    Vec2 scale{1, 1};
  };
  Vec2 offset{};
  std::array<Paint, 3> parts{};
  int sector = 0;
};

using Args = std::array<int, 5>;

struct Linedef {
  enum Flag : std::uint16_t {
    blocking = 1,
    upper_unpegged = 8,
    lower_unpegged = 16,
    secret = 32,
    // Only beside Hexen's specials.
    repeats = 0x200,
    activation = 0x1c00,
    by_use = 0x400,
    by_monster = 0x800,
    by_projectile = 0x1400,
  };
  int from = 0, to = 0;
  int flags = 0, special = 0, tag = 0;
  Args args{};
  std::optional<int> front{}, back{};
  double opacity = 1;  ///< Of a middle between two sectors.
  Value data{};        ///< UDMF's "user_" fields.
};

struct Sector {
  double floor = 0, ceiling = 0;
  std::string floor_flat{}, ceiling_flat{};
  int light = 0, special = 0, tag = 0;
  Value data{};
};

struct Thing {
  enum Flag : std::uint8_t { easy = 1, medium = 2, hard = 4, ambush = 8 };
  Vec2 position{};
  double z = 0, angle = 0;
  int number = 0, flags = 0, id = 0, special = 0;
  Args args{};
  bool single_player = true;
  Value data{};
};

enum class Layout : std::uint8_t { doom, hexen, udmf };

struct Map {
  std::string name{};
  Place place{};
  Layout layout = Layout::doom;
  bool hexen_specials = false;  ///< They take `args`, and are numbered as Hexen and ZDoom number them.
  std::vector<Vec2> vertices{};
  std::vector<Linedef> lines{};
  std::vector<Sidedef> sides{};
  std::vector<Sector> sectors{};
  std::vector<Thing> things{};
  std::set<std::string_view> omissions{};  ///< What the reader met and did not keep.

  [[nodiscard]] std::optional<int> sector_of(std::optional<int> side) const {
    return side ? std::optional{sides[*side].sector} : std::nullopt;
  }
};

/// Diorama's y points south. Subtracting from 0 never gives a negative zero, which a saved scene would show.
constexpr Vec2 to_world(Vec2 point) { return {point.x, 0 - point.y}; }

/// A marker, and the lumps of its map.
struct MapLumps {
  const Lump* marker = nullptr;
  std::span<const Lump> lumps{};

  [[nodiscard]] const Lump* find(std::string_view name) const;
};

/// In the directory's order. Of two with one name, only the last.
std::vector<MapLumps> find_maps(const Wad& wad);

/// Every index in what it gives is in range. Those that were not get a warning.
Map read_map(const MapLumps& lumps, LoadContext& context);

// The readers behind that one.
void read_binary_map(const MapLumps& lumps, LoadContext& context, Map& map);
void read_udmf_map(const Lump& text, LoadContext& context, Map& map);

}  // namespace diorama::doom

#pragma once

// Makes small WADs. In their palette, index 1 is red, 2 green, 3 blue, 4 yellow and 5 white.

#include <string>
#include <vector>

#include "storeys/levels.hpp"

namespace diorama::test {

inline constexpr double tic = 1 / 35.0;

using Lumps = std::vector<std::pair<std::string, std::string>>;
Lumps operator+(Lumps first, const Lumps& second);

std::string words(std::initializer_list<int> numbers);
std::string wad_of(const Lumps& lumps, const std::string& kind = "PWAD");

/// `index_at` gives 0 for a hole.
std::string patch(Size size, const std::function<int(int x, int y)>& index_at, Point origin = {});
std::string patch(Size size, int index, Point origin = {});
std::string flat(int index);

struct TextureSpec {
  struct Patch {
    std::string name;
    Point at{};
  };
  std::string name;
  Size size;
  std::vector<Patch> patches;
};
/// PNAMES and TEXTURE1, with these after the usual ones: RED, GREEN, BLUE, YELLOW, SW1A, SW2A and SKY1, which is white.
Lumps textures(std::vector<TextureSpec> more = {});
/// A palette, those textures, flats of the same four colours, and a white barrel.
Lumps usual_art();

/// A map in the making. It starts as a row of rooms, each 128 square, that runs east from the origin.
struct TestMap {
  struct Side {
    int sector = 0;
    std::string upper = "-", lower = "-", middle = "-";
    Point offset{};
  };
  struct Line {
    Point from{}, to{};
    Side front{};
    std::optional<Side> back{};
    int flags = 0, special = 0, tag = 0;
    std::array<int, 5> args{};
  };
  struct Sector {
    int floor = 0, ceiling = 128;
    std::string floor_flat = "GREEN", ceiling_flat = "BLUE";
    int light = 255, special = 0, tag = 0;
  };
  struct Thing {
    Point at{};
    int number = 1, angle = 0, flags = 7;
  };

  /// Walls are red and steps yellow. Line n is the east side of room n, and faces west. The start is in the first room.
  explicit TestMap(std::vector<Sector> rooms);
  TestMap() : TestMap(std::vector<Sector>(1)) {}

  [[nodiscard]] Lumps doom(const std::string& name = "MAP01") const { return binary(name, false); }
  [[nodiscard]] Lumps hexen() const { return binary("MAP01", true); }
  [[nodiscard]] std::string udmf(const std::string& space = "doom") const;

  std::vector<Sector> sectors;
  std::vector<Line> lines;
  std::vector<Thing> things{{{64, 64}}};

 private:
  [[nodiscard]] Lumps binary(const std::string& name, bool hexen) const;
};

Lumps udmf_lumps(const std::string& text);

/// Loads them as an IWAD, after the usual art.
Loaded open_wad(const Lumps& lumps, const LoadOptions& options = {});
/// Throws if the load failed.
const Sectors& sectors_of(const Loaded& level);
/// The colour that the start's camera sees toward a point of the world, x units east and z up.
Color seen_at(Loaded& level, double x, double z);

}  // namespace diorama::test

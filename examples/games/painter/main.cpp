// Paints the art of both games into their folders.
#include <diorama/save.hpp>
#include <iostream>

#include "sheets.hpp"

namespace diorama::demo {

Texture packed(const std::vector<Art>& pieces, int columns) {
  std::vector<Frame> frames;
  for (const Art& piece : pieces) frames.insert(frames.end(), piece.frames().begin(), piece.frames().end());
  const Vec2 cell{1.0 * frames[0].size().width, 1.0 * frames[0].size().height};
  const int count = static_cast<int>(frames.size()), rows = (count + columns - 1) / columns;
  Painting sheet{{0, 0, cell.x * columns, cell.y * rows}};
  for (int i = 0; i < count; ++i) {
    const Point place{i % columns, i / columns};
    sheet.paste(frames[i].image, {cell.x * place.x, cell.y * place.y});
  }
  return sheet.finish().texture();
}

}  // namespace diorama::demo

int main(int argc, char** argv) {
  using namespace diorama;
  if (argc != 2) {
    std::cerr << "usage: paint_games FOLDER\n";
    return 2;
  }
  for (const auto& [game, sheets] :
       {std::pair{"platformer", demo::platformer_sheets()}, {"maze", demo::maze_sheets()}}) {
    for (const auto& [name, texture] : sheets) {
      const auto saved = save_png(texture.sheet_image(), std::filesystem::path{argv[1]} / game / "art" / name);
      if (saved) continue;
      std::cerr << to_string(saved.error()) << '\n';
      return 1;
    }
  }
}

// Paints the art and the font of the games, and plays their sounds, into their folders.
#include <diorama/save.hpp>
#include <diorama/sound_file.hpp>
#include <iostream>

#include "lettering.hpp"
#include "sheets.hpp"
#include "sounds.hpp"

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

namespace {

void write_art(const std::filesystem::path& game, const Sheets& sheets) {
  for (const auto& [name, texture] : sheets) save_png(texture.sheet_image(), game / "art" / name).value();
}

void write_assets(const std::filesystem::path& game, Sheets sheets, const Sounds& sounds) {
  const Lettering font = lettering("font.png");
  sheets["font.png"] = font.sheet;
  PendingFile description = PendingFile::open(game / "art/font.fnt").value();
  description.write(font.description).value();
  description.commit().value();
  write_art(game, sheets);
  for (const auto& [name, sound] : sounds) save_wav(sound, game / "sounds" / (name + ".wav")).value();
}

}  // namespace
}  // namespace diorama::demo

int main(int argc, char** argv) try {
  using namespace diorama::demo;
  if (argc != 2) {
    std::cerr << "usage: paint_games FOLDER\n";
    return 2;
  }
  const std::filesystem::path games = argv[1];
  write_assets(games / "platformer", platformer_sheets(), platformer_sounds());
  const Sheets maze = maze_sheets();
  write_assets(games / "maze", maze, maze_sounds());
  write_art(games / "tower", tower_sheets(maze));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

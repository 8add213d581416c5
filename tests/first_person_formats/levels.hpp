#pragma once

#include <diorama/diorama.hpp>
#include <string>
#include <vector>

#include "support/problem_lines.hpp"

namespace diorama::test {

/// A load from files in memory, with all that it reported as text.
struct Loaded {
  Loaded(const MemoryFiles& files, const std::filesystem::path& file, LoadOptions options = {}) {
    options.files = &files;
    if (Result<Scene> result = load(file, options, &report)) scene = *std::move(result);
    errors = problem_lines(report.errors);
    warnings = problem_lines(report.warnings);
    for (const std::string& note : report.notes) notes += note + '\n';
  }

  /// Throws if the load failed.
  [[nodiscard]] const Grid& grid() const {
    if (const auto* found = scene.get<Grid>(scene.find("grid"))) return *found;
    throw std::runtime_error{"there is no grid: " + errors};
  }
  [[nodiscard]] const FirstPersonCamera& camera() const { return scene.settings().first_person_camera; }

  Scene scene;
  LoadReport report;
  std::string errors, warnings, notes;
};

inline Color texel(const Art& art, int x = 0, int y = 0) { return art.at(0).image.at(x, y); }

inline int count_cells(const Grid& grid, const std::function<bool(const Cell&)>& counts) {
  int count = 0;
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) count += counts(grid.at({x, y})) ? 1 : 0;
  }
  return count;
}

/// An XPM image of one character a pixel: Red, Green, Blue, Yellow, White, or '.' for none.
inline std::string xpm(const std::vector<std::string>& rows) {
  std::string text = "/* XPM */\nstatic char *image[] = {\n\"" + std::to_string(rows[0].size()) + ' ' +
                     std::to_string(rows.size()) + " 6 1\",\n" +
                     R"("R c #FF0000", "G c #00FF00", "B c #0000FF", "Y c #FFFF00", "W c #FFFFFF", ". c None")";
  for (const std::string& row : rows) text += ",\n\"" + row + '"';
  return text + "\n};\n";
}

inline constexpr Color red = rgb(0xff0000), green = rgb(0x00ff00), blue = rgb(0x0000ff), yellow = rgb(0xffff00);

}  // namespace diorama::test

#include "formats/cub3d/layout.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace diorama::cub3d {

Layout::Layout(const std::vector<Row>& rows, LoadContext& context) : rows_(rows) {
  const auto has_tab = [](const Row& row) { return row.text.find('\t') != std::string::npos; };
  constexpr int usual_tab = 4;
  lay_out(usual_tab);
  context.spend_cells(static_cast<std::uint64_t>(size_.width) * size_.height, place({}));
  if (std::any_of(rows.begin(), rows.end(), has_tab)) {
    // A tab is as wide as its author's editor made it, and only that width closes the walls.
    for (const int tab_width : {8, 2, 1, usual_tab}) {
      if (find_gap()) lay_out(tab_width);
    }
  }
  if (const std::optional<Point> gap = find_gap()) context.warn(place(*gap), "the map is not closed by walls here");
}

char Layout::at(Point cell) const {
  const bool inside = cell.x >= 0 && cell.y >= 0 && cell.y < size_.height && cell.x < std::ssize(cells_[cell.y]);
  return inside ? cells_[cell.y][cell.x] : ' ';
}

Place Layout::place(Point cell) const {
  Place found = rows_[cell.y].place;
  found.column += cell.x;
  return found;
}

void Layout::lay_out(int tab_width) {
  cells_.clear();
  size_ = {0, static_cast<int>(rows_.size())};
  for (const Row& row : rows_) {
    std::string& cells = cells_.emplace_back();
    for (std::string_view rest = row.text; !rest.empty();) {
      const char32_t character = take_character(rest);
      if (character == '\t') {
        cells.append(tab_width - cells.size() % tab_width, ' ');
      } else {
        cells += character < 128 ? static_cast<char>(character) : '?';
      }
    }
    size_.width = std::max(size_.width, static_cast<int>(cells.size()));
  }
}

std::optional<Point> Layout::find_gap() const {
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < std::ssize(cells_[y]); ++x) {
      if (at({x, y}) == ' ' || at({x, y}) == '1') continue;
      if (at({x - 1, y}) == ' ' || at({x + 1, y}) == ' ' || at({x, y - 1}) == ' ' || at({x, y + 1}) == ' ') {
        return Point{x, y};
      }
    }
  }
  return {};
}

}  // namespace diorama::cub3d

#pragma once

#include "formats/cub3d/cub_file.hpp"

namespace diorama::cub3d {

/// A map with one byte for each cell: tabs are spaces, and a character outside ASCII is '?'.
class Layout {
 public:
  /// Spends the cells, and warns if the walls leave a gap. `rows` must outlive it.
  Layout(const std::vector<Row>& rows, LoadContext& context);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  /// A space outside the map.
  [[nodiscard]] char at(Point cell) const;
  [[nodiscard]] Place place(Point cell) const;

 private:
  void lay_out(int tab_width);
  /// A cell that is no wall and borders the void.
  [[nodiscard]] std::optional<Point> find_gap() const;

  const std::vector<Row>& rows_;
  std::vector<std::string> cells_;
  Size size_;
};

}  // namespace diorama::cub3d

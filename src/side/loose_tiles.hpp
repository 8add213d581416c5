#pragma once

#include "side/cell_lines.hpp"
#include "side/cell_reader.hpp"
#include "side/quad.hpp"
#include "side/tile_canvas.hpp"

namespace diorama {

/// Any layer under the nearest filter: its tiles may be of any size, on any lattice, and lie over one another. Each
/// piece of a band finds those that reach it and paints them in order, so however many there are, none is stored.
class LooseTiles final : public Painter {
 public:
  void lay_out(const TileView& view, std::optional<int> seam = {});

  [[nodiscard]] Region box() const override { return view_.box(); }
  [[nodiscard]] Ink ink() const override { return view_.ink; }
  [[nodiscard]] Cost pixel_cost() const override { return 2; }
  [[nodiscard]] std::uint64_t bytes() const override {
    return std::uint64_t{8} * view_.layer->tiles()->size() + std::uint64_t{200} * looks_.size();
  }
  [[nodiscard]] std::optional<int> seam() const override { return seam_; }
  void paint(const PaintContext& context, Region part) const override;

 private:
  class Strip;
  /// Where tiles are pasted texel for texel, if anywhere.
  enum class Pasting { nowhere, on_picture, on_canvas };

  /// How a TileRef looks at this frame's time.
  struct Look {
    TileRef ref{};
    int next = 0;  // Of the same tile, flipped or turned in another way.
    Rect box{};    // From the corner of its cell.
    CellTexels texels{};
    bool on_whole_texels = false;
    Material material{};
    Affine in_cell{};
  };

  struct TileLooks {
    int first = 0;
    int overhang = -1;  // The most that one reaches above or below its cell; negative if there is none.
  };

  void find_looks();
  void limit_reach();
  [[nodiscard]] Pasting choose_pasting() const;
  /// Holds the corner of every cell whose tile can touch `area`.
  [[nodiscard]] Rect corners_reaching(const Rect& area) const;
  [[nodiscard]] Rect area_under(Region piece) const;
  [[nodiscard]] Region cells_reaching(const Rect& area) const;
  /// Calls `visit(index, corner, look)` for each tile of a line that touches `area`.
  template <class Visit>
  void for_each_touching(CellReader& reader, CostMeter& meter, const CellLine& line, const Rect& area,
                         const Visit& visit) const;
  /// False if no tile touches it.
  bool paste_on(const TileCanvas& canvas, const PaintContext& context, CellReader& reader) const;
  void paint_piece(const PaintContext& context, CellReader& reader, Region piece) const;
  void paint_quad(const PaintContext& context, Region piece, Point cell, const Look& look) const;

  TileView view_;
  std::optional<int> seam_;
  Affine to_layer_;
  std::array<Gradient, 2> gradients_;
  std::vector<Look> looks_;  // The first is none.
  std::vector<TileLooks> tiles_;
  Rect reach_;                // Around all the looks.
  double cells_a_point_ = 0;  // How many have to be looked at for one point.
  bool upright_ = false;
  CanvasWarp canvas_warp_;
  Pasting pasting_ = Pasting::nowhere;
};

}  // namespace diorama

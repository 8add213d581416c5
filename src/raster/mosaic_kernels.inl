// The kernels that paint mosaics, a piece at a time.

HWY_INLINE Ink ink_for(const Mosaic& mosaic, Ink::Mix mix) {
  return {mosaic.same_factors ? mosaic.factors[0] : untinted, mix};
}

/// Where in an upright mosaic the lanes of a column are. Those that are not `inside` name its first texel.
struct MosaicLanes {
  Ints cells, us, inside;
};

/// Each lane finds its tile once for all the rows that show the same row of cells.
HWY_NOINLINE HWY_FLATTEN void collect_upright(const PieceColumn column, const Mosaic& mosaic, const MosaicLanes& across,
                                              const MosaicAxis down) {
  alignas(64) std::array<std::int32_t, lanes> cells, us;
  hn::Store(across.cells, int_tag, cells.data());
  hn::Store(mosaic.same_steps ? across.us * all(mosaic.across[0]) : across.us, int_tag, us.data());
  const Pixels inside = as_pixels(across.inside);
  const std::int32_t *rows = down.cells + column.top, *vs = down.texels + column.top;
  const auto collect = [&](auto same_steps) HWY_ATTR {
    for (int y = 0; y < column.height;) {
      const int row = rows[y], start = (row - down.first_cell) * down.stride;
      std::array<const Pixel*, lanes> tops;
      std::array<std::ptrdiff_t, lanes> steps;
      for (int lane = 0; lane < lanes; ++lane) {
        const std::ptrdiff_t cell = std::ptrdiff_t{start} + cells[lane];
        tops[lane] = mosaic.corners[cell] + (same_steps ? us[lane] : us[lane] * mosaic.across[cell]);
        steps[lane] = mosaic.down[same_steps ? 0 : cell];
      }
      do {
        const std::ptrdiff_t v = vs[y];
        column.set(y, inside & from_each_lane(pixel_tag, [&](int lane) { return tops[lane][v * steps[lane]]; }));
      } while (++y < column.height && rows[y] == row);
    }
  };
  mosaic.same_steps ? collect(std::true_type{}) : collect(std::false_type{});
  for (int y = 0; y < column.height && !mosaic.same_factors; ++y) {
    const Pixel* factors = mosaic.factors.data() + (rows[y] - down.first_cell) * down.stride;
    column.set(y, modulate(column.get(y), load_each(pixel_tag, factors, cells.data())));
  }
}

HWY_FLATTEN void mosaic(const Block& out, const Mosaic& cells, const MosaicAxis& across, const MosaicAxis& down,
                        Ink::Mix mix) {
  paint_in_pieces(out, ink_for(cells, mix), [&](const PieceColumn column) HWY_ATTR {
    const Ints inside = hn::VecFromMask(int_tag, hn::FirstN(int_tag, std::min(out.width - column.x, lanes)));
    const Ints cell = hn::LoadU(int_tag, across.cells + column.x) - all(across.first_cell);
    collect_upright(column, cells, {cell & inside, hn::LoadU(int_tag, across.texels + column.x) & inside, inside},
                    down);
  });
}

/// For a dividend from 0 to `MosaicGrid::longest_side`.
HWY_INLINE Ints quotient(Ints dividend, float per_divisor) {
  return truncated((hn::ConvertTo(float_tag, dividend) + all(0.5F)) * all(per_divisor));
}

/// `placed_mosaic` for one upright row of cells, which covers each of the block's few rows.
HWY_INLINE void paint_upright_row(const Block& out, Point corner, const Mosaic& cells, const MosaicGrid& grid,
                                  const Gradient& across, const Gradient& down, Ink ink) {
  std::array<std::int32_t, piece_height> rows{}, vs;
  for (int y = 0; y < out.height; ++y) {
    vs[y] = floor_within(down.along_row(corner.y + y).base - grid.corner.y, 0, grid.cell.height - 1);
  }
  const Ramp ramp{across.origin.x, across.step.x};
  const float per_width = 1.F / grid.cell.width;
  paint_in_pieces(out, ink, [&](const PieceColumn column) HWY_ATTR {
    const Ints x = whole_steps(ramp, 1, corner.x + column.x) - all(grid.corner.x);
    const Ints cell = quotient(x, per_width), u = x - cell * all(grid.cell.width);
    const Ints inside = unless_negative(leaves(x, grid.cells.width * grid.cell.width) | leaves(u, grid.tile_width));
    collect_upright(column, cells, {cell & inside, u & inside, inside}, {rows.data(), vs.data()});
  });
}

HWY_FLATTEN void placed_mosaic(const Block& out, Point corner, const Mosaic& cells, const MosaicGrid& where,
                               const Gradient& across, const Gradient& down, Ink::Mix mix) {
  const MosaicGrid grid = where;
  const Ink ink = ink_for(cells, mix);
  if (across.step.y == 0 && down.step.x == 0 && grid.cells.height == 1 && out.height <= piece_height) {
    return paint_upright_row(out, corner, cells, grid, across, down, ink);
  }
  const Size size{grid.cells.width * grid.cell.width, grid.cells.height * grid.cell.height};
  const float per_width = 1.F / grid.cell.width, per_height = 1.F / grid.cell.height;
  const Region part{corner.x, corner.y, out.width, out.height};
  const bool may_step = SteppedRows::can_follow(across, 1, part) && SteppedRows::can_follow(down, 1, part);
  paint_in_pieces(out, ink, [&](const PieceColumn column) HWY_ATTR {
    IntColumn cell, us, vs, offsets;
    ShownRows shown;
    const Region place{corner.x + column.x, corner.y + column.top, lanes, column.height};
    with_rows(may_step, across, down, 1, place, [&](auto& x_rows, auto& y_rows) HWY_ATTR {
      for (int row = 0; row < column.height; ++row) {
        const Ints x = x_rows() - all(grid.corner.x), y = y_rows() - all(grid.corner.y);
        const Ints cell_x = quotient(x, per_width), cell_y = quotient(y, per_height);
        const Ints u = x - cell_x * all(grid.cell.width), v = y - cell_y * all(grid.cell.height);
        const Ints inside =
            unless_negative(leaves(x, size.width) | leaves(y, size.height) | (all(grid.tile_width - 1) - u));
        cell.set(row, (cell_y * all(grid.cells.width) + cell_x) & inside);
        us.set(row, u & inside);
        vs.set(row, v & inside);
        shown.note(column, row, inside);
      }
    });
    for (int y = 0; y < column.height; ++y) {
      const auto step = [&](const std::int32_t* steps)
                            HWY_ATTR { return cells.same_steps ? all(steps[0]) : load_each(int_tag, steps, cell[y]); };
      offsets.set(y, us.get(y) * step(cells.across.data()) + vs.get(y) * step(cells.down.data()));
    }
    shown.collect(column, [&](int y) HWY_ATTR {
      const Pixels texels =
          from_each_lane(pixel_tag, [&](int lane) { return cells.corners[cell[y][lane]][offsets[y][lane]]; });
      return cells.same_factors ? texels : modulate(texels, load_each(pixel_tag, cells.factors.data(), cell[y]));
    });
  });
}

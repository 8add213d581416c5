#include "raycast/sight.hpp"

#include <numbers>

#include "scene/art_facts.hpp"

namespace diorama {
namespace {

/// Keeps the kernel's floats, and their products, finite.
float narrowed(double value) { return static_cast<float>(confine(value, -1e15, 1e15)); }

/// The fraction of `repeats`, in 2³²ths.
std::uint32_t fixed_fraction(double repeats) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(confine(repeats, -0x1p30, 0x1p30) * 0x1p32));
}

}  // namespace

Sight::Sight(const SceneData& seen, const FirstPersonCamera& looking, Size picture, bool filtered)
    : scene(seen),
      environment(seen.settings.environment),
      camera(looking),
      lens(looking, picture, environment.unit),
      linear(filtered),
      floor(texture_at(environment.floor, seen.time)),
      ceiling(texture_at(environment.ceiling, seen.time)),
      nearest(environment.unit * 0x1p-24),
      per_unit_(1 / environment.unit),
      plane_origin_{fractional_part(lens.position.x / environment.unit),
                    fractional_part(lens.position.y / environment.unit)},
      strip_view_{.horizon_row = floor_within(lens.horizon, 0, picture.height), .spread = narrowed(1 / lens.focal)} {
  strip_view_.horizon_offset = narrowed(lens.horizon - (strip_view_.horizon_row + 0.5));
  if (floor != nullptr) whole_floor_ = piece_of(plane(floor, 0, {}), 0);
  if (ceiling != nullptr) whole_ceiling_ = piece_of(plane(ceiling, environment.unit, {}), 0);
  enclosed_ = whole_floor_ && whole_floor_->surface.opaque && whole_floor_->end_row == picture.height &&
              whole_ceiling_ && whole_ceiling_->surface.opaque && whole_ceiling_->first_row == 0 &&
              whole_ceiling_->end_row == whole_floor_->first_row;
  if (const auto& fog = environment.fog) {
    strip_view_.fog_start = narrowed(fog->start);
    strip_view_.fog_rate = narrowed(fog->color.a / std::max(fog->end - fog->start, 1e-9));
    strip_view_.fog_most = fog->color.a;
    strip_view_.fog_color = premultiply({fog->color.r, fog->color.g, fog->color.b}) & 0x00ffffffU;
  }
}

StripLayer::Surface Sight::surface_of(const TextureData& texture, Pixel factors) const {
  return {.texture = &texture,
          .linear = linear && can_filter(texture.texels),
          .opaque = texture.coverage.opaque() && alpha_of(factors) == 255,
          .fogged = environment.fog.has_value()};
}

void Sight::set_texels(Piece& piece, double along, double first_v, double v_step) const {
  const int width = piece.surface.texture->mipmap(piece.surface.mipmap).width
                    << (piece.surface.linear ? subtexel_bits : 0);
  piece.u = floor_within(along * width + texel_epsilon, 0, width - 1);
  // Both round down, so that the last row cannot run on into the image's next repeat.
  piece.v_step = fixed_fraction(v_step);
  piece.v = fixed_fraction(first_v) - piece.v_step * static_cast<std::uint32_t>(piece.first_row);
}

void Sight::add(Column& column, const Upright& upright, std::uint64_t rank) const {
  const double d = std::max(upright.d, nearest), scale = lens.vertical_focal / d;
  const double shown_scale = upright.distortion == 1 ? scale : scale / upright.distortion;
  const int first_row = row_at(lens.eye - upright.top, shown_scale),
            end_row = row_at(lens.eye - upright.bottom, shown_scale);
  if (first_row >= end_row) return;

  Piece& piece = column.pieces.emplace_back();
  piece.surface = surface_of(*upright.texture, upright.factors);
  piece.near = piece.far = d;
  piece.scale = scale;
  piece.rank = rank;
  piece.first_row = first_row;
  piece.end_row = end_row;
  piece.factors = upright.factors;
  const double v_step = 1 / (shown_scale * upright.image_height);
  if (piece.surface.linear) {
    const Texels& texels = upright.texture->texels;
    piece.surface.mipmap =
        mipmap_for(narrowed(std::max(std::abs(upright.along_step) * texels.width, v_step * texels.height)));
    piece.surface.wraps_u = upright.wraps;
    piece.surface.wraps_v = upright.wraps && upright.top - upright.bottom > upright.image_height;
  }
  const double image_top_row = lens.horizon + (lens.eye - upright.image_top) * shown_scale;
  set_texels(piece, upright.along, (first_row + row_centre - image_top_row) * v_step, v_step);
}

bool Sight::add_wall(Column& column, const Upright& wall, std::uint64_t rank) const {
  add(column, wall, rank);
  const bool opaque = wall.texture->coverage.opaque() && alpha_of(wall.factors) == 255;
  if (!opaque || lens.eye < 0 || wall.top < lens.eye) return opaque;

  Cover cover{std::max(wall.d, nearest), wall.top - lens.eye};
  const bool meets_ceiling = ceiling != nullptr && ceiling->coverage.opaque() && !scene.has_cell_ceilings &&
                             wall.top >= environment.unit && lens.eye < environment.unit;
  if (meets_ceiling || cover.rise * lens.vertical_focal >= lens.horizon * cover.d * wall.distortion)
    cover.rise = Cover::all_the_way;
  if (cover.steeper_than(column.cover)) column.cover = cover;
  return true;
}

void Sight::add(Column& column, const Level& level, std::uint64_t rank) const {
  if (const auto piece = piece_of(level, rank)) column.pieces.push_back(*piece);
}

std::optional<Piece> Sight::piece_of(const Level& level, std::uint64_t rank) const {
  const double drop = lens.eye - level.height, far = std::max(level.far, nearest), scale = lens.vertical_focal / far;
  const int far_row = row_at(drop, scale), near_row = row_at(drop, lens.vertical_focal / std::max(level.near, nearest));
  if (far_row == near_row) return {};

  Piece piece;
  piece.surface = surface_of(*level.texture, level.factors);
  piece.surface.drop = std::max(narrowed(std::abs(drop) * lens.vertical_focal), 1e-15F);
  piece.surface.origin_x = static_cast<float>(level.origin.x);
  piece.surface.origin_y = static_cast<float>(level.origin.y);
  piece.surface.density = narrowed(level.density);
  piece.surface.level_factors = level.factors;
  piece.near = level.near;
  piece.far = far;
  piece.scale = scale;
  piece.drop = drop;
  piece.rank = rank;
  piece.first_row = std::min(far_row, near_row);
  piece.end_row = std::max(far_row, near_row);
  return aimed(piece, level.ray);
}

void Sight::add_plane(Column& column, const Piece& whole, double height, std::vector<Column::Patch>& patches) const {
  if (patches.empty()) return column.pieces.push_back(aimed(whole, column.ray * per_unit_));
  Level level = plane(whole.surface.texture, height, column);
  std::sort(patches.begin(), patches.end(), [](Column::Patch a, Column::Patch b) { return a.near < b.near; });
  for (const Column::Patch& patch : patches) {
    level.far = patch.near;
    if (level.near < level.far) add(column, level, 0);
    level.near = std::max(level.near, patch.far);
  }
  level.far = infinity;
  add(column, level, 0);
}

void Sight::add_planes(Column& column) const {
  if (whole_floor_) add_plane(column, *whole_floor_, 0, column.floor_patches);
  if (whole_ceiling_) add_plane(column, *whole_ceiling_, environment.unit, column.ceiling_patches);
}

void Sight::add_sky(Column& column) const {
  const Sky& sky = environment.sky;
  const TextureData* texture = texture_at(sky.image, scene.time);
  if (texture == nullptr) return;
  const Texels& texels = texture->texels;
  const double along = fractional_part(fractional_part(heading(column.ray) / 360) * sky.repeats);
  const double rows =
      lens.vertical_focal * 2 * std::numbers::pi / (std::abs(sky.repeats) * texels.width) * texels.height;
  const double top = lens.horizon - sky.horizon * rows;

  const auto add_rows = [&](int first, int end, double first_v, double v_step) {
    if (first >= end) return;
    Piece& piece = column.pieces.emplace_back(Piece{.surface = surface_of(*texture, untinted),
                                                    .near = infinity,
                                                    .far = infinity,
                                                    .first_row = first,
                                                    .end_row = end});
    piece.surface.fogged = piece.surface.wraps_v = false;
    set_texels(piece, along, first_v, v_step);
  };
  const int first = row_from(top), end = std::max(first, row_from(top + rows));
  add_rows(0, first, 0, 0);
  add_rows(first, end, (first + row_centre - top) / rows, 1 / rows);
  add_rows(end, lens.picture.height, 1 - 0x1p-24, 0);
}

}  // namespace diorama

#include "query/grid_walk.hpp"
#include "raycast/casting.hpp"
#include "scene/picture.hpp"

namespace diorama {

void cast_wall(const Cast& cast, const Wall& wall) {
  const Sight& sight = cast.sight;
  const TextureData* texture = texture_at(wall.image, sight.scene.time);
  if (texture == nullptr || !cast.world().inverse()) return;
  const double unit = sight.environment.unit, repeats = length(wall.to - wall.from) / unit;
  const Vec2 origin = cast.world().origin() - sight.lens.position;
  const Vec2 from = origin + cast.world().turn(wall.from), to = origin + cast.world().turn(wall.to);

  for (Column& column : cast.columns) {
    const auto hit = cast.hidden_in(column) ? std::nullopt : hit_segment(from, to, {{}, column.ray});
    if (!hit) continue;
    sight.add_wall(column,
                   {.texture = texture,
                    .d = hit->d,
                    .top = wall.height.value_or(unit),
                    .image_top = unit,
                    .image_height = unit,
                    .along = fractional_part(hit->along * repeats),
                    .along_step = repeats * hit->d / (sight.lens.focal * cross(to - from, column.ray)),
                    .distortion = cast.distortion(column),
                    .factors = cast.factors(),
                    .wraps = true},
                   cast.rank());
  }
}

void cast_billboard(const Cast& cast, const Survey& survey) {
  const Sight& sight = cast.sight;
  const auto hidden = [&](const Column& column) { return cast.hidden_in(column); };
  if (std::all_of(cast.columns.begin(), cast.columns.end(), hidden) || !cast.world().inverse()) return;
  const Picture picture = picture_seen_from(sight.scene, cast.thing.slot, sight.lens.position);
  const Billboard board = billboard_of(picture, cast.world(), sight.scene.elevation(cast.thing.slot));
  const Vec2 place = sight.lens.relative(cast.world().origin());
  const double left = sight.lens.column(place.x + board.left, place.y),
               right = sight.lens.column(place.x + board.right, place.y);

  Upright upright{
      .texture = picture.texture,
      .d = place.y,
      .bottom = board.bottom,
      .top = board.top,
      .image_top = board.top,
      .image_height = board.top - board.bottom,
      .along_step = 1 / (right - left),
      .factors = lit(picture.factors, picture.full_bright ? 1 : survey.light_at(sight, cast.world().origin()))};
  double centre = cast.first_column + 0.5 + texel_epsilon;
  for (Column& column : cast.columns) {
    upright.along = (centre++ - left) * upright.along_step;
    if (upright.along >= 0 && upright.along < 1 && !hidden(column)) sight.add(column, upright, cast.rank());
  }
}

}  // namespace diorama

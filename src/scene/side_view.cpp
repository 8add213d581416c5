#include "scene/side_view.hpp"

#include "scene/drawables/drawable.hpp"

namespace diorama {
namespace {

/// Orders as the doubles do.
std::uint64_t sortable(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);  // Adding zero turns -0 into 0.
  constexpr std::uint64_t sign = 1ULL << 63;
  return (bits & sign) != 0 ? ~bits : bits | sign;
}

/// What a figure holds or wears sorts with it, so a picture's foot is that of the outermost picture it hangs from.
double foot_of(const SceneData& scene, Slot slot) {
  constexpr int most_steps = 64;  // Keeps a long chain of sprites from taking quadratic time.
  for (int step = 0; step < most_steps && slot != 0; ++step) {
    const Slot parent = scene.tree.parent(slot);
    if (!scene.style(parent).sort_by_foot || picture_of(scene, parent).texture == nullptr) break;
    slot = parent;
  }
  if (scene.get<Emitter>(slot) != nullptr) return scene.worlds[slot].ty;
  const Picture picture = picture_of(scene, slot);
  const Vec2 size = picture.size * picture.enlargement;
  const Rect box = picture.texture != nullptr ? rect_at(-picture.anchor * size, size)
                                              : drawable_bounds(scene, slot).local.value_or(Rect{});
  return scene.worlds[slot].bounds(box).bottom();
}

}  // namespace

SideView::SideView(const SideCamera& camera, Size picture)
    : camera_(camera), picture_(picture), to_picture_(Affine::from(to_vec(picture) / 2, -camera.angle)) {
  if (camera.snap) camera_.position += camera.snap_offset;
  constexpr double snapping_margin = 2;
  const Rect turned = Affine::from({}, camera.angle).bounds(rect_at({}, to_vec(picture)));
  reach_ = Vec2{turned.width / 2 + snapping_margin, turned.height / 2 + snapping_margin} / camera.zoom;
}

bool SideView::may_show(const Extent& extent) const {
  const auto least = [](Extent::Range range, double factor) {
    return std::min(range.low * factor, range.high * factor);
  };
  const auto is_endless = [](Extent::Range range) {
    return range.low <= -Extent::endless || range.high >= Extent::endless;
  };
  if (extent.depth >= Extent::endless || is_endless(extent.parallax_x) || is_endless(extent.parallax_y)) return true;
  const double divisor = extent.depth - least(extent.parallax_x, camera_.dolly);
  const auto overlaps = [&](Extent::Range place, Extent::Range parallax, double eye, double reach) {
    return is_endless(place) || !(place.high - least(parallax, eye) < -reach * divisor ||
                                  place.low + least(parallax, -eye) > reach * divisor);
  };
  return divisor > 0 && overlaps(extent.x, extent.parallax_x, camera_.position.x, reach_.x) &&
         overlaps(extent.y, extent.parallax_y, camera_.position.y, reach_.y);
}

std::optional<Vec2> SideView::ground_at(const Ground& ground, Vec2 origin, Vec2 pixel) const {
  const Vec2 q = offset_at(pixel), from_camera = origin - camera_.position;
  const double distance = camera_.zoom * from_camera.y / q.y;
  const double down = (ground.far - (camera_.dolly + distance)) / (ground.far - ground.near);
  constexpr double rounding = 0x1p-40;  // A row on the far edge belongs to the ground, as one on a sprite's top does.
  if (!(distance > 0 && down >= -rounding && down < 1 - rounding && has_depth(ground))) return {};
  return Vec2{q.x * distance / camera_.zoom - from_camera.x, down};
}

PaintOrder paint_order(const SceneData& scene, Slot slot, std::optional<double> foot) {
  const Style& style = scene.style(slot);
  const auto* ground = scene.get<Ground>(slot);
  if (style.sort_by_foot && !foot) foot = foot_of(scene, slot);
  return {style.screen ? 1U : 0U,
          sortable(ground != nullptr ? -ground->far : -style.depth),
          sortable(style.layer),
          sortable(style.order),
          sortable(foot.value_or(-infinity)),
          scene.tree.rank(slot)};
}

std::optional<Affine> view_transform(const SideCamera& camera, Size frame, const Plane& plane) {
  const Letterbox box{camera, frame};
  const Style style{.depth = plane.depth,
                    .parallax = plane.parallax.value_or(Vec2{1, 1}),
                    .has_parallax = plane.parallax.has_value()};
  const auto to_picture = SideView{camera, box.picture}.model_view({}, style);
  if (!to_picture) return {};
  return box.to_frame() * *to_picture;
}

std::optional<Vec2> project(const SideCamera& camera, Size frame, Vec2 point, const Plane& plane) {
  const auto view = view_transform(camera, frame, plane);
  if (!view) return {};
  return *view * point;
}

std::optional<Vec2> unproject(const SideCamera& camera, Size frame, Vec2 pixel, const Plane& plane) {
  const auto view = view_transform(camera, frame, plane);
  const auto back = view ? view->inverse() : std::nullopt;
  if (!back) return {};
  return *back * pixel;
}

std::optional<Rect> visible_rect(const SideCamera& camera, Size frame, const Plane& plane) {
  const Size picture = camera.resolution.value_or(frame);
  const auto view = view_transform(camera, picture, plane);
  const auto back = view ? view->inverse() : std::nullopt;
  if (!back) return {};
  return back->bounds(rect_at({}, to_vec(picture)));
}

}  // namespace diorama

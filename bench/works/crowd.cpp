#include "works/crowd.hpp"

#include "works/works.hpp"

namespace diorama::bench {
namespace {

std::vector<Texture> disc_images() {
  std::vector<Texture> images(8);
  for (std::size_t i = 0; i < images.size(); ++i) images[i] = soft_disc(Crowd::diameter, rgb(noise(i) | 0x404040));
  return images;
}

/// The first thousand sprites lie where the camera pans, and the rest all round that at the same density.
Race pan_over_sprites(const Setup& setup, int count) {
  constexpr int near_count = 1000;
  constexpr double travel = 400;
  const Vec2 near{setup.size.width + travel + 2 * Crowd::diameter, setup.size.height + 2.0 * Crowd::diameter};
  const Rect seen{-near.x / 2, -near.y / 2, near.x, near.y};
  const std::vector<Texture> images = disc_images();
  Scene scene;
  for (int draw = 0; static_cast<int>(scene.size()) < count; ++draw) {
    const bool is_near = scene.size() < near_count;
    const Vec2 spread = near * (is_near ? 1 : std::sqrt(1.0 * count / near_count));
    const Vec2 position = spread * Vec2{noise(draw, 1) * 0x1p-32 - 0.5, noise(draw, 2) * 0x1p-32 - 0.5};
    if (!is_near && seen.contains(position)) continue;
    scene.add({.position = position, .drawable = Sprite{images[draw % images.size()]}}).value();
  }
  return diorama_race(std::move(scene), setup, [](Scene&, int frame) {
    return SideCamera{.position = {pan(frame, travel) - travel / 2, 0}};
  });
}

}  // namespace

Race crowded_world(const Setup& setup) {
  Race race = pan_over_sprites(setup, 200'000);
  if (setup.rivals) race.rivals = {as_rival(pan_over_sprites(setup, 1000), "1,000 sprites", true)};
  return race;
}

Race discs(const Setup& setup) {
  const Crowd crowd{setup.size, disc_images()};
  Scene scene;
  std::vector<NodeId> nodes(Crowd::count);
  for (int i = 0; i < Crowd::count; ++i) {
    nodes[i] = scene.add({.drawable = Sprite{crowd.images[crowd.image_of(i)], {0, 0}}}).value();
  }
  Race race = diorama_race(std::move(scene), setup, [crowd, nodes](Scene& live, int frame) {
    for (int i = 0; i < Crowd::count; ++i) {
      const Point position = crowd.position(i, frame);
      live.set_position(nodes[i], {1.0 * position.x, 1.0 * position.y});
      live.set_order(nodes[i], Crowd::order(i, frame));
    }
    return SideCamera{.position = {crowd.frame.width / 2.0, crowd.frame.height / 2.0}};
  });
  if (setup.rivals) race.rivals = {sdl_crowd(crowd, true), sdl_crowd(crowd, false)};
  return race;
}

}  // namespace diorama::bench

#include "works/doom.hpp"

#include "support/files.hpp"
#include "works/works.hpp"

namespace diorama::bench {

Race freedoom(const Setup& setup, const std::string& map, std::optional<Vec2> place) {
  const DoomTurn turn{test::freedoom(map.starts_with("MAP") ? "freedoom2.wad" : "freedoom1.wad"), map, place};
  if (!std::filesystem::exists(turn.wad)) throw Unavailable{"freedoom is not installed"};

  Scene scene = load(turn.wad, {.level = map}).value();
  FirstPersonCamera start = scene.settings().first_person_camera;
  if (place) start = {.position = *place, .fov = start.fov, .eye = start.eye};
  // The port stretches its 320x200 over the whole frame.
  start.pixel_aspect = (setup.size.height / 200.0) / (setup.size.width / 320.0);
  const auto camera = [start](Scene&, int frame) {
    FirstPersonCamera turned = start;
    turned.angle -= frame * 360.0 / DoomTurn::views;
    return turned;
  };
  Race race = diorama_race(std::move(scene), setup, camera, Filter::nearest, /*seconds_a_frame=*/0);
  if (setup.rivals && setup.threads == 1) race.rivals = {dsda_doom(turn, setup.size)};
  race.likeness = Likeness::paletted;
  race.views = DoomTurn::views;
  return race;
}

}  // namespace diorama::bench

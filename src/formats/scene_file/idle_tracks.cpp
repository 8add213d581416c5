#include "formats/scene_file/idle_tracks.hpp"

#include <algorithm>

#include "formats/common/context.hpp"

namespace diorama::scene_file {
namespace {

template <class... Kinds>
bool holds_one_of(const Drawable& drawable) {
  return (std::holds_alternative<Kinds>(drawable) || ...);
}

bool drives(const Track& track, const Drawable& drawable) {
  const Grid* grid = std::get_if<Grid>(&drawable);
  const bool has_cell = grid != nullptr && grid->contains(track.cell);
  switch (track.channel) {
    case Channel::anchor_x:
    case Channel::anchor_y: return holds_one_of<Sprite, Text, Rectangle>(drawable);
    case Channel::width: return holds_one_of<Rectangle>(drawable);
    case Channel::height: return holds_one_of<Rectangle, Wall>(drawable) || has_cell;
    case Channel::ground_near:
    case Channel::ground_far: return holds_one_of<Ground>(drawable);
    case Channel::from_x:
    case Channel::from_y:
    case Channel::to_x:
    case Channel::to_y: return holds_one_of<Wall>(drawable);
    case Channel::open:
    case Channel::light: return has_cell;
    default: return track.channel <= Channel::tint_a;
  }
}

bool drives(const Track& track, View view) {
  switch (track.channel) {
    case Channel::zoom:
    case Channel::dolly: return view == View::side;
    case Channel::fov:
    case Channel::eye:
    case Channel::pitch: return view == View::first_person;
    default: return track.channel <= Channel::rotation;
  }
}

bool in_range(Channel channel, double value) {
  switch (channel) {
    case Channel::opacity:
    case Channel::open:
    case Channel::light: return value >= 0 && value <= 1;
    case Channel::tint_r:
    case Channel::tint_g:
    case Channel::tint_b:
    case Channel::tint_a: return value >= 0 && value <= 255;
    case Channel::depth:
    case Channel::zoom: return value > 0;
    case Channel::fov: return value > 0 && value < 180;
    case Channel::pitch: return value > -90 && value < 90;
    default: return true;
  }
}

template <class Driven>
void check_tracks(const Json& json, const Animation& animation, const Driven& driven, LoadContext& context) {
  if (animation.tracks.empty()) return;
  auto written = json["tracks"].items().begin();
  for (const Track& track : animation.tracks) {
    const Json channel = (*written)["channel"];
    ++written;
    if (!drives(track, driven)) {
      context.warn(channel.place(), "nothing here has " + quote(channel.text()) + ", so this track is ignored");
    } else if (!std::ranges::all_of(track.keys,
                                    [&](const Keyframe& key) { return in_range(track.channel, key.value); })) {
      context.warn(channel.place(),
                   "this track leaves the range of " + quote(channel.text()) + ", and is held within it");
    }
  }
}

}  // namespace

void warn_of_idle_tracks(const Json& json, const Node& node, LoadContext& context) {
  check_tracks(json, node.animation, node.drawable, context);
}

void warn_of_idle_tracks(const Json& json, const Settings& settings, LoadContext& context) {
  check_tracks(json, settings.camera_animation, settings.view, context);
}

}  // namespace diorama::scene_file

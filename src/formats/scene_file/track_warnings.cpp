#include "formats/scene_file/track_warnings.hpp"

#include <algorithm>

#include "formats/common/context.hpp"
#include "scene/animate.hpp"

namespace diorama::scene_file {
namespace {

template <class Driven>
void check_tracks(const Json& json, const Animation& animation, const Driven& driven, LoadContext& context) {
  if (animation.tracks.empty()) return;
  auto written = json["tracks"].items().begin();
  for (const Track& track : animation.tracks) {
    const Json channel = (*written)["channel"];
    ++written;
    const std::optional<Range> range = track_range(track, driven);
    if (!range) {
      const std::string what = track.area.empty() ? "nothing here" : "no area " + quote(track.area) + " here";
      context.warn(channel.place(), what + " has " + quote(channel.text()) + ", so this track is ignored");
    } else if (!std::ranges::all_of(track.keys, [&](const Keyframe& key) { return range->holds(key.value); })) {
      context.warn(channel.place(),
                   "this track leaves the range of " + quote(channel.text()) + ", and is held within it");
    }
  }
}

}  // namespace

void warn_about_tracks(const Json& json, const Node& node, LoadContext& context) {
  check_tracks(json, node.animation, node, context);
}

void warn_about_tracks(const Json& json, const Settings& settings, LoadContext& context) {
  check_tracks(json, settings.camera_animation, settings.view, context);
}

}  // namespace diorama::scene_file

#include "formats/scene_file/track_warnings.hpp"

#include <algorithm>

#include "formats/common/context.hpp"
#include "scene/animate.hpp"

namespace diorama::scene_file {
namespace {

void check_track(const Json& json, const Track& track, std::optional<Range> range, LoadContext& context) {
  const Json channel = json["channel"];
  if (!range) {
    const std::string what = track.area.empty() ? "nothing" : "no area " + quote(track.area);
    const std::string where = track.target.empty() ? " here" : " at " + quote(track.target);
    context.warn(channel.place(), what + where + " has " + quote(channel.text()) + ", so this track is ignored");
  } else if (!std::ranges::all_of(track.keys, [&](const Keyframe& key) { return range->holds(key.value); })) {
    context.warn(channel.place(),
                 "this track leaves the range of " + quote(channel.text()) + ", and is held within it");
  }
}

/// Calls `visit(json, value)` for each item of a list, and what it was read as.
template <class T, class Visit>
void for_each_item(const Json& list, const std::vector<T>& values, const Visit& visit) {
  auto value = values.begin();
  for (const Json& item : list.items()) {
    if (value != values.end()) visit(item, *value++);
  }
}

void check_name(const Json& playback, std::string_view name, const std::vector<NamedAnimation>& all,
                LoadContext& context) {
  std::vector<std::string_view> known;
  known.reserve(all.size());
  for (const NamedAnimation& named : all) known.push_back(named.name);
  if (name.empty() || std::ranges::count(known, name) > 0) return;
  context.warn(playback["name"].place(),
               quote(name) + R"( is not among the "animations" here)" + suggestion(name, known));
}

}  // namespace

void warn_about_tracks(const Json& node, const Scene& scene, NodeId id, LoadContext& context) {
  const SceneData& data = SceneData::of(scene);
  const auto check = [&](const Json& json, const Track& track) {
    const Slot target = target_of(data, id.slot, track.target);
    check_track(json, track, target != no_slot ? track_range(track, data, target) : std::nullopt, context);
  };
  const auto check_clip = [&](const Json& json, const NamedAnimation::Clip& clip) {
    const Slot target = target_of(data, id.slot, clip.target);
    if (target != no_slot && data.get<Sprite>(target) != nullptr) return;
    const std::string where = clip.target.empty() ? "here" : "at " + quote(clip.target);
    context.warn(json.place(), "there is no sprite " + where + ", so this clip is ignored");
  };

  const SceneData::ColdData& own = data.cold_data(id.slot);
  check_name(node["playback"], own.playback.name, own.animations, context);
  for_each_item(node["animation"]["tracks"], own.animation.tracks, check);
  for_each_item(node["animations"], own.animations, [&](const Json& json, const NamedAnimation& named) {
    for_each_item(json["tracks"], named.tracks, check);
    for_each_item(json["clips"], named.clips, check_clip);
  });
}

void warn_about_tracks(const Json& json, const Settings& settings, LoadContext& context) {
  for_each_item(json["tracks"], settings.camera_animation.tracks, [&](const Json& written, const Track& track) {
    check_track(written, track, track_range(track, settings.view), context);
  });
}

}  // namespace diorama::scene_file

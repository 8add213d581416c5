#include "formats/aseprite/tag.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::aseprite {
namespace {

[[noreturn]] void fail_unknown_tag(std::span<const Tag> tags, std::string_view name, const Place& from) {
  constexpr std::size_t most_listed = 12;
  std::string known = tags.empty() ? "none" : "";
  for (const Tag& tag : tags.first(std::min(tags.size(), most_listed))) {
    known += (known.empty() ? "" : ", ") + quote(tag.name);
  }
  if (tags.size() > most_listed) known += " and more";
  fail(from, fmt::format("there is no tag {}; the file has {}", quote(name), known));
}

}  // namespace

Tag choose_tag(std::span<const Tag> tags, std::string_view name, int frame_count, const Place& from,
               LoadContext& context) {
  if (name.empty()) return {.last = frame_count - 1, .place = from};
  const auto found = std::find_if(tags.begin(), tags.end(), [&](const Tag& each) { return each.name == name; });
  if (found == tags.end()) fail_unknown_tag(tags, name, from);
  Tag tag = *found;
  if (tag.first > tag.last) {
    context.warn(tag.place, fmt::format("the tag {} ends before it starts, so its ends are swapped", quote(name)));
    std::swap(tag.first, tag.last);
  }
  return tag;
}

std::vector<int> frames_within(const Tag& tag, int count) {
  std::vector<int> frames;
  for (int frame = tag.first; frame <= tag.last && frame < count; ++frame) frames.push_back(frame);
  return frames;
}

Art make_clip(const Tag& tag, std::span<const int> frames, const std::function<Frame(int index)>& frame_at,
              LoadContext& context) {
  if (std::ssize(frames) < tag.length()) {
    const std::string range = fmt::format("the tag {} runs from frame {} to {}", quote(tag.name), tag.first, tag.last);
    if (frames.empty()) fail(tag.place, range + ", and the file has none of those");
    context.warn(tag.place, fmt::format("{}, but the file has only {} of those", range, frames.size()));
  }
  if (std::uint64_t{frames.size()} * tag.passes > context.limits().nodes) {
    fail_limit(tag.place, "the number of frames that the tag plays", context.limits().nodes, "nodes");
  }
  std::vector<Frame> pass;
  for (const int index : frames) pass.push_back(frame_at(index));
  if (tag.direction == Direction::reverse || tag.direction == Direction::ping_pong_reverse) {
    std::reverse(pass.begin(), pass.end());
  }
  const bool bounces = tag.direction == Direction::ping_pong || tag.direction == Direction::ping_pong_reverse;
  if (tag.passes == 0) return Art::clip(std::move(pass), bounces ? Loop::ping_pong : Loop::repeat);

  std::vector<Frame> played = pass;
  for (int count = 1; count < tag.passes; ++count) {
    if (bounces) std::reverse(pass.begin(), pass.end());
    played.insert(played.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
  }
  return Art::clip(std::move(played), Loop::once);
}

}  // namespace diorama::aseprite

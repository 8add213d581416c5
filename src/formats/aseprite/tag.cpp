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

Tag choose_tag(std::span<const Tag> tags, std::string_view name, int frame_count, const Place& from) {
  if (name.empty()) return {.last = frame_count - 1, .place = from};
  const auto tag = std::find_if(tags.begin(), tags.end(), [&](const Tag& each) { return each.name == name; });
  if (tag == tags.end()) fail_unknown_tag(tags, name, from);
  if (tag->first > tag->last || tag->last >= frame_count) {
    fail(tag->place, fmt::format("the tag {} runs from frame {} to {}, but the frames are 0 to {}", quote(name),
                                 tag->first, tag->last, frame_count - 1));
  }
  return *tag;
}

Art make_clip(const Tag& tag, const std::function<Frame(int index)>& frame_at, const Limits& limits) {
  if (std::uint64_t(tag.last - tag.first + 1) * tag.passes > limits.nodes) {
    fail_limit(tag.place, "the number of frames that the tag plays", limits.nodes, "nodes");
  }
  std::vector<Frame> pass;
  for (int index = tag.first; index <= tag.last; ++index) pass.push_back(frame_at(index));
  if (tag.direction == Direction::reverse || tag.direction == Direction::ping_pong_reverse) {
    std::reverse(pass.begin(), pass.end());
  }
  const bool bounces = tag.direction == Direction::ping_pong || tag.direction == Direction::ping_pong_reverse;
  if (tag.passes == 0) return Art::clip(std::move(pass), bounces ? Loop::ping_pong : Loop::repeat);

  std::vector<Frame> frames = pass;
  for (int count = 1; count < tag.passes; ++count) {
    if (bounces) std::reverse(pass.begin(), pass.end());
    frames.insert(frames.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
  }
  return Art::clip(std::move(frames), Loop::once);
}

}  // namespace diorama::aseprite

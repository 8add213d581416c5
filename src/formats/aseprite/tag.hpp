#pragma once

#include <diorama/art.hpp>
#include <functional>
#include <span>

#include "formats/common/context.hpp"

namespace diorama::aseprite {

/// Numbered as in the file.
enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// A named stretch of frames.
struct Tag {
  std::string name{};
  int first = 0, last = 0;
  Direction direction = Direction::forward;
  int passes = 0;  ///< 0 is for ever. There and back are two.
  Place place{};

  [[nodiscard]] int length() const { return last - first + 1; }
};

/// The tag called `name`, or for no name one that holds all the frames. `from` is what asked for it.
Tag choose_tag(std::span<const Tag> tags, std::string_view name, int frame_count, const Place& from,
               LoadContext& context);

/// Those of a tag's frames that are among `count` frames from 0.
std::vector<int> frames_within(const Tag& tag, int count);

/// Plays a tag as Aseprite does, with the `frames` that the file has of it. Each is asked for once.
Art make_clip(const Tag& tag, std::span<const int> frames, const std::function<Frame(int index)>& frame_at,
              LoadContext& context);

}  // namespace diorama::aseprite

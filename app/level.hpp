#pragma once

#include "request.hpp"
#include "walk/walk.hpp"

namespace diorama::app {

/// A scene with the flags applied to it.
struct LoadedLevel {
  Scene scene{};
  LoadReport report{};
  Size size{};  ///< Of the frame.
  std::optional<double> loop_seconds{};
  std::optional<Walk> walk{};  ///< If the file is a recorded one.
};

/// Loads the request's file, or with none the demo. It fills `report` even if it fails.
Result<LoadedLevel> try_open_level(const Request& request, LoadReport& report);
/// The same, but throws `CommandError`.
LoadedLevel open_level(const Request& request);

/// A failed load in one line: its first error, the mistyped key behind it if there is one, and a count of the rest.
Problem summarised(Problem error, const LoadReport& report);

/// The value of `LoadOptions::level` that picks the level at `index`, even if another is named by that number.
std::string level_selector(const LoadReport& report, std::size_t index);

/// The frame's height for which the demo's cameras are set.
inline constexpr double demo_height = 720;

/// These throw `CommandError` for a frame past the limit.
void check_frame_size(const Request& request, Size size);
Image make_frame(const Request& request, Size size);

/// What to call pictures of this request: the file's name with no extension.
std::string base_name(const Request& request);

Vec2 position_of(const Camera& camera);

}  // namespace diorama::app

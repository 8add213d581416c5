#pragma once

#include <diorama/load.hpp>
#include <diorama/renderer.hpp>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace diorama::app {

/// The flags that override a file's camera.
struct CameraFlags {
  std::optional<Vec2> at{};
  std::optional<double> angle{};
  std::optional<Size> resolution{};
  std::optional<bool> fit{};

  std::optional<double> zoom{}, dolly{};
  std::optional<bool> snap{};

  std::optional<double> fov{}, vertical_fov{}, feet{}, eye{}, pitch{}, pixel_aspect{};
  std::optional<bool> fisheye{};
  std::optional<Marcher> marcher{};
};

/// All that a command line asks for.
struct Request {
  std::filesystem::path file{};  ///< Empty for the built-in demo.
  std::vector<std::filesystem::path>
      files{};  ///< All that were named, with that one first: levels to check, or layers.
  LoadOptions load{};
  std::vector<std::string> hidden{};
  std::optional<Color> background{};
  double time = 0;
  std::vector<double> depths{};
  bool loop = false;
  std::optional<double> seconds{};

  CameraFlags camera{};
  std::optional<Size> size{};
  std::optional<int> scale{};
  bool whole = false, plan = false;
  Filter filter = Filter::nearest;
  RendererOptions renderer{};

  std::filesystem::path output{};
  std::filesystem::path depth_buffer{}, id_buffer{};
  std::optional<int> frames{};
  std::optional<double> fps{};
  std::optional<Vec2> to{};
  bool json = false;
  bool fullscreen = false;
  std::filesystem::path record{};

  [[nodiscard]] double frames_a_second() const { return fps.value_or(30); }
};

inline constexpr int most_frames = 100'000'000;

/// For the commands that draw. The others open a scene file whatever it comes to.
inline constexpr std::uint64_t most_generated_bytes_to_draw = 96 << 20;

enum class Status { done = 0, failed = 1, wrong_usage = 2 };

/// A mistake in the command line. Any other exception is bad input or failed output.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace diorama::app

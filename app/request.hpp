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
  std::vector<std::filesystem::path> files_to_check{};
  LoadOptions load{};
  std::vector<std::string> hidden{};
  std::optional<Color> background{};
  double time = 0;

  CameraFlags camera{};
  std::optional<Size> size{};
  bool whole = false, plan = false;
  Filter filter = Filter::nearest;
  RendererOptions renderer{};

  std::filesystem::path output{};
  std::optional<int> frames{};
  double fps = 30;
  std::optional<Vec2> to{};
  bool json = false;
  bool fullscreen = false;
};

enum class Status { done = 0, failed = 1, wrong_usage = 2 };

/// A mistake in the command line. Any other exception is bad input or failed output.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace diorama::app

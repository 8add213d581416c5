#include "layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "output/console.hpp"
#include "output/files.hpp"

namespace diorama::app {
namespace {

namespace fs = std::filesystem;

struct Layer {
  fs::path file{};
  Texture picture{};
};

/// Sorts as people count: "layer 2" before "Layer 10".
std::string natural_key(const fs::path& file) {
  constexpr std::size_t widest_number = 20;
  const std::string name = lower_case(file.stem().string());
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    if (digits > 0) key.append(widest_number - std::min(digits, widest_number), '0');
    key.append(name, at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return key;
}

bool is_named_as_picture(const fs::path& file) {
  constexpr std::array extensions{".png", ".jpg",      ".jpeg", ".gif", ".bmp", ".webp", ".xpm",
                                  ".ase", ".aseprite", ".svg",  ".tga", ".tif", ".tiff"};
  return std::ranges::count(extensions, extension_of(file)) > 0;
}

/// As an earlier run may have left among its own layers.
bool is_looping_gif(const fs::path& file, const Limits& limits) {
  if (extension_of(file) != ".gif") return false;
  const Result<std::string> bytes = DiskFiles{}.read(file, limits.file_bytes);
  return bytes && bytes->find("\x21\xff\x0bNETSCAPE2.0") != std::string::npos;
}

/// Each is such that its layer passes a whole number of times while the nearest does, so that any widths make a loop.
/// They are spread by equal ratios, as nearly as that allows.
std::vector<double> usual_depths(const std::vector<Layer>& layers) {
  constexpr double least_ratio = 1.1;
  const auto count = static_cast<double>(layers.size());
  const double farthest = std::min(std::exp2(count - 1), std::max(8.0, count));
  std::vector<double> depths;
  double travel = 0;
  for (const Layer& layer : layers) {
    depths.push_back(std::pow(farthest, 1 - static_cast<double>(depths.size()) / std::max(count - 1, 1.0)));
    travel = std::max(travel, depths.back() * layer.picture.size().width);
  }
  std::vector<double> distances;
  for (const Layer& layer : layers) {
    const double width = layer.picture.size().width, behind = distances.empty() ? 0 : distances.back();
    const double wanted = travel / depths[distances.size()];
    distances.push_back(width * std::max(std::round(wanted / width), std::floor(behind * least_ratio / width) + 1));
  }
  for (std::size_t i = 0; i < depths.size(); ++i) depths[i] = distances.back() / distances[i];
  return depths;
}

/// As tall as the tallest, and as wide as the narrowest that is no mere strip, so that none shows twice.
Size size_of_art(const std::vector<Layer>& layers) {
  Size size;
  for (const Layer& layer : layers) {
    size = {std::max(size.width, layer.picture.size().width), std::max(size.height, layer.picture.size().height)};
  }
  for (const Layer& layer : layers) {
    if (layer.picture.size().width >= size.height) size.width = std::min(size.width, layer.picture.size().width);
  }
  return size;
}

Result<LoadedLevel> stack(const std::vector<Layer>& layers, const Request& request, LoadReport& report) {
  const std::vector<double> depths = request.depths.empty() ? usual_depths(layers) : request.depths;
  if (depths.size() != layers.size()) {
    throw UsageError{
        fmt::format("--depths gives {} for {}", counted(depths.size(), "depth"), counted(layers.size(), "picture"))};
  }
  const Size art = size_of_art(layers);
  LoadedLevel level{.size = request.size.value_or(art)};
  SideCamera& camera = level.scene.settings().side_camera;
  if (!request.size) camera.resolution = art;
  camera.zoom = 1.0 * request.camera.resolution.value_or(level.size).height / art.height;
  const Vec2 corner{-art.width / 2.0, art.height / 2.0};
  level.scene.settings().canvas = Canvas{{corner.x, -corner.y, 1.0 * art.width, 1.0 * art.height}};

  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Layer& layer = layers[i];
    const bool is_sky = i == 0 && layer.picture.opaque();  // If it is short, it hangs from the top.
    const Result<NodeId> added =
        level.scene.add({.name = layer.file.stem().string(),
                         .position = {corner.x, is_sky ? layer.picture.size().height - corner.y : corner.y},
                         .depth = depths[i],
                         .parallax = Vec2{1, 1} / depths[i],
                         .drawable = Sprite{.image = layer.picture, .anchor = {0, 1}, .repeat = Repeat::x}});
    if (!added) return Problem{{layer.file.string()}, added.error().message};
    report.notes.push_back(fmt::format("{} at depth {:.3g}", layer.file.filename().string(), depths[i]));
    if (depths[i] < std::ranges::max(depths) && layer.picture.opaque() && layer.picture.size().height == art.height) {
      report.warnings.push_back(
          {{layer.file.string()}, "this picture is opaque, and hides those behind it; name the farthest first"});
    }
  }
  report.levels = {base_name(request)};
  level.scene.update(0);
  return level;
}

/// It may have the pixels that the others have left.
Result<> add_layer(const fs::path& file, const Request& request, std::vector<Layer>& layers) {
  LoadOptions options = request.load;
  for (const Layer& layer : layers) {
    options.limits.total_pixels -= std::uint64_t{1} * layer.picture.size().width * layer.picture.size().height;
  }
  const Result<Texture> picture = load_texture(file, options);
  if (!picture) return picture.error();
  layers.push_back({file, *picture});
  return {};
}

}  // namespace

Result<LoadedLevel> load_layers(const std::vector<fs::path>& files, const Request& request, LoadReport& report) {
  report = {.format = std::string{layers_format}, .files = files};
  std::vector<Layer> layers;
  for (const fs::path& file : files) {
    const Result<> added = add_layer(file, request, layers);
    if (added) continue;
    if (added.error().code != Problem::Code::unknown_format || is_named_as_picture(file)) return added.error();
    const fs::path& other = &file == &files.front() ? files.back() : files.front();
    throw UsageError{fmt::format("{} is no picture, so it cannot be a layer with {}; name one level, or only pictures",
                                 file.string(), other.string())};
  }
  return stack(layers, request, report);
}

Result<LoadedLevel> load_folder_of_layers(const Request& request, LoadReport& report) {
  const DiskFiles disk;
  std::vector<std::string> names = disk.list(request.file);
  std::ranges::sort(names, {}, [](const std::string& name) { return std::pair{natural_key(name), name}; });

  report = {.format = std::string{layers_format}};
  std::vector<Layer> layers;
  for (const std::string& name : names) {
    const fs::path file = request.file / name;
    if (name.starts_with('.') || disk.kind(file) != FileSource::Kind::file) continue;
    if (is_looping_gif(file, request.load.limits)) {
      report.warnings.push_back({{file.string()}, "this is an animation, so it is left out"});
      continue;
    }
    const Result<> added = add_layer(file, request, layers);
    if (!added && !is_named_as_picture(file)) continue;
    report.files.push_back(file);
    if (added) continue;
    if (added.error().code != Problem::Code::unknown_format) return added.error();
    report.warnings.push_back({{file.string()}, added.error().message + "; it is left out"});
  }
  if (!layers.empty()) return stack(layers, request, report);
  return Problem{.place = {request.file.string()},
                 .message = "this is a folder, and holds no Wolfenstein 3D data or pictures; name a file in it",
                 .code = Problem::Code::unknown_format};
}

void print_order_of_layers(const Request& request, const LoadReport& report) {
  if (report.format != layers_format || DiskFiles{}.kind(request.file) != FileSource::Kind::folder) return;
  std::string text = "From far to near:\n";
  for (const std::string& note : report.notes) text += "  " + printable(note) + '\n';
  if (request.output == "-") return print_aside(text);
  print(text);
  flush_output();
}

}  // namespace diorama::app

#include <algorithm>
#include <tuple>

#include "output/files.hpp"
#include "visitors_files.hpp"

namespace diorama::playground {
namespace {

namespace fs = std::filesystem;

enum class Likelihood { project, level, json, image, other };

Likelihood likelihood_of(const fs::path& file) {
  const std::string extension = app::extension_of(file), stem = app::extension_of("a." + file.stem().string());
  const auto is_one_of = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::find(extensions, extension) != extensions.end();
  };
  if (is_one_of({".world", ".ldtk"})) return Likelihood::project;
  if (is_one_of({".tmx", ".tmj", ".wad", ".cub"}) || stem == ".gamemaps" || stem == ".maptemp")
    return Likelihood::level;
  if (extension == ".json") return Likelihood::json;
  const bool image = is_one_of({".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".xpm", ".ase", ".aseprite"});
  return image ? Likelihood::image : Likelihood::other;
}

/// As are the files that macOS adds to a zip, and those of version control.
bool is_hidden(const fs::path& path) {
  return std::any_of(path.begin(), path.end(), [](const fs::path& part) { return part.string().starts_with('.'); });
}

}  // namespace

std::vector<std::string> likely_levels(const fs::path& folder) {
  std::vector<std::tuple<Likelihood, std::ptrdiff_t, std::string>> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
    const fs::path name = entry.path().lexically_relative(folder);
    if (!entry.is_regular_file() || is_hidden(name)) continue;
    files.emplace_back(likelihood_of(name), std::distance(name.begin(), name.end()), name.string());
  }
  std::ranges::sort(files);

  std::vector<std::string> names;
  for (const auto& [likelihood, folders_deep, name] : files) {
    if (likelihood > std::max(std::get<Likelihood>(files.front()), Likelihood::json)) break;
    names.push_back(name);
  }
  return names;
}

}  // namespace diorama::playground

#pragma once

#include <array>
#include <set>

#include "formats/common/context.hpp"
#include "formats/common/file_finder.hpp"
#include "formats/common/placements.hpp"

namespace diorama {

struct LoadContext::State {
  State(const LoadOptions& options, LoadContext& context)
      : files(options.files != nullptr ? *options.files : disk), finder(files, options.root), placements(context) {}

  DiskFiles disk;
  const FileSource& files;
  FileFinder finder;
  Placements placements;
  std::set<std::filesystem::path> watched;

  std::set<std::string> said;
  std::map<std::string, std::size_t> times_said;

  std::uint64_t nodes = 0, cells = 0, pixels = 0, written_out_bytes = 0, generated_bytes = 0;
  std::function<void()> before_many_pixels;
  bool only_measures_images = false;
  /// One for each `Scope`: the file that it entered, if it did.
  std::vector<std::filesystem::path> scopes;
  Place input;
  bool placing = false, level_chosen = false;

  /// One of the two, once it has been tried.
  struct Decoded {
    Texture texture{};
    std::optional<Failure> failure{};
  };
  // By file and colour key.
  std::map<std::pair<std::filesystem::path, std::string>, Decoded> textures;
  std::map<std::pair<std::filesystem::path, std::string>, Decoded*> textures_by_name;
  std::map<std::pair<const Image*, std::array<int, 4>>, Texture> crops;
  std::map<std::pair<int, int>, Texture> placeholders;
  std::map<std::filesystem::path, Typeface> typefaces;
};

}  // namespace diorama

#include "formats/doom/iwad.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "platform/files.hpp"

namespace diorama::doom {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> folders_to_search(const File& pwad) {
  std::vector<fs::path> folders{pwad.path.has_parent_path() ? pwad.path.parent_path() : "."};
  for (const char* variable : {"DOOMWADDIR", "DOOMWADPATH"}) {
    for (fs::path& folder : platform::paths_in_variable(variable)) folders.push_back(std::move(folder));
  }
  folders.emplace_back("/usr/share/games/doom");
  return folders;
}

/// The WADs in a folder, with the games that maps are usually made for ahead of any other.
std::vector<std::string> candidates_in(const fs::path& folder, bool episodic, LoadContext& context) {
  const std::array<std::string_view, 2> usual = episodic
                                                    ? std::array<std::string_view, 2>{"doom.wad", "freedoom1.wad"}
                                                    : std::array<std::string_view, 2>{"doom2.wad", "freedoom2.wad"};
  std::vector<std::string> names = context.list(folder);
  std::erase_if(names, [](const std::string& name) { return !lower_case(name).ends_with(".wad"); });
  const auto rank = [&](const std::string& name) { return std::ranges::find(usual, lower_case(name)); };
  std::ranges::stable_sort(names, {}, rank);
  return names;
}

bool has_first_map(const File& iwad, bool episodic, LoadContext& context) {
  // Nobody asked for this file, so its faults are not the user's concern.
  const std::optional<Wad> wad = unless_broken([&] { return read_wad(iwad, context); });
  const std::string_view first = episodic ? "E1M1" : "MAP01";
  return wad && std::ranges::any_of(*wad, [&](const Lump& lump) { return lump.name == first; });
}

}  // namespace

std::optional<int> episode_of(std::string_view map_name) {
  if (map_name.size() < 4 || map_name[0] != 'E' || map_name[2] != 'M') return std::nullopt;
  const std::optional<std::int64_t> episode = parse_integer(map_name.substr(1, 1));
  return episode && parse_integer(map_name.substr(3)) ? std::optional{static_cast<int>(*episode)} : std::nullopt;
}

std::optional<File> find_iwad(const File& pwad, std::string_view map_name, LoadContext& context) {
  const bool episodic = episode_of(map_name).has_value();
  for (const fs::path& folder : folders_to_search(pwad)) {
    if (!context.is_folder(folder)) continue;
    for (const std::string& name : candidates_in(folder, episodic, context)) {
      if (!context.has_signature(folder / name, "IWAD")) continue;
      File iwad = context.read(folder / name, pwad.place());
      if (has_first_map(iwad, episodic, context)) return iwad;
    }
  }
  return std::nullopt;
}

}  // namespace diorama::doom

#include "formats/wolfenstein/data_set.hpp"

#include <fmt/core.h>

#include <array>

#include "formats/common/byte_reader.hpp"
#include "formats/common/text.hpp"
#include "formats/wolfenstein/format.hpp"

namespace diorama {
namespace wolfenstein {
namespace {

namespace fs = std::filesystem;

enum class DataFile { maphead, gamemaps, vswap };

std::optional<DataFile> data_file_by_name(const fs::path& file) {
  const std::string stem = lower_case(file.stem().string());
  if (stem == "maphead") return DataFile::maphead;
  if (stem == "gamemaps" || stem == "maptemp") return DataFile::gamemaps;
  if (stem == "vswap") return DataFile::vswap;
  return {};
}

/// VSWAP has no signature, but its counts rise, and its first page is a whole wall that follows its tables.
bool looks_like_vswap(const File& file) {
  if (file.bytes.size() < 10) return false;
  ByteReader reader{file};
  const std::size_t pages = reader.u16(), first_sprite = reader.u16(), first_sound = reader.u16();
  const std::size_t first_page = reader.u32();
  if (first_sprite == 0 || first_sprite > first_sound || first_sound > pages) return false;
  if (first_page < 6 + 6 * pages || first_page > file.bytes.size()) return false;
  reader.seek(6 + 4 * pages);
  return reader.u16() == 4096;
}

std::optional<DataFile> data_file_of(const File& file) {
  if (file.bytes.starts_with("TED5v1.0")) return DataFile::gamemaps;
  if (file.bytes.starts_with("\xcd\xab")) return DataFile::maphead;
  if (looks_like_vswap(file)) return DataFile::vswap;
  // Editors leave the signatures out, so the name counts too, but not on a JSON or XML file.
  const std::optional<DataFile> named = data_file_by_name(file.path);
  if (!named) return {};
  const std::string text = decode_text(file.bytes.substr(0, 256));
  const bool markup = text.find('\0') == std::string::npos && text.find_first_of("{<") != std::string::npos;
  return markup ? std::nullopt : named;
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

/// These games share the containers, but not the palette or the codes.
void refuse_other_games(const fs::path& file) {
  constexpr auto games = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".bs1", "Blake Stone"},
      {".bs6", "Blake Stone"},
      {".vsi", "Blake Stone"},
      {".co7", "Corridor 7"},
      {".bc", "Operation Body Count"},
      {".n3d", "Super 3D Noah's Ark"},
  });
  for (const auto& [extension, game] : games) {
    if (extension_of(file) != extension) continue;
    fail({.file = file.string()},
         fmt::format("this is {} data; only Wolfenstein 3D and Spear of Destiny are supported", game));
  }
}

bool is_spear(const fs::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".sod" || extension == ".sdm" || extension == ".sd1" || extension == ".sd2" ||
         extension == ".sd3";
}

/// The one with the same extension, or else the only one in the folder.
fs::path find_data_file(DataFile kind, const File& given, LoadContext& context) {
  const fs::path folder = given.path.parent_path();
  std::vector<fs::path> others;
  for (const std::string& name : context.list(folder)) {
    if (data_file_by_name(name) != kind) continue;
    if (extension_of(name) == extension_of(given.path)) return folder / name;
    others.push_back(folder / name);
  }

  constexpr std::array stems{"MAPHEAD", "GAMEMAPS", "VSWAP"};
  const std::string wanted = stems[static_cast<std::size_t>(kind)] + given.path.extension().string();
  if (others.size() != 1) {
    fail(given.place(),
         fmt::format("{} is not beside this file; Wolfenstein 3D data is three files with one "
                     "extension: MAPHEAD, GAMEMAPS (or MAPTEMP) and VSWAP",
                     quote(wanted)),
         Problem::Code::unreadable);
  }
  context.warn(given.place(), fmt::format("{} is not beside this file, so {} stands in for it", quote(wanted),
                                          quote(others[0].filename().string())));
  return others[0];
}

}  // namespace

DataSet read_data_set(const File& given, LoadContext& context) {
  refuse_other_games(given.path);
  const std::optional<DataFile> given_kind = data_file_of(given);
  DataSet data;
  const auto read = [&](DataFile kind) {
    File file = kind == given_kind ? given : context.read(find_data_file(kind, given, context), given.place());
    refuse_other_games(file.path);
    if (is_spear(file.path)) data.game = Game::spear;
    if (extension_of(file.path) == ".wl1") data.shareware = true;
    return file;
  };
  data.maphead = read(DataFile::maphead);
  data.gamemaps = read(DataFile::gamemaps);
  data.vswap = read(DataFile::vswap);
  return data;
}

bool is_maptemp(const File& maps) { return equal_ignoring_case(maps.path.stem().string(), "maptemp"); }

}  // namespace wolfenstein

bool is_wolfenstein(const File& file) { return wolfenstein::data_file_of(file).has_value(); }

bool names_wolfenstein_maps(const std::filesystem::path& name) {
  return wolfenstein::data_file_by_name(name) == wolfenstein::DataFile::gamemaps;
}

}  // namespace diorama

/// @file
/// Reads levels, images, clips and fonts.

#pragma once

#include <diorama/file_source.hpp>
#include <diorama/limits.hpp>
#include <diorama/scene.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// The difficulty of a Wolfenstein 3D or DOOM level, which decides the enemies and items in it.
enum class Skill {
  easy,    ///< What the level holds on the game's easy settings.
  medium,  ///< What it holds on the middle setting.
  hard,    ///< What it holds on the hardest settings.
};

/// What to load from a file, and what the load may read and use.
struct LoadOptions {
  std::string level{};  ///< A level's name, or its index from 0. The first unless set.
  /// The camera to open with, in place of the file's. `first_person` raises a Tiled or LDtk map into walls.
  std::optional<View> view{};
  /// For a map that is raised into walls: layer names and their roles, such as "walls", in place of the guesses.
  std::map<std::string, std::string> roles{};
  Skill skill = Skill::hard;          ///< Which of a Wolfenstein 3D or DOOM level's things appear.
  bool placeholders = false;          ///< Makes a missing image a warning, and draws it as a chequerboard.
  std::filesystem::path root{};       ///< If set, nothing outside this folder is read.
  const FileSource* files = nullptr;  ///< Where to read from; the disk unless set. It must outlast the call.
  Limits limits{};                    ///< How much the load may ask for.
  /// Also reports the problems of the file's other levels, where that saves parsing it once for each.
  bool check_other_levels = false;
  /// The WADs that a DOOM PWAD lies over, the lowest first. With no IWAD among them, one is looked for.
  std::vector<std::filesystem::path> bases{};
};

/// What a load found, whether it worked or not.
struct LoadReport {
  std::string format{};                        ///< The name of the file's format, for people to read.
  std::vector<std::string> levels{};           ///< The names of the levels in the file, if its format has several.
  std::size_t level = 0;                       ///< The index in `levels` of the one that was loaded.
  std::vector<Problem> errors{};               ///< Why it failed, up to 1000 of them; empty if it worked.
  std::vector<Problem> warnings{};             ///< What was wrong or unsupported but did not stop it, up to 1000.
  std::vector<std::string> notes{};            ///< Choices that the loader made, such as each layer's role.
  std::vector<std::filesystem::path> files{};  ///< All that it read or missed: watch these to reload.
  bool other_levels_checked = false;           ///< True if `LoadOptions::check_other_levels` was asked for and done.
};

/// Reads a level of any supported format, recognised by its content, and returns it updated to time 0. A failure gives
/// the first error; `report`, if given, gets all of them and the warnings.
Result<Scene> load(const std::filesystem::path& file, const LoadOptions& options = {}, LoadReport* report = nullptr);

/// Reads a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image.
Result<Texture> load_texture(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads the frames of an Aseprite file, or of its JSON export, as a clip: those of `tag`, or all of them.
Result<Art> load_clip(const std::filesystem::path& file, std::string_view tag = {}, const LoadOptions& options = {});

/// Reads a TrueType, OpenType or BMFont file, recognised by its content. `size` becomes the font's, which a copy of it
/// may change without reading the file again.
Result<Font> load_font(const std::filesystem::path& file, std::optional<double> size = {},
                       const LoadOptions& options = {});

}  // namespace diorama

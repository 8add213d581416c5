#include "output/scene_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "command_error.hpp"
#include "request.hpp"

namespace diorama::app {

void require_scene_file_name(const std::filesystem::path& output, std::string_view writer) {
  constexpr std::array others{".tmx", ".tmj", ".tsx", ".world", ".ldtk", ".cub",
                              ".wad", ".png", ".gif", ".mp4",   ".webm"};
  if (output != "-" && std::ranges::count(others, extension_of(output)) == 0) return;
  throw UsageError{fmt::format(R"({} writes a scene file; name it NAME.json, not "{}")", writer, output.string())};
}

SaveOptions save_options_for(const std::filesystem::path& output) {
  return {.image_folder = output.stem().string() + "-images"};
}

void write_scene_file(const Scene& scene, const std::filesystem::path& output) {
  // A scene names its images from its own folder, and a link's temporary file is in its target's.
  if (std::error_code ignored; std::filesystem::is_symlink(output, ignored)) {
    const platform::DeferredInterrupts interrupts;
    require(save_scene(scene, output, save_options_for(output)));
    return;
  }
  OutputFile file{output};  // Pending for as long as the scene is being written out, so that an interrupt cancels it.
  if (const Result<> saved = save_scene(scene, file.path(), save_options_for(output)); !saved) {
    const Problem& error = saved.error();
    throw error.place.file == file.path() ? CommandError{output, error.message} : CommandError{error};
  }
  file.commit();
}

}  // namespace diorama::app

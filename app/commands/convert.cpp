#include <fmt/core.h>

#include <diorama/save.hpp>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/files.hpp"

namespace diorama::app {
namespace {

/// A name that promises another format is a misunderstanding, and may be that of a map worth keeping.
void refuse_other_formats(const std::filesystem::path& output) {
  const std::string extension = extension_of(output);
  for (const char* other :
       {".tmx", ".tmj", ".tsx", ".world", ".ldtk", ".cub", ".wad", ".png", ".gif", ".mp4", ".webm"}) {
    if (extension != other) continue;
    throw UsageError{fmt::format(R"(convert writes a scene file; name it NAME.json, not "{}")", output.string())};
  }
}

void write_scene_file(const Scene& scene, const std::filesystem::path& output) {
  // A scene names its images from its own folder, and a link's temporary file is in its target's.
  if (std::error_code ignored; std::filesystem::is_symlink(output, ignored)) {
    const platform::DeferredInterrupts interrupts;
    require(save_scene(scene, output));
    return;
  }
  OutputFile file{output};  // Pending for as long as the scene is being written out, so that an interrupt cancels it.
  if (const Result<> saved = save_scene(scene, file.path()); !saved) {
    const Problem& error = saved.error();
    throw error.place.file == file.path() ? CommandError{output, error.message} : CommandError{error};
  }
  file.commit();
}

}  // namespace

Status convert(const Request& request) {
  if (request.output == "-") throw UsageError{"convert needs a file, because it may write images beside it"};
  const LoadedLevel level = open_level(request);
  InputFiles{level.report.files}.protect_from(request.output);
  refuse_other_formats(request.output);
  write_scene_file(level.scene, request.output);
  print_warnings(level.report.warnings);
  return Status::done;
}

}  // namespace diorama::app

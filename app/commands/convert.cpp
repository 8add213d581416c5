#include "commands/commands.hpp"
#include "layers.hpp"
#include "output/console.hpp"
#include "output/scene_file.hpp"

namespace diorama::app {

Status convert(const Request& request) {
  if (request.output == "-") throw UsageError{"convert needs a file, because it may write images beside it"};
  const LoadedLevel level = open_level(request);
  InputFiles{level.report.files}.protect_from(request.output);
  require_scene_file_name(request.output, "convert");
  print_order_of_layers(request, level.report);
  write_scene_file(level.scene, request.output);
  print_warnings(level.report.warnings);
  return Status::done;
}

}  // namespace diorama::app

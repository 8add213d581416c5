#include <diorama/save.hpp>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/files.hpp"

namespace diorama::app {

Status convert(const Request& request) {
  if (request.output == "-") throw UsageError{"convert needs a file, because it may write images beside it"};
  const Level level = open_level(request);
  Inputs{level.report.files}.protect_from(request.output);
  print_warnings(level.report.warnings);
  require(save_scene(level.scene, request.output), request.output);
  return Status::done;
}

}  // namespace diorama::app

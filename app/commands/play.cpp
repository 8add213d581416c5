#include <unistd.h>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/frame_writer.hpp"

namespace diorama::app {
namespace {

std::filesystem::path write_demo_picture(const Request& request, const std::filesystem::path& folder) {
  Level level = open_level(request);
  Image frame = make_frame(request, level.size);
  Camera camera = level.scene.camera();
  if (auto* side = std::get_if<SideCamera>(&camera)) side->zoom *= frame.height() / demo_height;
  require(Renderer{request.renderer}.draw(level.scene, camera, frame));

  std::filesystem::path file = folder / ("diorama-" + level.report.levels[level.report.level] + ".png");
  picture_writer(file)->write(frame);
  return file;
}

}  // namespace

Status play(const Request& request) {
  const Result<> played = play_in_window(request);
  if (!played) throw Failure{request.file, played.error().message + "; diorama render writes pictures without one"};
  return Status::done;
}

Status show_demo(const Request& request) {
  const Result<> played = play_in_window(request);
  if (played) return Status::done;

  const auto folder = access(".", W_OK) == 0 ? std::filesystem::current_path() : std::filesystem::temp_directory_path();
  print_line("Diorama " + played.error().message + ". Here is the demo as pictures:");
  Request picture = request;
  for (const char* level : {"0", "1"}) {
    picture.load.level = level;
    print_line("  " + write_demo_picture(picture, folder).string());
  }
  return Status::done;
}

}  // namespace diorama::app

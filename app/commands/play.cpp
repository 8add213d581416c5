#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/frame_writer.hpp"

namespace diorama::app {
namespace {

std::filesystem::path write_demo_picture(const Request& request, const std::filesystem::path& folder) {
  LoadedLevel level = open_level(request);
  Image frame = make_frame(request, level.size);
  Camera camera = level.scene.camera();
  if (auto* side = std::get_if<SideCamera>(&camera)) side->zoom *= frame.height() / demo_height;
  require(Renderer{request.renderer}.draw(level.scene, camera, frame, {.filter = request.filter}));

  std::filesystem::path file = folder / ("diorama-" + level.report.levels[level.report.level] + ".png");
  picture_writer(file)->write(frame);
  return file;
}

}  // namespace

Status play(const Request& request) {
  const Result<> played = play_in_window(request);
  if (!played)
    throw CommandError{request.file, played.error().message + "; diorama render writes pictures without one"};
  return Status::done;
}

Status show_demo(const Request& request) {
  Request demo = request;
  demo.filter = Filter::linear;  // Its art is smooth, and seldom seen at 1:1.
  const Result<> played = play_in_window(demo);
  if (played) return Status::done;

  const bool writable = static_cast<bool>(PendingFile::open("diorama-demo.png"));
  const auto folder = writable ? std::filesystem::current_path() : std::filesystem::temp_directory_path();
  print_line("Diorama " + played.error().message + ". Here is the demo as pictures:");
  for (const char* level : {"0", "1"}) {
    demo.load.level = level;
    print_line("  " + write_demo_picture(demo, folder).string());
  }
  return Status::done;
}

}  // namespace diorama::app

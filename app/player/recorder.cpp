#include "player/recorder.hpp"

#include <algorithm>

#include "output/console.hpp"
#include "output/scene_file.hpp"

namespace diorama::app {
namespace {

bool stands_idle(const Walk& walk) {
  const auto acts = [&](const Step& step) { return step.uses || step.pose.camera() != walk.start.camera(); };
  return std::ranges::none_of(walk.steps, acts);
}

}  // namespace

Recorder::Recorder(std::filesystem::path file, const OpenFile& played) : file_(std::move(file)) {
  InputFiles{played.report().files}.protect_from(file_);
  require_scene_file_name(file_, "--record");
  require(PendingFile::open(file_));
}

void Recorder::follow(const OpenFile& played, Size frame) {
  const Viewer& viewer = played.viewer();
  Step step = viewer.last_step();
  if (std::exchange(loads_, played.loads()) == played.loads()) {
    if (!step.pose.side.resolution) step.pose.side.zoom *= 1.0 * walk_.frame.height / frame.height;
    walk_.steps.push_back(step);
    return;
  }
  if (!stands_idle(walk_)) save();
  inputs_ = played.report().files;
  scene_ = viewer.scene();
  walk_ = {.frame = frame, .time = scene_.time(), .start = step.pose};
  // What was used in this very step has yet to move.
  if (step.uses) walk_.steps.push_back({.uses = true, .pose = step.pose});
}

void Recorder::finish() {
  if (loads_ > 0 && (saves_ == 0 || !stands_idle(walk_))) save();
}

void Recorder::save() {
  const std::filesystem::path file =
      saves_++ == 0 ? file_ : unused_name((file_.parent_path() / file_.stem()).string(), file_.extension().string());
  InputFiles{inputs_}.protect_from(file);
  add_walk(scene_, walk_);
  require(save_scene(scene_, file, save_options_for(file)));
  print_line("Wrote " + file.string());
  flush_output();
}

}  // namespace diorama::app

// Many small frames in one call, as a program that learns from them asks.

#include <cstdlib>

#include "guest.hpp"
#include "guests/batch.hpp"
#include "tables.hpp"
#include "works/props.hpp"

namespace diorama::bench {
namespace {

constexpr int side = 84, count = 256;
constexpr Size all_frames{side, side* count};

std::string built_by_script(const char* variable) {
  if (const char* path = std::getenv(variable)) return path;
  throw Unavailable{"`scripts/bench python` builds and runs it"};
}

Contender batch_guest(const std::string& name, std::vector<std::string> command, const Setup& setup) {
  command.insert(command.end(), {folder_from("DIORAMA_WOLF").string(), std::to_string(side), std::to_string(count),
                                 std::to_string(setup.threads), setup.simd});
  Contender contender = guest(name, std::move(command), all_frames);
  contender.threads = setup.threads;
  return contender;
}

Contender from_python(const Setup& setup) {
  return batch_guest("Python", {built_by_script("DIORAMA_INTERPRETER"), DIORAMA_BATCH_SCRIPT}, setup);
}

Contender from_cpp(const Setup& setup) {
  const auto scene = std::make_shared<Scene>(load(folder_from("DIORAMA_WOLF")).value());
  const auto renderer = std::make_shared<Renderer>(setup.renderer());
  const auto frames = std::make_shared<Image>(all_frames);
  const auto step = [=, cameras = batch_cameras(*scene, count)](int /*frame*/) {
    renderer->draw_many(*scene, cameras, *frames).value();
  };
  return {.name = "C++", .step = step, .picture = [frames] { return *frames; }, .threads = setup.threads};
}

Race against_cpp(const Setup& setup) {
  Race race{.diorama = from_python(setup), .likeness = Likeness::exact, .views = 1};
  if (setup.rivals) race.rivals = {from_cpp(setup)};
  return race;
}

Race against_first_release(const Setup& setup) {
  Race race{.diorama = from_python(setup), .views = 1};
  if (setup.rivals) race.rivals = {batch_guest("1d785d7", {built_by_script("DIORAMA_FIRST_RELEASE")}, setup)};
  return race;
}

Race in_cpp(const Setup& setup) { return {.diorama = from_cpp(setup), .views = 1}; }

}  // namespace

Table batch_table() {
  const Timed beside_cpp{.work = against_cpp, .goal = as_long(1.1), .gain = 1.8};
  return {"python",
          "Batches of 256 frames of 84x84 in Wolfenstein 3D's first level, as the least time",
          {{"python-cpp", "from Python, against C++", {all_frames, 1}, beside_cpp},
           {"python-cpp", "from Python, against C++", {all_frames, 2}, beside_cpp},
           {"python-release",
            "from Python, against the first release",
            {all_frames},
            Timed{against_first_release, as_fast(1.5)}},
           {"batch", "from C++", {all_frames}, Timed{in_cpp}}}};
}

}  // namespace diorama::bench

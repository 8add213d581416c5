#include <cstdlib>
#include <stdexcept>

#include "process.hpp"
#include "support/files.hpp"
#include "support/manifest.hpp"
#include "support/pictures.hpp"
#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

using Arguments = std::vector<std::string>;

Contender run_all(std::string name, std::vector<Arguments> commands) {
  return {std::move(name), [commands = std::move(commands)](int) {
            for (const Arguments& command : commands) {
              if (!run_program(command)) throw std::runtime_error{command[0] + " failed on " + command[2]};
            }
          }};
}

}  // namespace

Race whole_command(const Setup& setup) {
  folder_from("DIORAMA_CORPUS");
  setenv("QT_QPA_PLATFORM", "offscreen", 1);
  if (setup.rivals && !run_program({"tmxrasterizer", "--version"})) throw Unavailable{"tmxrasterizer is not installed"};

  const auto folder = std::make_shared<test::Folder>();
  const auto output = [folder](const std::string& who, std::size_t map) {
    return (*folder / (who + std::to_string(map) + ".png")).string();
  };
  std::vector<Arguments> ours, theirs;
  for (const test::ManifestRow& row : test::manifest("tiled")) {
    if (row.reference.empty()) continue;
    ours.push_back({DIORAMA_COMMAND, "render", row.file, "--whole", "--threads", std::to_string(setup.threads),
                    "--simd", setup.simd, "-o", output("ours", ours.size())});
    theirs.push_back({"tmxrasterizer", "--no-smoothing", row.file, output("theirs", theirs.size())});
    for (const std::string& layer : row.hidden) {
      ours.back().insert(ours.back().end(), {"--hide", layer});
      theirs.back().insert(theirs.back().end(), {"--hide-layer", layer});
    }
  }
  Race race{.diorama = run_all("Diorama", ours)};
  if (setup.rivals) race.rivals = {run_all("tmxrasterizer", theirs)};
  race.same_result = [output, count = ours.size()] {
    for (std::size_t map = 0; map < count; ++map) {
      if (!test::agrees(load_texture(output("ours", map))->sheet_image(),
                        load_texture(output("theirs", map))->sheet_image(), test::resampled)) {
        return false;
      }
    }
    return true;
  };
  return race;
}

}  // namespace diorama::bench

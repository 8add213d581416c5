#pragma once

#include "support/files.hpp"
#include "support/loading.hpp"

namespace diorama::test {

inline std::string scene_showing(const std::string& image) {
  return R"({"diorama": 1, "nodes": [{"sprite": {"image": ")" + image + R"("}}]})";
}

class Paths : public testing::Test {
 protected:
  Paths() { folder_.write("game/art/Héros du jeu.xpm", read_file(samples() / "sheet.xpm")); }

  std::string problems_with(const std::string& image, const LoadOptions& options = {}) {
    return problems(folder_.write("game/maps/level.json", scene_showing(image)), options);
  }

  Folder folder_;
};

}  // namespace diorama::test

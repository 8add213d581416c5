#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "support/pictures.hpp"
#include "support/process.hpp"

namespace diorama::test {

using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

/// Runs the real program in a folder that holds scene.json and its image, art.png.
class Command : public testing::Test {
 protected:
  Command() {
    save_png(ramp({32, 32}, 200).sheet_image(), folder / "art.png").value();
    write_scene(R"("nodes": [{"name": "near", "sprite": {"image": "art.png"}},
                             {"name": "far", "depth": 2, "position": [60, 0], "sprite": {"image": "art.png"}}])");
  }

  void write_scene(const std::string& members, const char* name = "scene.json") const {
    folder.write(name, R"({"diorama": 1, )" + members + "}");
  }

  [[nodiscard]] Launch launch(Words arguments, Launch how = {}) const {
    arguments.insert(arguments.begin(), DIORAMA_COMMAND_FILE);
    how.arguments = std::move(arguments);
    how.folder = folder.path();
    return how;
  }
  [[nodiscard]] Outcome run(Words arguments, Launch how = {}) const {
    return Process{launch(std::move(arguments), std::move(how))}.wait();
  }
  void succeed(Words arguments) const {
    const Outcome outcome = run(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
  }

  /// How to launch with a stand-in for ffmpeg. encoder/main.cpp has the roles.
  static Launch with_encoder(const std::string& role) {
    return {.environment = {"PATH=" + native(std::filesystem::absolute(DIORAMA_ENCODER_FOLDER)), "ENCODER=" + role}};
  }
  /// Waits until that stand-in has begun a file.
  [[nodiscard]] bool encoder_has_begun() const {
    return eventually([&] {
      return std::ranges::any_of(names(), [&](const std::string& name) {
        return name.find(".diorama-") != std::string::npos && std::filesystem::file_size(folder / name) > 0;
      });
    });
  }

  void expect_only_old(const std::string& name) const {
    EXPECT_EQ(read_file(folder / name), "old");
    EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json", name}));
  }

  [[nodiscard]] Image picture(const std::string& name) const { return read_picture(folder / name); }
  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator{folder.path()})
      found.insert(entry.path().filename().string());
    return found;
  }

  Folder folder;
};

inline testing::AssertionResult fails_with(const Outcome& outcome, int status, std::string_view cause) {
  const bool one_line = std::count(outcome.errors.begin(), outcome.errors.end(), '\n') == 1;
  if (outcome.status == status && one_line && outcome.errors.find(cause) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << outcome.status << ", and on standard error: " << outcome.errors;
}

}  // namespace diorama::test

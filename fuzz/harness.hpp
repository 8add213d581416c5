#pragma once

#include <diorama/load.hpp>
#include <diorama/renderer.hpp>
#include <string_view>

namespace diorama::fuzz {

/// Holds a set of good files in memory. An input takes the place of one of them, and a level that uses it is then
/// loaded and drawn. A sound is played, and a saved game resumed.
class Harness {
 public:
  /// `folder` is where make_seeds.py wrote.
  Harness(const std::filesystem::path& folder, const std::string& target);

  /// The first byte chooses the file and the second the options; the rest is the file.
  void run(std::string_view input);

 private:
  struct Case {
    std::string replaced, opened, good_bytes;
  };

  Result<> use(const std::filesystem::path& file, const LoadOptions& options, Filter filter);
  Result<> resume(const std::filesystem::path& file, const LoadOptions& options, Filter filter);
  void draw(Scene& scene, Filter filter);

  MemoryFiles files_;
  std::vector<Case> cases_;
  Renderer renderer_{{.threads = 1}};
};

}  // namespace diorama::fuzz

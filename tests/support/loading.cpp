#include "support/loading.hpp"

#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/problem_lines.hpp"

namespace diorama::test {

std::filesystem::path samples() { return DIORAMA_SOURCE_DIR "/tests/samples"; }
std::filesystem::path cases() { return DIORAMA_SOURCE_DIR "/tests/cases"; }
std::filesystem::path wolfenstein_sample() {
  return DIORAMA_SOURCE_DIR "/tests/first_person_formats/wolfenstein_sample";
}

MemoryFiles sample_files() {
  MemoryFiles files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{samples()}) {
    if (entry.is_regular_file()) files.add(entry.path().lexically_relative(samples()), read_file(entry));
  }
  return files;
}

std::string problems(const std::filesystem::path& file, const LoadOptions& options) {
  LoadReport report;
  const Result<Scene> scene = load(file, options, &report);
  EXPECT_EQ(static_cast<bool>(scene), report.errors.empty());
  std::string lines = problem_lines(report.errors);
  for (const Problem& warning : report.warnings) lines += "warning: " + to_string(warning) + '\n';
  return lines;
}

Image picture(Scene scene, double seconds, Size size) {
  scene.update(seconds);
  return draw(scene, scene.camera(), size);
}

}  // namespace diorama::test

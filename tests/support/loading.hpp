#pragma once

#include <diorama/diorama.hpp>
#include <string>

namespace diorama::test {

/// The folder tests/samples: a small level in each text format, all of which show sheet.xpm.
std::filesystem::path samples();
/// A copy of it, to change.
MemoryFiles sample_files();

/// The folder tests/cases: a scene file for each rule of drawing, and the picture that it must give.
std::filesystem::path cases();
/// Made-up levels and art in Wolfenstein 3D's containers, with pictures of the first level.
std::filesystem::path wolfenstein_sample();

/// Every error and then every warning of a load, one a line.
std::string problems(const std::filesystem::path& file, const LoadOptions& options = {});

/// What the scene's own camera shows at that time.
Image picture(Scene scene, double seconds = 0, Size size = {48, 32});

}  // namespace diorama::test

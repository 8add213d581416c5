#pragma once

#include <diorama/diorama.hpp>
#include <string>

namespace diorama::test {

/// The folder tests/samples: a small level in each text format, all of which show sheet.xpm.
std::filesystem::path samples();
/// A copy of it, to change.
MemoryFiles sample_files();

/// Every error and then every warning of a load, one a line.
std::string problems(const std::filesystem::path& file, const LoadOptions& options = {});

/// What the scene's own camera shows at that time.
Image picture(Scene scene, double seconds = 0, Size size = {48, 32});

}  // namespace diorama::test

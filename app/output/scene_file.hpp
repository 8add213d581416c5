#pragma once

#include <diorama/scene.hpp>

#include "output/files.hpp"

namespace diorama::app {

/// Throws `UsageError` for a name that promises another format, which may be that of a map worth keeping.
void require_scene_file_name(const std::filesystem::path& output, std::string_view writer);

/// The images of NAME.json go in NAME-images.
SaveOptions save_options_for(const std::filesystem::path& output);

/// An interrupt cancels it. Throws `CommandError`.
void write_scene_file(const Scene& scene, const std::filesystem::path& output);

}  // namespace diorama::app

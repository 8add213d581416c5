#pragma once

#include <functional>

#include "formats/scene_file/writer.hpp"

namespace diorama::scene_file {

/// Writes the file whose text `finish` makes of the scene's members, and the images that those name.
Result<> save(const Scene& scene, const std::filesystem::path& file,
              const std::function<std::string(Parts members, Writer& writer)>& finish, const SaveOptions& options = {});

}  // namespace diorama::scene_file

#pragma once

#include <diorama/image.hpp>
#include <diorama/result.hpp>
#include <filesystem>

namespace diorama {

class Scene;

// Both write a temporary file and rename it when it is complete, so a failure leaves the old file whole.

/// Writes a PNG with straight alpha.
Result<> save_png(const Image& image, const std::filesystem::path& file);

/// Writes a scene file that draws the same at any time. Images that have no file are written beside it.
Result<> save_scene(const Scene& scene, const std::filesystem::path& file);

}  // namespace diorama

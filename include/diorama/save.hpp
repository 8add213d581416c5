/// @file
/// Writes pictures, scenes and your own files, so that a failure leaves the old file whole.

#pragma once

#include <diorama/image.hpp>
#include <diorama/result.hpp>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace diorama {

class Scene;

/// The bytes of a PNG file with straight alpha. Fails for an image with no pixels.
Result<std::string> encode_png(const Image& image);

/// Writes a PNG with straight alpha. A failure leaves the old file whole.
Result<> save_png(const Image& image, const std::filesystem::path& file);

/// Writes a scene file that draws the same at any time. Images that have no file are written beside it. A failure
/// leaves the old file whole.
Result<> save_scene(const Scene& scene, const std::filesystem::path& file);

/// Where `save_scene` puts the images that have no file.
struct SaveOptions {
  /// The name of a folder beside the scene file, in which they keep the names that their level gave them. It is made if
  /// it is needed, and numbered if the name is that of a file or a link. If empty, they lie beside the scene file.
  std::string image_folder{};
};
/// Writes a scene file that draws the same at any time, with images that have no file where `options` says. A failure
/// leaves the old file whole.
Result<> save_scene(const Scene& scene, const std::filesystem::path& file, const SaveOptions& options);

/// An atomic write: the new content has a temporary name until `commit`, and without that call leaves no trace.
/// A link is followed, the old file's permissions are kept, and a device or a pipe is written to directly.
class PendingFile {
 public:
  /// Starts new content for `file`. Fails if that is a folder or read-only, or if nothing can be created beside it.
  static Result<PendingFile> open(const std::filesystem::path& file);

  PendingFile(const PendingFile&) = delete;
  /// Takes over the write, and leaves `other` fit only to assign to or destroy.
  PendingFile(PendingFile&& other) noexcept;
  PendingFile& operator=(const PendingFile&) = delete;
  /// Abandons its own write, unless that was committed, and takes over that of `other`.
  PendingFile& operator=(PendingFile&& other) noexcept;
  ~PendingFile();

  /// Adds `bytes` to the end of the new content. After a failure, `commit` fails too.
  Result<> write(std::string_view bytes);
  /// Where the new content is, for a library or a program that writes by name; use this or `write`, but not both. It
  /// starts empty, in the folder of the file that it will replace and with the same stem, cut to about 200 bytes.
  [[nodiscard]] const std::filesystem::path& path() const;
  /// Puts the new content in the old file's place, unless a `write` failed.
  Result<> commit();

 private:
  struct State;
  explicit PendingFile(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace diorama

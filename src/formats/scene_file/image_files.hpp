#pragma once

#include <diorama/texture.hpp>
#include <filesystem>
#include <map>
#include <vector>

namespace diorama::scene_file {

/// Gives each image of a scene a file that the saved scene can name. Those that it writes are named for the scene's own
/// file and a hash of their pixels, never replace another file, and are removed again unless `keep` is called.
class ImageFiles {
 public:
  explicit ImageFiles(const std::filesystem::path& scene_file);
  ImageFiles(const ImageFiles&) = delete;
  ImageFiles& operator=(const ImageFiles&) = delete;
  ~ImageFiles();

  /// The file of the texture's sheet, as the scene file should spell it.
  const std::string& name(const Texture& texture);
  void keep() { written_.clear(); }

 private:
  [[nodiscard]] std::string name_of_own_file(const Texture& texture) const;
  std::string write(const Image& image);

  std::filesystem::path scene_file_, folder_;
  std::string stem_;
  std::map<const Image*, std::string> names_;
  std::vector<std::filesystem::path> written_;
};

}  // namespace diorama::scene_file

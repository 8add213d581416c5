#pragma once

#include <diorama/font.hpp>
#include <diorama/save.hpp>
#include <filesystem>
#include <functional>
#include <map>
#include <vector>

namespace diorama::scene_file {

/// Gives each image and font of a scene a file that the saved scene can name. Those that it writes never replace
/// another file, and are removed again unless `keep` is called. Beside the scene's own file they are named for that and
/// a hash of their content; in a folder of their own, as their level names them.
class ImageFiles {
 public:
  explicit ImageFiles(const std::filesystem::path& scene_file, const SaveOptions& options = {});
  ImageFiles(const ImageFiles&) = delete;
  ImageFiles& operator=(const ImageFiles&) = delete;
  ~ImageFiles();

  /// The file of the texture's sheet, as the scene file should spell it.
  const std::string& name(const Texture& texture);
  const std::string& name(const Typeface& typeface);
  void keep() { written_.clear(); }

 private:
  [[nodiscard]] std::string name_of_own_file(const std::string& file) const;
  const std::string& own_folder();
  std::string write(const Image& image, const std::string& own_name);
  std::string write(const detail::TypefaceData& typeface);
  std::string write(std::string_view bytes, std::string_view extension);
  /// Calls `save` with the first name for `own_name` or `hash` that is free, unless one on the way `is_the_same`.
  std::string write(const std::string& own_name, std::uint32_t hash, std::string_view extension,
                    const std::function<bool(const std::filesystem::path&)>& is_the_same,
                    const std::function<Result<>(const std::filesystem::path&)>& save);

  std::filesystem::path scene_file_, folder_;
  std::string stem_;
  std::string wanted_folder_, own_folder_;   // The second is set once it is there.
  std::map<std::string, int> uses_of_name_;  // Whatever its case, so that the folder can be copied to any disk.
  std::map<const void*, std::string> names_;
  std::vector<std::filesystem::path> written_;  // With the folder first, if it is new.
};

}  // namespace diorama::scene_file

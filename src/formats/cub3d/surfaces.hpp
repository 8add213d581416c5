#pragma once

#include <initializer_list>

#include "formats/cub3d/cub_file.hpp"

namespace diorama::cub3d {

/// The images and colours that a file's settings name, read on request.
class Surfaces {
 public:
  /// Both must outlive it.
  Surfaces(const CubFile& file, LoadContext& context) : file_(file), context_(context) {}

  /// That of the first of `keys`, in lower case, that the file gives; nothing if it gives none.
  Art read(std::initializer_list<std::string_view> keys);
  void warn_of_unknown_keys() const;

 private:
  Art read(const Setting& setting);
  Texture read_image(const Setting& setting);

  const CubFile& file_;
  LoadContext& context_;
};

}  // namespace diorama::cub3d

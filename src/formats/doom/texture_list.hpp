#pragma once

#include "formats/doom/pictures.hpp"

namespace diorama::doom {

/// The wall textures that TEXTURE1 and TEXTURE2 compose from patches.
class TextureList {
 public:
  /// `as_doom_does` keeps the original's way with a patch that starts above its texture, which its maps count on.
  TextureList(const WadStack& stack, Pictures& pictures, bool as_doom_does, LoadContext& context);

  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] bool contains(const std::string& name) const { return definitions_.contains(name); }
  /// None if there is no such texture, or none of its patches.
  std::optional<Image> compose(const std::string& name);

 private:
  struct Placed {
    const Image* image;
    Point at;
  };

  void read_list(const Lump& lump);
  std::vector<Placed> read_patches(ByteReader& reader);

  const WadStack& stack_;
  Pictures& pictures_;
  bool as_doom_does_;
  LoadContext& context_;
  std::vector<std::string> names_, patch_names_;
  std::unordered_map<std::string, ByteReader> definitions_;  // Each stands after its name.
};

}  // namespace diorama::doom

#pragma once

#include <deque>
#include <functional>

#include "formats/tiled/element.hpp"
#include "formats/tiled/model.hpp"
#include "formats/tiled/properties.hpp"

namespace diorama::tiled {

/// Turns Tiled's files into the model. It reads each tileset and template once, and owns them.
class Reader {
 public:
  /// A map's broken layers and objects are each recorded as an error, or else the first of them fails the whole map.
  enum class Errors { record_each, fail_at_first };

  Reader(const std::filesystem::path& first_file, LoadContext& context, Errors errors = Errors::record_each)
      : context_(context), errors_(errors), properties_(first_file, context) {}

  Map read_map(const Element& element);
  const Tileset& read_tileset(const Element& element);
  const Tileset& read_tileset_file(const TilesetUse& use);

  [[nodiscard]] LoadContext& context() const { return context_; }
  [[nodiscard]] PropertyReader& properties() { return properties_; }

 private:
  struct Template {
    Object object{};
    std::vector<TilesetUse> tilesets{};
  };

  // read_map.cpp
  void attempt(const std::function<void()>& part);
  std::vector<Layer> read_layers(const Element& parent, const Map& map);
  Layer read_layer(const Element& element, Layer::Kind kind, const Map& map);

  // read_tileset.cpp
  TilesetUse read_tileset_use(const Element& element);
  void read_tiles(const Element& element, Tileset& tileset);
  void read_tile(const Element& element, TileEntry& tile);
  ImageSource read_picture(const Element& owner);

  // read_object.cpp
  Object read_object(const Element& element);
  /// Null for one that cannot be found.
  const Object* template_object(const Field& name);

  LoadContext& context_;
  Errors errors_;
  PropertyReader properties_;
  std::deque<Tileset> tilesets_;
  std::map<std::filesystem::path, const Tileset*> tileset_files_;
  std::map<std::filesystem::path, Template> templates_;
};

/// The class of an object or a tile, which is "class" in Tiled 1.9 and "type" before and after.
inline std::string read_class(const Element& element) {
  std::string name = element["class"].string_or();
  return name.empty() ? element["type"].string_or() : name;
}

/// A length in pixels, small enough that sums of a few cannot overflow.
inline constexpr Range pixel_length{0, 1 << 24};

}  // namespace diorama::tiled

#pragma once

#include <map>

#include "formats/common/failure.hpp"
#include "formats/common/json_text.hpp"
#include "formats/scene_file/image_files.hpp"
#include "formats/scene_file/spelling.hpp"

namespace diorama::scene_file {

/// Fails on what the reader would refuse, while the old file is still whole.
void require_valid(const ValidationError& error);

/// Spells the values of one scene as JSON, and gathers the art and the tile sets that they name. It knows what it has
/// seen by its address, so the scene must stay as it is meanwhile.
class Writer {
 public:
  explicit Writer(ImageFiles& images) : images_(images) {}

  /// The members of "art" and of "tile_sets", for all that was written so far.
  [[nodiscard]] const Parts& art() const { return art_.members; }
  [[nodiscard]] const Parts& tile_sets() const { return tile_sets_.members; }

  /// Those of its table's keys that differ from their defaults in `owner`.
  template <HasTable T>
  Parts members(const T& owner, const T& defaults = {}) {
    Parts parts;
    for_each_property<T>([&](const auto& property) {
      if (!property.is_required && owner.*property.member == defaults.*property.member) return;
      parts.push_back(member(property.name, this->write_property(property, owner.*property.member)));
    });
    return parts;
  }
  /// All but its children.
  Parts node_members(Node node);

  static std::string write(bool value) { return value ? "true" : "false"; }
  static std::string write(int value) { return std::to_string(value); }
  static std::string write(std::uint32_t value) { return std::to_string(value); }
  static std::string write(double value);
  static std::string write(const std::string& value) { return json_string(value); }
  static std::string write(const Value& value) { return value.to_json(); }
  static std::string write(Color value) { return json_string(to_string(value)); }
  static std::string write(Vec2 value) { return list(value.x, value.y); }
  static std::string write(Spread value) {
    return value.from == value.to ? write(value.from) : list(value.from, value.to);
  }
  static std::string write(Point value) { return list(value.x, value.y); }
  static std::string write(Size value) { return list(value.width, value.height); }
  static std::string write(Region value) { return list(value.x, value.y, value.width, value.height); }
  static std::string write(const Rect& value) { return list(value.x, value.y, value.width, value.height); }
  static std::string write(const Affine& m) { return list(m.a, m.b, m.c, m.d, m.tx, m.ty); }
  static std::string write(const Keyframe& key);

  template <class T>
  requires std::is_enum_v<T>
  static std::string write(T value) { return write_word(enum_words<T>, static_cast<std::size_t>(value)); }

  template <class T>
  std::string write(const std::optional<T>& value) {
    return write(*value);
  }

  template <class T>
  std::string write(const std::vector<T>& items) {
    Parts parts;
    for (const T& item : items) parts.push_back(write(item));
    return HasTable<T> && items.size() > 1 ? in_block("[]", parts) : in_line("[]", parts);
  }

  template <HasTable T>
  std::string write(const T& value) {
    return in_line("{}", members(value));
  }

  std::string write(const Fog& fog);

  std::string write(const Sectors::Face& face);
  std::string write(const std::map<int, Sectors::Edge>& edges);

  // In write_art.cpp.
  std::string write(const Art& art);
  std::string write(const Texture& picture);

  // In write_text.cpp.
  std::string write(Font font);
  std::string write(const Typeface& typeface);

  // In write_cells.cpp.
  std::string write(const TileLayer& layer);
  std::string write(const Grid& grid);

 private:
  /// A section of the file that gives names to values. Equal values share one.
  struct Definitions {
    const std::string& define(std::string_view hint, const std::string& json);

    Parts members;
    std::map<std::string, std::string> name_by_json;
    std::map<std::string, int, std::less<>> uses_of_hint;
    std::map<const void*, std::string> name_by_address;
  };

  template <class... Numbers>
  static std::string list(Numbers... number) {
    return in_line("[]", {write(number)...});
  }

  template <class Row, class T>
  std::string write_property(const Row& property, T value) {
    clamp_to_range(property, value);
    if constexpr (std::is_same_v<T, Vec2>) {
      if (property.takes_one_number && value.x == value.y) return write(value.x);
    }
    return write(value);
  }
  static std::string write_word(std::span<const std::string_view> words, std::size_t index);
  std::string write_drawable(const Drawable& drawable);

  Parts picture_members(const Texture& picture);
  std::string write_clip(const Art& art);
  std::string name_tile_set(const TileSet& tiles);

  ImageFiles& images_;
  Definitions art_, tile_sets_;
};

}  // namespace diorama::scene_file

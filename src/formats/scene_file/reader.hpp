#pragma once

#include <algorithm>
#include <map>

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/scene_file/spelling.hpp"
#include "formats/scene_file/tags.hpp"

namespace diorama::scene_file {

/// Unlike its `operator bool`, this counts null, which no key but "properties" takes.
inline bool given(const Json& json) { return json.kind() != Field::Kind::absent; }

/// Reads the values of one scene file. Each `read` fails on a value that is wrong as a whole; a wrong key inside an
/// object is recorded, and the reading goes on.
class Reader {
 public:
  explicit Reader(LoadContext& context) : context_(context) {}

  /// Reads "art" and "tile_sets", which the rest of the file may then name.
  void read_definitions(const Json& root);
  /// Of the movers and triggers that have been read.
  [[nodiscard]] const Tags& tags() const { return tags_; }

  template <class T>
  T read(const Json& json, Range range = {}) {
    T value{};
    if constexpr (requires { read_into(json, value, range); }) {
      read_into(json, value, range);
    } else {
      read_into(json, value);
    }
    return value;
  }

  /// Fills `owner` from its table of properties, and warns of any key that is neither there nor among `other_keys`.
  /// False if one was wrong.
  template <HasTable T>
  bool read_keys(const Json& json, T& owner, std::span<const std::string_view> other_keys = {}) {
    std::vector<std::string_view> known{other_keys.begin(), other_keys.end()};
    known.reserve(known.size() + std::tuple_size_v<decltype(property_table<T>.rows)>);
    for_each_property<T>([&](const auto& property) { known.push_back(property.name); });
    json.object().expect_keys(known);

    bool sound = true;
    for_each_property<T>([&](const auto& property) {
      const Json field = json[property.name];
      if (!given(field) && !property.is_required) return;
      sound &= context_.attempt([&] { owner.*property.member = this->read_property(field, property); });
    });
    return sound;
  }

 private:
  template <class Row>
  auto read_property(const Json& json, const Row& property) {
    if constexpr (std::is_same_v<typename Row::Type, Vec2>) {
      if (property.takes_one_number && !json.is_array()) return read_one_for_both(json, property.range);
    }
    auto value = read<typename Row::Type>(json, property.range);
    if (!is_within(value, property.sensible)) warn_outside(json, property.sensible);
    return value;
  }
  /// For an area, or a cell with no door.
  void warn_of_door_movers(const Json& owner);
  void warn_outside(const Json& json, const Range& sensible);
  static Vec2 read_one_for_both(const Json& json, Range range);
  Drawable read_drawable(const Json& json, Drawable blank);

  static void read_into(const Json& json, double& out, Range range);
  static void read_into(const Json& json, int& out, Range range) { out = json.integer(range); }
  static void read_into(const Json& json, std::uint32_t& out, Range range) { out = json.integer64(range); }
  static void read_into(const Json& json, Spread& out, Range range);
  void read_into(const Json& json, Vec2& out, Range range);
  static void read_into(const Json& json, Point& out, Range range) { out = json.point(range); }
  static void read_into(const Json& json, Size& out, Range range) { out = json.dimensions(range); }
  void read_into(const Json& json, Rect& out, Range range);
  static void read_into(const Json& json, Color& out) { out = json.color(); }
  static void read_into(const Json& json, std::string& out) { out = json.string(); }
  static void read_into(const Json& json, Value& out) { out = json.value(); }
  static void read_into(const Json& json, bool& out);
  static void read_into(const Json& json, Affine& out);
  void read_into(const Json& json, Keyframe& out);
  void read_into(const Json& json, Track& out);
  void read_into(const Json& json, Sprite& out);
  void read_into(const Json& json, Ground& out);
  void read_into(const Json& json, Emitter& out);
  void read_into(const Json& json, Fog& out);
  void read_into(const Json& json, Environment& out);
  void read_into(const Json& json, Mover& out);
  void read_into(const Json& json, Trigger& out);
  void read_into(const Json& json, Node& out);

  template <class T>
  requires std::is_enum_v<T>
  static void read_into(const Json& json, T& out) { out = static_cast<T>(json.index_in(enum_words<T>)); }

  template <class T>
  void read_into(const Json& json, std::optional<T>& out, Range range) {
    out = read<T>(json, range);
  }

  template <class T>
  void read_into(const Json& json, std::vector<T>& out, Range range) {
    out.reserve(json.size());
    for (const Json& item : json.array().items()) out.push_back(read<T>(item, range));
  }

  template <HasTable T>
  void read_into(const Json& json, T& out) {
    read_keys(json, out);
  }

  // In read_art.cpp.
  void read_into(const Json& json, Art& out);
  void read_into(const Json& json, Texture& out);
  Art read_named_art(const Json& json);
  Texture read_picture(const Json& json);
  Texture cut(const Texture& picture, const Json& region);
  Art read_frames(const Json& json);
  Art read_sheet_clip(const Json& json);
  Art read_foreign_clip(const Json& json);
  Art read_views(const Json& json);
  std::vector<Texture> read_sheet_cells(const Json& json);

  // In read_text.cpp.
  void read_into(const Json& json, Typeface& out);
  void read_into(const Json& json, Font& out);
  void read_into(const Json& json, Text& out);

  // In read_sectors.cpp.
  void read_into(const Json& json, Sectors& out);
  void read_into(const Json& json, Sectors::Area& out);
  void read_into(const Json& json, Sectors::Face& out);
  void read_into(const Json& json, std::map<int, Sectors::Edge>& out);

  // In read_cells.cpp.
  void read_into(const Json& json, TileLayer& out);
  void read_into(const Json& json, Grid& out);
  Cell read_cell(const Json& json, std::span<const std::string_view> other_keys = {});
  TileSet read_tile_set(const Json& json);

  LoadContext& context_;
  std::map<std::string_view, Art> art_, art_by_spelling_;
  std::map<std::string_view, TileSet> tile_sets_;
  std::map<std::pair<std::filesystem::path, std::string>, Art> foreign_clips_;
  Tags tags_;
};

/// Fails with the nearest of the names in `defined`, whose key in the file is `section`.
template <class T>
[[noreturn]] void fail_undefined(const Json& json, std::string_view name, const std::map<std::string_view, T>& defined,
                                 std::string_view section) {
  std::vector<std::string_view> known;
  known.reserve(defined.size());
  for (const auto& entry : defined) known.push_back(entry.first);
  fail(json.place(), quote(name) + " is not defined in " + quote(section) + suggestion(name, known));
}

}  // namespace diorama::scene_file

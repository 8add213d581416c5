#include "tiled/random_map.hpp"

#include <fmt/core.h>

#include "support/dice.hpp"
#include "tiled/map_folder.hpp"

namespace diorama::test {
namespace {

class MapWriter : Dice {
 public:
  MapWriter(const Folder& folder, unsigned seed) : Dice(seed), folder_(folder), orientation_(seed % 4) {}

  RandomMap write() {
    std::string text = "<map version=\"1.8\"" + grid() + ">\n";
    for (int i = from_to(1, 3); i > 0; --i) text += tileset();
    text += tile_layer("");
    text += layers(2);
    return {folder_.write("map.tmx", text + "</map>\n"), resampled_};
  }

 private:
  const char* any_of(std::initializer_list<const char*> names) { return names.begin()[below(names.size())]; }
  // Attributes are appended one by one, because the order in which arguments are evaluated differs among compilers.
  template <class T>
  static void put(std::string& text, std::string_view name, const T& value) {
    text += fmt::format(R"( {}="{}")", name, value);
  }
  double coordinate(int low, int high) {
    const int whole = from_to(low, high);
    if (halves_) return whole + from_to(0, 1) / 2.0;
    return fractional_ ? whole + from_to(0, 6) / 7.0 : whole;
  }

  std::string grid() {
    std::string text;
    put(text, "orientation", std::array{"orthogonal", "isometric", "staggered", "hexagonal"}[orientation_]);
    put(text, "renderorder", any_of({"right-down", "right-up", "left-down", "left-up"}));
    const bool stagger_x = one_in(2);
    put(text, "staggeraxis", stagger_x ? "x" : "y");
    put(text, "staggerindex", any_of({"odd", "even"}));
    // Tiled 1.8.2 drifts off its own grid if columns have an odd side, and rounds odd isometric cells by what is
    // exposed.
    put(text, "hexsidelength", stagger_x ? 2 * from_to(0, 7) : from_to(0, 14));
    size_ = {from_to(1, 12), from_to(1, 12)};
    tile_ = {from_to(16, 40), from_to(16, 40)};
    if (orientation_ == 1) tile_ = {tile_.width & ~1, tile_.height & ~1};
    // Qt smears what is mirrored or turned at exactly half a pixel, so a map has the one or the other.
    halves_ = one_in(4);
    infinite_ = one_in(4);
    fractional_ = one_in(3);
    resampled_ = !halves_ && one_in(3);
    tinted_ = one_in(3);
    return text + fmt::format(R"( width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="{:d}")", size_.width,
                              size_.height, tile_.width, tile_.height, infinite_);
  }

  /// Blocks of colour, some clear or half clear.
  std::string image(Size size) {
    const int block = resampled_ ? 16 : 3;
    std::vector<Color> colors(97);
    for (Color& color : colors) {
      color = one_in(8) ? rgb(0xff00ff) : Dice::color();
      // The editor's tint is not a plain product on half-clear texels.
      if (one_in(4)) color.a = tinted_ || one_in(2) ? 0 : 128;
    }
    const std::string name = fmt::format("{}.png", files_++);
    const auto color_at = [&](int x, int y) { return colors[(x / block + y / block * 13) % colors.size()]; };
    save_png(paint(size, color_at), folder_ / name).value();
    return fmt::format(R"(<image source="{}" width="{}" height="{}")", name, size.width, size.height);
  }
  std::string keyed_image(Size size) {
    const std::string text = image(size);
    // Where Qt's colour key applies, it also makes half-clear texels opaque.
    return text + (tinted_ && one_in(2) ? R"( trans="ff00ff"/>)" : "/>");
  }
  Size tile_size() { return one_in(2) ? tile_ : Size{from_to(8, 50), from_to(8, 50)}; }

  std::string tileset() {
    const Size tile = tile_size();
    std::string attributes = fmt::format(R"( name="set" tilewidth="{}" tileheight="{}")", tile.width, tile.height);
    put(attributes, "objectalignment",
        any_of({"unspecified", "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft",
                "bottom", "bottomright"}));
    std::string children;
    if (one_in(3)) {
      children = "<tileoffset";
      for (const char* axis : {"x", "y"}) put(children, axis, from_to(-9, 9));
      children += "/>";
    }
    const int first_gid = next_gid_;
    children += one_in(3) ? collection() : atlas(tile, attributes);
    if (one_in(2)) return fmt::format("<tileset firstgid=\"{}\"{}>{}</tileset>\n", first_gid, attributes, children);
    const std::string name = fmt::format("{}.tsx", files_++);
    folder_.write(name, fmt::format("<tileset{}>{}</tileset>", attributes, children));
    return fmt::format("<tileset firstgid=\"{}\" source=\"{}\"/>\n", first_gid, name);
  }

  std::string atlas(Size tile, std::string& attributes) {
    const int margin = from_to(0, 3), spacing = from_to(0, 3), columns = from_to(1, 4), rows = from_to(2, 3);
    put(attributes, "margin", margin);
    put(attributes, "spacing", spacing);
    for (int i = 0; i < columns * rows; ++i) gids_.push_back(next_gid_++);
    const std::string text = keyed_image({margin + columns * (tile.width + spacing) + from_to(0, 2),
                                          margin + rows * (tile.height + spacing) + from_to(0, 2)});
    return text + R"(<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="100"/>)"
                  "</animation></tile>";
  }

  std::string collection() {
    std::string text;
    const int first_gid = next_gid_;
    for (int i = from_to(1, 4); i > 0; --i) {
      next_gid_ += from_to(0, 2);
      text += fmt::format(R"(<tile id="{}">{}/></tile>)", next_gid_ - first_gid, image(tile_size()));
      gids_.push_back(next_gid_++);
    }
    return text;
  }

  std::uint32_t gid() {
    const std::uint32_t number = among(gids_);
    const std::uint32_t flips = orientation_ == 3 && !resampled_ ? 0xc0000000U : 0xf0000000U;
    return halves_ || one_in(2) ? number : number | (static_cast<std::uint32_t>(below(16)) << 28 & flips);
  }

  std::string layers(int levels) {
    std::string text;
    for (int i = from_to(1, 3); i > 0; --i) {
      const std::string attributes = layer_attributes();
      switch (from_to(levels > 0 ? 0 : 1, 4)) {
        case 0: text += "<group" + attributes + ">\n" + layers(levels - 1) + "</group>\n"; break;
        case 1: text += image_layer(attributes); break;
        case 2: text += object_layer(attributes); break;
        default: text += tile_layer(attributes);
      }
    }
    return text;
  }

  std::string layer_attributes() {
    std::string text;
    if (one_in(3)) {
      for (const char* axis : {"offsetx", "offsety"}) put(text, axis, coordinate(-30, 30));
    }
    if (one_in(4)) put(text, "opacity", from_to(2, 9) / 10.0);
    if (one_in(10)) put(text, "visible", 0);
    if (one_in(4)) put(text, "parallaxx", 0.5);
    if (tinted_ && one_in(2)) put(text, "tintcolor", fmt::format("#{:06x}", below(0x1000000)));
    return text;
  }

  std::string image_layer(std::string attributes) {
    for (const char* axis : {"repeatx", "repeaty"}) put(attributes, axis, from_to(0, 1));
    return "<imagelayer" + attributes + ">" + keyed_image({from_to(20, 90), from_to(20, 90)}) + "</imagelayer>\n";
  }

  std::string object_layer(std::string attributes) {
    put(attributes, "draworder", any_of({"topdown", "index"}));
    std::string text = "<objectgroup" + attributes + ">\n";
    for (int i = from_to(1, 8); i > 0; --i) {
      text += "<object";
      put(text, "gid", gid());
      // Tiled's isometric projection gives 47.99999999999999 for some 48s, so there its ties fall either way.
      const bool ties = halves_ && orientation_ != 1;
      put(text, "x", coordinate(0, size_.width * tile_.width) + (ties ? 0 : 0.03));
      put(text, "y", coordinate(0, size_.height * tile_.height) + (ties ? 0 : 0.11));
      if (resampled_ && one_in(2)) {
        for (const char* side : {"width", "height"}) put(text, side, from_to(20, 90));
      }
      if (!halves_ && one_in(3)) put(text, "rotation", resampled_ ? from_to(-360, 360) : 90 * from_to(-3, 3));
      if (one_in(10)) put(text, "visible", 0);
      text += "/>\n";
    }
    return text + "</objectgroup>\n";
  }

  std::string cells(Size size, int encoding) {
    std::vector<std::uint32_t> gids(static_cast<std::size_t>(size.width) * size.height);
    for (std::uint32_t& cell : gids) cell = one_in(2) ? gid() : 0;
    if (encoding >= 2) return to_base64(gids, static_cast<Packing>(encoding - 2));
    std::string text;
    for (const std::uint32_t cell : gids) {
      text +=
          encoding == 0 ? fmt::format(R"(<tile gid="{}"/>)", cell) : fmt::format("{}{}", text.empty() ? "" : ",", cell);
    }
    return text;
  }

  std::string tile_layer(const std::string& attributes) {
    constexpr std::array encodings{"",
                                   R"( encoding="csv")",
                                   R"( encoding="base64")",
                                   R"( encoding="base64" compression="zlib")",
                                   R"( encoding="base64" compression="gzip")",
                                   R"( encoding="base64" compression="zstd")"};
    const int encoding = from_to(0, encodings.size() - (DIORAMA_ZSTD != 0 ? 1 : 2));
    std::string data = infinite_ ? "" : cells(size_, encoding);
    for (int i = infinite_ ? from_to(1, 2) : 0; i > 0; --i) {
      const Point at{8 * from_to(-1, 1), 8 * (i - 2)};
      data +=
          fmt::format(R"(<chunk x="{}" y="{}" width="8" height="8">{}</chunk>)", at.x, at.y, cells({8, 8}, encoding));
    }
    return fmt::format("<layer width=\"{}\" height=\"{}\"{}><data{}>{}</data></layer>\n", size_.width, size_.height,
                       attributes, encodings[encoding], data);
  }

  const Folder& folder_;
  unsigned orientation_;
  Size size_, tile_;
  bool infinite_ = false, halves_ = false, fractional_ = false, resampled_ = false, tinted_ = false;
  std::vector<std::uint32_t> gids_;
  int next_gid_ = 1, files_ = 0;
};

}  // namespace

RandomMap write_random_map(const Folder& folder, unsigned seed) { return MapWriter{folder, seed}.write(); }

}  // namespace diorama::test

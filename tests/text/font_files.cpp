#include "text/font_files.hpp"

#include "support/pictures.hpp"

namespace diorama::test {
namespace {

int size_of_bytes(const std::string& bytes) { return static_cast<int>(bytes.size()); }
std::string long_of(int number) { return shorts({number >> 16, number}); }

/// With `curved`, every point is a control point.
std::string glyph_of(const std::vector<std::vector<Point>>& contours, bool curved = false) {
  std::string ends, flags, xs, ys;
  Point last;
  for (const std::vector<Point>& contour : contours) {
    for (const Point point : contour) {
      flags += curved ? '\0' : '\1';
      xs += shorts({point.x - last.x});
      ys += shorts({point.y - last.y});
      last = point;
    }
    ends += shorts({size_of_bytes(flags) - 1});
  }
  const std::string glyph =
      shorts({static_cast<int>(contours.size()), 0, 0, 1000, 800}) + ends + shorts({0}) + flags + xs + ys;
  return glyph + std::string(glyph.size() % 2, '\0');
}

std::vector<Point> box_of(int left, int bottom, int right, int top) {
  return {{left, bottom}, {left, top}, {right, top}, {right, bottom}};
}

/// `head`, a count, an offset from the start for each of `parts`, and then those.
std::string listing(const std::string& head, const std::vector<std::string>& parts) {
  std::string offsets = shorts({static_cast<int>(parts.size())}), body;
  for (const std::string& part : parts) {
    offsets += shorts({static_cast<int>(head.size() + 2 + 2 * parts.size() + body.size())});
    body += part;
  }
  return head + offsets + body;
}

}  // namespace

std::string shorts(std::initializer_list<int> numbers) {
  std::string bytes;
  for (const int number : numbers) bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
  return bytes;
}

std::map<std::string, std::string> truetype_tables() {
  const std::vector<std::string> glyphs{
      glyph_of({box_of(100, 0, 900, 700)}),
      "",
      glyph_of({{{30, 0}, {500, 770}, {970, 0}}}),
      glyph_of({box_of(53, 7, 948, 791), {{251, 200}, {750, 200}, {750, 603}, {251, 603}}}, true),
      glyph_of({box_of(100, 600, 800, 700), box_of(400, 0, 500, 600)}),
      glyph_of({{{30, 770}, {970, 770}, {500, 0}}}),
      glyph_of({box_of(-600, 800, -400, 900)})};
  std::string glyf, loca = shorts({0}), hmtx, groups;
  for (int glyph = 0; glyph < letter_count; ++glyph) {
    glyf += glyphs[glyph];
    loca += shorts({size_of_bytes(glyf) / 2});
    hmtx += shorts({glyph == space ? 500 : glyph == acute ? 0 : 1000, 0});
  }
  int glyph = space;
  for (const int code : std::u32string_view{U" AOTV\u0301"}) groups += long_of(code) + long_of(code) + long_of(glyph++);
  return {
      {"cmap", shorts({0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + size_of_bytes(groups), 0, 0, 0, letter_count - 1}) + groups},
      {"glyf", glyf},
      {"head", shorts({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000}) + std::string(34, '\0')},
      {"hhea", shorts({1, 0, 800, -200}) + std::string(26, '\0') + shorts({letter_count})},
      {"hmtx", hmtx},
      {"loca", loca},
      {"maxp", shorts({1, 0, letter_count}) + std::string(26, '\0')}};
}

std::string truetype_file(const std::map<std::string, std::string>& tables) {
  const int count = static_cast<int>(tables.size());
  std::string directory = shorts({1, 0, count, 0, 0, 0}), body;
  for (const auto& [tag, table] : tables) {
    directory += tag + long_of(0) + long_of(12 + 16 * count + size_of_bytes(body)) + long_of(size_of_bytes(table));
    body += table + std::string(-table.size() % 4, '\0');
  }
  return directory + body;
}

std::string gpos_table(const std::vector<std::pair<int, std::vector<std::string>>>& lookups, const std::string& tag) {
  const std::string scripts = shorts({1}) + "DFLT" + shorts({8, 4, 0, 0, 0xffff, 1, 0});
  std::string features = shorts({1}) + tag + shorts({8, 0, static_cast<int>(lookups.size())});
  std::vector<std::string> list;
  for (const auto& [type, subtables] : lookups) {
    features += shorts({static_cast<int>(list.size())});
    list.push_back(listing(shorts({type, 0}), subtables));
  }
  return shorts({1, 0, 10, 10 + size_of_bytes(scripts), 10 + size_of_bytes(scripts + features)}) + scripts + features +
         listing("", list);
}

std::string kerned_pair(Letter left, Letter right, int amount) {
  // The values are an x placement and an x advance, and the coverage is a list.
  return shorts({1, 12, 5, 0, 1, 18}) + shorts({1, 1, left}) + shorts({1, right, 77, amount});
}

std::string kerned_classes(Letter left, Letter right, int amount) {
  // The coverage and the first classes are ranges, and the second classes a list.
  return shorts({2, 24, 4, 0, 34, 44, 2, 2, 0, 0, 0, amount}) + shorts({2, 1, left, left, 0}) +
         shorts({2, 1, left, left, 1}) + shorts({1, right, 1, 1});
}

Result<Font> font_from(const std::string& bytes, std::optional<double> size) {
  MemoryFiles files;
  files.add("font", bytes);
  return load_font("font", size, {.files = &files});
}

Image picture_of(const Text& text, int margin) {
  const Size size = text.measure().size;
  Scene scene;
  scene.settings().background = transparent;
  scene.add({.position = Vec2{1, 1} * margin, .screen = true, .drawable = text}).value();
  return draw(scene, SideCamera{}, {size.width + 2 * margin, size.height + 2 * margin});
}

std::uint64_t hash_of_pixels(const Image& image, std::uint64_t hash) {
  for (int i = 0; i < image.width() * image.height(); ++i) hash = (hash ^ image.row(0)[i]) * 0x100000001b3;
  return hash;
}

std::string as_art(const Image& image) {
  std::string art = "\n";
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Color color = image.at(x, y);
      art += color == white ? '#' : color == transparent ? '.' : color == black ? 'o' : '+';
    }
    art += '\n';
  }
  return art;
}

}  // namespace diorama::test

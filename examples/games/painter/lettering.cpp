#include "lettering.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "demo/paint/painting.hpp"

namespace diorama::demo {
namespace {

// A glyph is strokes of a round pen. Each point is two hexadecimal digits, x and then y upward: the baseline is 3,
// small letters reach a, and capitals d. After a ~, the inner points of a stroke only pull it, as in a TrueType
// outline.
// clang-format off
const std::map<char32_t, std::string> glyph_strokes{
    {'A', "033d63 1656"}, {'B', "33030d2d ~2d5d5828 0838 ~38686333"}, {'C', "~6b5d0d035365"}, {'D', "23030d2d ~2d6d6323"},
    {'E', "5d0d0353 0848"}, {'F', "5d0d03 0848"}, {'G', "~6b5d0d036367 6747"}, {'H', "0d03 6d63 0868"}, {'I', "0d03"},
    {'J', "4d46 ~46430305"}, {'K', "0d03 5d07 2963"}, {'L', "0d0353"}, {'M', "030d458d83"}, {'N', "030d636d"},
    {'O', "~080d7d730308"}, {'P', "030d2d ~2d6d6727 2707"}, {'Q', "~080d7d730308 4572"},
    {'R', "030d2d ~2d6d6727 2707 3763"}, {'S', "~6b5d0d0967631305"}, {'T', "0d6d 3d33"}, {'U', "0d07 ~07036367 676d"},
    {'V', "0d336d"}, {'W', "0d234b638d"}, {'X', "0d63 6d03"}, {'Y', "0d386d 3833"}, {'Z', "0d6d0363"},

    {'a', "~070a5a530307 5a53"}, {'b', "0d03 ~070a5a530307"}, {'c', "~594a0a034354"}, {'d', "~070a5a530307 5d53"},
    {'e', "0757 ~575a0a034354"}, {'f', "~4d1d1a 1a13 0a4a"}, {'g', "~070a5a530307 5a53 ~53501001"},
    {'h', "0d03 ~070a5a57 5753"}, {'i', "0a03 0d0d"}, {'j', "2a22 ~222000 2d2d"}, {'k', "0d03 4a06 2753"},
    {'l', "0d05 ~050323"}, {'m', "0a03 ~070a4a47 4743 ~474a8a87 8783"}, {'n', "0a03 ~070a5a57 5753"},
    {'o', "~070a5a530307"}, {'p', "0a00 ~070a5a530307"}, {'q', "~070a5a530307 5a50"}, {'r', "0a03 ~070a4a"},
    {'s', "~493a0a0746431304"}, {'t', "1c15 ~151343 0a4a"}, {'u', "0a06 ~06035356 5a53"}, {'v', "0a336a"},
    {'w', "0a2349638a"}, {'x', "0a53 5a03"}, {'y', "0a33 6a2010"}, {'z', "0a5a0353"},

    {'0', "~080d5d530308"}, {'1', "0b3d33"}, {'2', "~0b1d5d5803 0353"}, {'3', "~0c1d5d5828 ~2858531304"},
    {'4', "434d0666"}, {'5', "5d1d08 ~085a531304"}, {'6', "~4d0c06 ~060353590906"}, {'7', "0d5d23"},
    {'8', "~0b0d5d58080b ~050858530305"}, {'9', "~5a5d0d07575a ~5a5413"},

    {'.', "0303"}, {',', "1301"}, {'!', "0d07 0303"}, {'?', "~0b1d5d592826 2323"}, {':', "0303 0909"}, {'\'', "0d0a"},
    {'-', "0747"}, {'/', "024d"}, {'_', "0262"}, {'>', "0a5704"}, {U'é', "0757 ~575a0a034354 2c4e"}, {' ', ""}};
// clang-format on

constexpr int texels_a_step = 3, cell_side = 18 * texels_a_step, sheet_columns = 10;
constexpr double pen_width = 1.5 * texels_a_step;

/// In texels from the top left of the glyph's cell.
std::vector<Vec2> points_of(const std::string& digits) {
  std::vector<Vec2> points;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    const int both = std::stoi(digits.substr(at, 2), nullptr, 16);
    const Point place{1 + both / 16, 16 - both % 16};
    points.push_back(Vec2{1.0 * place.x, 1.0 * place.y} * texels_a_step);
  }
  return points;
}

std::vector<Vec2> curve_along(const std::vector<Vec2>& points) {
  std::vector<Vec2> curve{points.front()};
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Vec2 from = curve.back(), pull = points[i];
    const Vec2 to = i + 2 == points.size() ? points.back() : (pull + points[i + 1]) / 2;
    for (int step = 1; step <= 8; ++step) {
      const double t = step / 8.0;
      curve.push_back(from * ((1 - t) * (1 - t)) + pull * (2 * t * (1 - t)) + to * (t * t));
    }
  }
  return curve;
}

/// Gives how far the next glyph starts from this one.
int write_glyph(Painting& sheet, Vec2 corner, const std::string& strokes) {
  double right = 2 * texels_a_step;
  std::istringstream words{strokes};
  for (std::string word; words >> word;) {
    const std::vector<Vec2> path = word[0] == '~' ? curve_along(points_of(word.substr(1))) : points_of(word);
    for (std::size_t i = 0; i < path.size(); ++i) {
      sheet.fill(disc(corner + path[i], pen_width / 2), white);
      if (i > 0 && path[i] != path[i - 1]) sheet.fill(line(corner + path[i - 1], corner + path[i], pen_width), white);
      right = std::max(right, path[i].x);
    }
  }
  return static_cast<int>(right + 1.8 * texels_a_step);
}

}  // namespace

Lettering lettering(const std::string& sheet_file) {
  const int rows = (static_cast<int>(glyph_strokes.size()) - 1) / sheet_columns + 1;
  const Size size{sheet_columns * cell_side, rows * cell_side};
  Painting sheet{{0, 0, 1.0 * size.width, 1.0 * size.height}};
  std::ostringstream text;
  text << R"(info face="Dusk" size=)" << cell_side << " unicode=1 smooth=1\n"
       << "common lineHeight=" << cell_side << " base=" << 13 * texels_a_step << " scaleW=" << size.width
       << " scaleH=" << size.height << " pages=1\n"
       << R"(page id=0 file=")" << sheet_file << "\"\nchars count=" << glyph_strokes.size() << '\n';
  int number = 0;
  for (const auto& [character, strokes] : glyph_strokes) {
    const Point corner{number % sheet_columns * cell_side, number / sheet_columns * cell_side};
    ++number;
    const int advance = write_glyph(sheet, {1.0 * corner.x, 1.0 * corner.y}, strokes);
    text << "char id=" << static_cast<int>(character) << " x=" << corner.x << " y=" << corner.y << " width=" << advance
         << " height=" << cell_side << " xoffset=0 yoffset=0 xadvance=" << advance << " page=0 chnl=15\n";
  }
  const std::vector<std::string> close_pairs{"Ta", "Te", "To", "Tw", "Ya", "Ye", "Yo", "WA", "r.", "r,", "y.", "y,"};
  text << "kernings count=" << close_pairs.size() << '\n';
  for (const std::string& pair : close_pairs) {
    text << "kerning first=" << +pair[0] << " second=" << +pair[1] << " amount=" << -texels_a_step << '\n';
  }
  return {sheet.finish().texture(), text.str()};
}

}  // namespace diorama::demo

// libXpm needs X11, and a display to look up the names of colours.

#include <fmt/core.h>

#include <array>
#include <map>
#include <unordered_map>

#include "formats/images/codecs.hpp"
#include "formats/images/x11_colors.hpp"

namespace diorama {
namespace {

/// An XPM file is C source, of which only the strings count.
class XpmStrings {
 public:
  XpmStrings(const File& file, LoadContext& context) : file_(file, context) {}

  /// `what` says what the string should be, in case there is none.
  std::string_view next(std::string_view what) {
    const std::string_view text = file_.text();
    start_ = text.find_first_of("\"/", end_);
    while (start_ != npos && text[start_] == '/') start_ = text.find_first_of("\"/", after_comment(start_));
    const std::size_t close = start_ == npos ? npos : text.find('"', start_ + 1);
    if (close == npos) fail(file_.place(text.size()), fmt::format("the XPM image is cut short: expected {}", what));
    end_ = close + 1;
    return text.substr(start_ + 1, close - start_ - 1);
  }

  /// Of the last string, or of one of its characters.
  [[nodiscard]] Place place(std::size_t index = 0) const { return file_.place(start_ + 1 + index); }

 private:
  static constexpr std::size_t npos = std::string_view::npos;

  [[nodiscard]] std::size_t after_comment(std::size_t slash) const {
    const std::string_view text = file_.text(), opening = text.substr(slash, 2);
    if (opening == "//") return text.find('\n', slash);
    if (opening != "/*") return slash + 1;
    const std::size_t close = text.find("*/", slash + 2);
    return close == npos ? npos : close + 2;
  }

  TextFile file_;
  std::size_t start_ = 0, end_ = 0;
};

std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

/// From pairs such as "s border m white c light grey", the value meant for the most colourful display.
std::string best_color_name(std::string_view pairs) {
  constexpr std::array<std::string_view, 5> keys{"c", "g", "g4", "m", "s"};
  std::map<std::string_view, std::string> values;
  std::string* value = nullptr;
  for (std::string_view word = take_word(pairs); !word.empty(); word = take_word(pairs)) {
    if (std::find(keys.begin(), keys.end(), word) != keys.end()) {
      value = &values[word];
    } else if (value != nullptr) {
      value->append(word);
    }
  }
  for (const std::string_view key : keys) {
    if (!values[key].empty()) return values[key];
  }
  return {};
}

Pixel read_xpm_color(std::string_view pairs, const XpmStrings& strings) {
  const std::string name = best_color_name(pairs);
  if (equal_ignoring_case(name, "none") || equal_ignoring_case(name, "transparent")) return 0;
  if (equal_ignoring_case(name, "opaque")) return premultiply(black);  // ImageMagick's name for it.
  const std::optional<Color> color = parse_x11_color(name);
  if (!color) fail(strings.place(), fmt::format("{} is not #rrggbb, None or the name of an X11 colour", quote(name)));
  return premultiply(*color);
}

}  // namespace

bool is_xpm(const File& file) {
  const std::string start = decode_text(file.bytes.substr(0, 2048));
  const std::string_view text = trim(start);
  if (text.starts_with("/* XPM */")) return true;
  // MiniLibX, which most cub3D projects use, asks for no such comment.
  const bool is_source = text.starts_with("/*") || text.starts_with("static");
  const auto declares = [head = text.substr(0, text.find('{'))](std::string_view type) {
    return head.find(type) != std::string_view::npos;
  };
  return is_source && (declares("static char") || declares("static const char"));
}

Image decode_xpm(const File& file, LoadContext& context) {
  XpmStrings strings{file, context};
  std::string_view header = strings.next("its size");
  const auto take_count = [&] {
    const std::optional<std::int64_t> count = parse_integer(take_word(header));
    if (count && *count > 0 && *count <= INT32_MAX) return static_cast<std::size_t>(*count);
    fail(strings.place(), "an XPM image must start with its width, height, colours and characters a pixel, above 0");
  };
  const std::size_t width = take_count(), height = take_count(), colors = take_count(), code_size = take_count();
  Image image = allocate_image(std::int64_t(width), std::int64_t(height), strings.place(), context);

  std::unordered_map<std::string_view, Pixel> palette;
  for (std::size_t index = 0; index < colors; ++index) {
    const std::string_view entry = strings.next("another colour");
    palette[entry.substr(0, code_size)] = read_xpm_color(entry.substr(std::min(code_size, entry.size())), strings);
  }
  for (int y = 0; y < image.height(); ++y) {
    const std::string_view row = strings.next("another row");
    if (row.size() / code_size < width) {
      fail(strings.place(), fmt::format("this row has {} pixels, not {}", row.size() / code_size, width));
    }
    for (std::size_t x = 0; x < width; ++x) {
      const std::string_view code = row.substr(x * code_size, code_size);
      const auto found = palette.find(code);
      if (found == palette.end()) fail(strings.place(x * code_size), fmt::format("{} has no colour", quote(code)));
      image.row(y)[x] = found->second;
    }
  }
  return image;
}

}  // namespace diorama

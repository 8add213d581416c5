#include "formats/images/unsupported.hpp"

#include <algorithm>
#include <array>

#include "formats/common/text.hpp"
#include "formats/common/text_file.hpp"

namespace diorama {
namespace {

using namespace std::string_view_literals;

bool is_tiff(std::string_view bytes) {
  constexpr std::array signatures{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv};
  return std::ranges::find(signatures, bytes.substr(0, 4)) != signatures.end();
}

/// TGA has no signature, so its header must make sense.
bool is_tga(std::string_view bytes) {
  if (bytes.size() < 18) return false;
  const auto is_one_of = [&](std::size_t at, std::string_view values) { return values.find(bytes[at]) != values.npos; };
  const bool indexed = bytes[1] == 1 && is_one_of(2, "\x01\x09") && is_one_of(7, "\x0f\x10\x18\x20");
  const bool direct = bytes[1] == 0 && is_one_of(2, "\x02\x03\x0a\x0b") && bytes.substr(3, 4) == "\0\0\0\0"sv;
  return (indexed || direct) && is_one_of(16, "\x08\x0f\x10\x18\x20");
}

/// XML whose first element is `svg`, or the same under gzip, which only the name tells.
bool is_svg(const File& file) {
  if (file.bytes.starts_with("\x1f\x8b")) return equal_ignoring_case(file.path.extension().string(), ".svgz");
  const std::string start = decode_text(file.bytes.substr(0, 8192));
  std::string_view text = trim(start);
  while (text.starts_with("<?") || text.starts_with("<!")) {
    const std::size_t end = text.find(text.starts_with("<!--") ? "-->" : ">");
    text.remove_prefix(std::min(text.find('<', end), text.size()));
  }
  return text.starts_with("<svg");
}

}  // namespace

std::string_view unsupported_image_kind(const File& file) {
  if (is_tiff(file.bytes)) return "a TIFF";
  if (is_tga(file.bytes)) return "a TGA";
  return is_svg(file) ? "an SVG" : "";
}

}  // namespace diorama

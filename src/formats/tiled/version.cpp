#include "formats/tiled/version.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/common/context.hpp"

namespace diorama::tiled {
namespace {

using Version = std::array<int, 3>;

/// The parts that cannot be read are 0.
Version parse_version(std::string_view text) {
  Version version{};
  for (int& part : version) {
    const char* end = std::from_chars(text.data(), text.data() + text.size(), part).ptr;
    text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
  }
  return version;
}

/// The editor's snapshots go by their date, as in "2017.05.26".
bool is_date(const Version& version) { return version[0] >= 2000; }

}  // namespace

void check_version(const Element& root) {
  const Attribute field = root["version"];
  const Version version = parse_version(field.text());
  if (is_date(version) || version < Version{1, 13}) return;
  root.context().warn(
      field.place(),
      fmt::format("version {} of Tiled's format is later than 1.12, the last that Diorama knows", quote(field.text())));
}

bool has_even_hexagons(const Element& map) {
  const Attribute editor = map["tiledversion"];
  const Version version = parse_version((editor ? editor : map["version"]).text());
  if (is_date(version)) return version < Version{2023, 3, 21};
  return version < Version{1, 10, editor ? 1 : 0};
}

}  // namespace diorama::tiled

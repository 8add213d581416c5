#include "formats/doom/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/images/codecs.hpp"

namespace diorama::doom {
namespace {

bool holds_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// From the "grAb" chunk in which DOOM's tools keep a PNG's offsets.
Point origin_of_png(std::string_view bytes) {
  const std::size_t chunk = bytes.substr(0, bytes.find("IDAT")).find("grAb");
  if (chunk == std::string_view::npos || bytes.size() - chunk < 12) return {};
  const auto low_half = [&](std::size_t at) {
    return static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[at + 2]) << 8 |
                                     static_cast<std::uint8_t>(bytes[at + 3]));
  };
  return {low_half(chunk + 4), low_half(chunk + 8)};
}

}  // namespace

Pictures::Pictures(const WadStack& stack, LoadContext& context) : context_(context) {
  const Lump* lump = stack.find("PLAYPAL");
  if (lump == nullptr || lump->size < 3 * palette_.size()) {
    report_missing("palette", "PLAYPAL");
    for (std::uint32_t grey = 0; grey < palette_.size(); ++grey) palette_[grey] = premultiply(rgb(grey * 0x010101));
    return;
  }
  ByteReader reader = lump->reader();
  for (Pixel& pixel : palette_) pixel = premultiply(Color{reader.u8(), reader.u8(), reader.u8(), 255});
}

Picture Pictures::decode_patch(const Lump& lump) const {
  constexpr int end_of_column = 255;
  ByteReader header = lump.reader();
  const int width = header.i16(), height = header.i16();
  const Point origin{header.i16(), header.i16()};
  ByteReader columns = header.part(4 * static_cast<std::uint64_t>(std::max(width, 0)));
  Picture picture{allocate_image(width, height, lump.place(), context_), origin};

  for (int x = 0; x < width; ++x) {
    ByteReader column = lump.reader();
    column.skip(columns.u32());
    int top = -1, painted = 0;
    // Columns may share their runs, so without this bound a small lump could ask for endless work.
    for (int runs = 0; runs <= height && top < height; ++runs) {
      const int first_row = column.u8();
      if (first_row == end_of_column) break;
      top = first_row <= top ? top + first_row : first_row;  // Tall patches count on from the last run.
      const int length = column.u8();
      const std::string_view indices = column.bytes(length + 2).substr(1, length);
      for (painted = std::max(painted, top); painted < std::min(top + length, height); ++painted) {
        picture.image.row(painted)[x] = palette_[static_cast<std::uint8_t>(indices[painted - top])];
      }
    }
  }
  return picture;
}

Picture Pictures::decode(const Lump& lump) const {
  const std::string_view bytes = lump.bytes();
  if (!holds_png(bytes)) return decode_patch(lump);
  return {decode_png({lump.file->path, std::string{bytes}}, context_), origin_of_png(bytes)};
}

const Picture* Pictures::picture(const Lump& lump) {
  const auto [entry, is_new] = decoded_.try_emplace(&lump);
  std::optional<Picture>& picture = entry->second;
  if (is_new) picture = unless_broken([&] { return decode(lump); });
  return picture ? &*picture : nullptr;
}

std::optional<Image> Pictures::flat(const Lump& lump) {
  constexpr int usual_side = 64;
  return unless_broken([&] {
    if (holds_png(lump.bytes())) return decode(lump).image;
    // Some have spare rows after the usual 64.
    const int root = static_cast<int>(std::sqrt(lump.size));
    const int side = root * root == static_cast<std::int64_t>(lump.size) ? root : usual_side;
    ByteReader reader = lump.reader();
    Image image = allocate_image(side, side, lump.place(), context_);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) image.row(y)[x] = palette_[reader.u8()];
    }
    return image;
  });
}

void Pictures::report_missing(std::string_view noun, std::string_view name) {
  missing_.insert(fmt::format("{} {}", noun, quote(name)));
}

void Pictures::warn_of_missing(const Place& place, std::string_view advice) {
  constexpr std::size_t most_named = 8;
  if (missing_.empty()) return;
  std::string list;
  std::size_t named = 0;
  for (const std::string& item : missing_) {
    if (named++ < most_named) list += (list.empty() ? "" : ", ") + item;
  }
  if (named > most_named) list += fmt::format(" and {} more", named - most_named);
  context_.warn(place, fmt::format("art is missing or broken: {}{}", list, advice));
}

}  // namespace diorama::doom

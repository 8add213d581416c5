#include "formats/wolfenstein/pages.hpp"

#include <fmt/core.h>

#include "core/texture_data.hpp"
#include "formats/wolfenstein/palette.hpp"

namespace diorama::wolfenstein {
namespace {

Image decode_wall(ByteReader page, Game game) {
  if (page.remaining() != std::size_t{page_side} * page_side) {
    fail(page.place(), fmt::format("a wall must be 64x64, which is 4096 bytes, not {}", page.remaining()));
  }
  Image image{page_side, page_side};
  for (int x = 0; x < page_side; ++x) {
    for (int y = 0; y < page_side; ++y) image.set(x, y, palette_color(game, page.u8()));
  }
  return image;
}

ByteReader skipping(ByteReader reader, int bytes) {
  reader.skip(bytes);
  return reader;
}

/// A column is a list of posts: runs of solid rows, each with the place of its colours in the page.
void decode_column(const ByteReader& page, ByteReader posts, int x, Game game, Image& image) {
  for (int count = 0; count <= page_side; ++count) {
    const ByteReader post = posts;
    const int end = posts.u16() / 2;
    if (end == 0) return;
    const int base = posts.i16(), start = posts.u16() / 2;
    if (start > end || end > page_side || base + start < 0) {
      fail(post.place(), fmt::format("a sprite's rows {} to {} lie outside its picture or its page", start, end));
    }
    ByteReader colors = skipping(page, base + start);
    for (int y = start; y < end; ++y) image.set(x, y, palette_color(game, colors.u8()));
  }
  fail(posts.place(), "a sprite's column has more posts than rows");
}

Image decode_sprite(ByteReader page, Game game) {
  ByteReader columns = page;
  const int first = columns.u16(), last = columns.u16();
  if (last >= page_side) fail(page.place(), fmt::format("a sprite has 64 columns, not {}", last + 1));
  Image image{page_side, page_side};
  for (int x = first; x <= last; ++x) decode_column(page, skipping(page, columns.u16()), x, game, image);
  return image;
}

/// The shareware's 1.0 lacks sprite 1, the "death cam" sign, so each later one comes a page sooner. It alone has 388
/// sprites, and it alone shipped MAPTEMP, although editors write that for later releases too.
bool is_first_release(const DataSet& data, int sprites) {
  constexpr int sprites_of_1_0 = 388, sprites_of_1_1 = 434, sprites_from_1_2 = 436;
  const bool is_later = sprites == sprites_of_1_1 || sprites >= sprites_from_1_2;
  return data.shareware && (sprites == sprites_of_1_0 || (is_maptemp(data.gamemaps) && !is_later));
}

}  // namespace

Pages::Pages(const DataSet& data, LoadContext& context) : data_(data), context_(context) {
  ByteReader reader{data.vswap};
  const int count = reader.u16();
  first_sprite_ = reader.u16();
  const int first_sound = reader.u16();
  if (first_sprite_ > first_sound || first_sound > count) {
    fail(data.vswap.place(0),
         fmt::format("of {} pages, sprites cannot start at {} and sounds at {}", count, first_sprite_, first_sound));
  }
  ByteReader offsets = reader.part(4ULL * count), lengths = reader.part(2ULL * count);
  for (int page = 0; page < first_sound; ++page) pages_.push_back({.offset = offsets.u32(), .bytes = lengths.u16()});
  first_release_ = is_first_release(data, first_sound - first_sprite_);
}

Art Pages::wall(int page) {
  if (page >= 0 && page < first_sprite_ && pages_[page].offset != 0)
    return decoded(pages_[page], decode_wall, fmt::format("wall-{}", page));
  return absent(data_.vswap.place(), fmt::format("wall page {} is absent", page));
}

Art Pages::sprite(int number) {
  const std::size_t page = first_sprite_ + number - (first_release_ ? 1 : 0);
  if (page < pages_.size() && pages_[page].offset != 0)
    return decoded(pages_[page], decode_sprite, fmt::format("sprite-{}", number));
  return absent(data_.vswap.place(), fmt::format("sprite {} is absent", number));
}

Art Pages::absent(const Place& place, std::string_view what) {
  context_.warn(place, fmt::format("{}; it is drawn as a placeholder", what));
  return context_.placeholder();
}

Art Pages::decoded(Page& page, Decoder decode, const std::string& name) {
  if (page.art) return page.art;
  const bool whole = context_.attempt([&] {
    ByteReader reader{data_.vswap};
    reader.seek(page.offset);
    context_.spend_pixels(page_side, page_side, reader.place());
    page.art = TextureData::named(decode(reader.part(page.bytes), data_.game), name);
  });
  if (!whole) page.art = context_.placeholder();
  return page.art;
}

}  // namespace diorama::wolfenstein

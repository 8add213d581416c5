#include "formats/doom/texture_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/images/codecs.hpp"

namespace diorama::doom {
namespace {

/// The count with which a lump starts, checked against the room that it has for entries.
std::uint32_t read_count(const Lump& lump, ByteReader& reader, std::uint32_t entry_size) {
  const std::uint32_t count = reader.u32();
  if (count > reader.remaining() / entry_size) {
    fail(lump.place(), fmt::format("{} claims {} entries, but has only {} bytes", lump.name, count, lump.size));
  }
  return count;
}

void paint_column(const Image& patch, int column, int top, int end, int x, Image& texture) {
  for (int y = std::max(top, 0); y < std::min(end, texture.size().height); ++y) {
    const Pixel pixel = patch.row(y - top)[column];
    if (alpha_of(pixel) != 0) texture.row(y)[x] = pixel;
  }
}

}  // namespace

TextureList::TextureList(const WadStack& stack, Pictures& pictures, bool as_doom_does, LoadContext& context)
    : stack_(stack), pictures_(pictures), as_doom_does_(as_doom_does), context_(context) {
  if (const Lump* lump = stack.find("PNAMES")) {
    ByteReader reader = lump->reader();
    patch_names_.resize(read_count(*lump, reader, 8));
    for (std::string& name : patch_names_) name = read_name(reader);
  }
  for (const char* name : {"TEXTURE1", "TEXTURE2"}) {
    if (const Lump* lump = stack.find(name)) read_list(*lump);
  }
}

void TextureList::read_list(const Lump& lump) {
  ByteReader positions = lump.reader();
  const std::uint32_t count = read_count(lump, positions, 4);
  context_.spend_copies(count, sizeof(std::string) + sizeof(ByteReader), lump.place());
  for (std::uint32_t i = 0; i < count; ++i) {
    ByteReader definition = lump.reader();
    definition.skip(positions.u32());
    names_.push_back(read_name(definition));
    definitions_.try_emplace(names_.back(), definition);  // Unlike lumps, the first of a name wins.
  }
}

std::vector<TextureList::Placed> TextureList::read_patches(ByteReader& reader) {
  std::vector<Placed> patches;
  const int count = reader.u16();
  context_.spend_cells(count, reader.place());
  for (int i = 0; i < count; ++i) {
    const Point at{reader.i16(), reader.i16()};
    const std::size_t index = reader.u16();
    reader.skip(4);
    const std::string name = index < patch_names_.size() ? patch_names_[index] : fmt::format("number {}", index);
    const Lump* lump = stack_.find(name);
    if (lump == nullptr) lump = stack_.find(name, Section::sprites);
    if (const Picture* picture = lump != nullptr ? pictures_.picture(*lump) : nullptr) {
      patches.push_back({&picture->image, at});
    } else {
      pictures_.report_missing("patch", name);
    }
  }
  return patches;
}

std::optional<Image> TextureList::compose(const std::string& name) {
  const auto found = definitions_.find(name);
  if (found == definitions_.end()) return std::nullopt;
  ByteReader reader = found->second;
  const Place place = reader.place();
  reader.skip(4);
  const int width = reader.i16(), height = reader.i16();
  reader.skip(4);
  const std::vector<Placed> patches = read_patches(reader);
  if (patches.empty() || width <= 0 || height <= 0) return std::nullopt;

  Image texture = allocate_image(width, height, place, context_);
  const auto for_each_column = [&](const Placed& patch, const auto& visit) {
    for (int x = std::max(patch.at.x, 0); x < std::min(patch.at.x + patch.image->size().width, width); ++x) visit(x);
  };
  std::vector<int> layers(width);
  for (const Placed& patch : patches) {
    const Size size = patch.image->size();
    context_.spend_pixels(std::min(size.width, width), std::min(size.height, height), place);
    for_each_column(patch, [&](int x) { ++layers[x]; });
  }
  for (const Placed& patch : patches) {
    const int top = as_doom_does_ ? std::max(patch.at.y, 0) : patch.at.y;
    for_each_column(patch, [&](int x) {
      // Where it shares a column, a patch that is moved down still ends where it should.
      const int end = (layers[x] > 1 ? patch.at.y : top) + patch.image->size().height;
      paint_column(*patch.image, x - patch.at.x, top, end, x, texture);
    });
  }
  return texture;
}

}  // namespace diorama::doom

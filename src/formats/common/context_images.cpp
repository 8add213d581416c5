#include <algorithm>

#include "core/texture_data.hpp"
#include "formats/common/context_state.hpp"
#include "formats/formats.hpp"

namespace diorama {
namespace {

Image without(Color key, Image image) {
  Image texel{1, 1};
  texel.set(0, 0, {key.r, key.g, key.b});
  for (int y = 0; y < image.height(); ++y) std::replace(image.row(y), image.row(y) + image.width(), *texel.row(0), 0U);
  return image;
}

Image chequerboard(Size size) {
  constexpr int square = 8;
  Image image{size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) image.set(x, y, (x / square + y / square) % 2 == 0 ? rgb(0xff00ff) : black);
  }
  return image;
}

}  // namespace

Texture LoadContext::texture_or_fail(std::string_view name, const Place& from, std::optional<Color> key) {
  const std::filesystem::path path = resolve(name, from);
  const std::string key_text = key ? to_string(*key) : "";
  State::Decoded*& decoded = state_->textures_by_name[{path, key_text}];
  // A second name for one file, through a link, shares its pixels too.
  if (decoded == nullptr) decoded = &state_->textures[{state_->files.canonical(path), key_text}];
  if (decoded->failure) throw Failure{*decoded->failure};
  if (decoded->texture) return decoded->texture;
  try {
    const File file = read(path, from);
    return decoded->texture =
               key ? TextureData::named(without(*key, decode_image(file, *this)), path.stem().string()) : texture(file);
  } catch (const Failure& failure) {
    decoded->failure = failure;
    throw;
  }
}

Texture LoadContext::texture(std::string_view name, const Place& from, std::optional<Color> key, Size expected) {
  try {
    return texture_or_fail(name, from, key);
  } catch (const Failure& failure) {
    if (failure.fatal) throw;
    if (options_.placeholders) {
      warn(failure.problem);
    } else {
      error(failure.problem);
    }
  }
  return placeholder(expected);
}

Texture LoadContext::texture(const File& file) {
  return TextureData::named(decode_image(file, *this), file.path.stem().string(), name_on_disk(file.path));
}

Texture LoadContext::crop(const Texture& texture, Region region) {
  if (!texture || region.empty()) return {};
  if (is_placeholder(texture)) return placeholder({region.width, region.height});
  const Region whole = texture.region();
  const Region part = intersection(region, {0, 0, whole.width, whole.height});
  if (part.empty()) return {};
  if (Size{part.width, part.height} == texture.size()) return texture;
  Texture& cut = state_->crops[{&texture.sheet_image(), {whole.x + part.x, whole.y + part.y, part.width, part.height}}];
  if (!cut) {
    spend_pixels(part.width, part.height, state_->input);
    cut = texture.crop(part);
  }
  return cut;
}

Texture LoadContext::placeholder(Size size) {
  constexpr int usual_side = 64, longest_side = 4096;
  const bool is_survey = state_->only_measures_images;
  if (size.width <= 0 || size.height <= 0 || is_survey) size = {usual_side, usual_side};
  size = {std::min(size.width, longest_side), std::min(size.height, longest_side)};
  Texture& made = state_->placeholders[{size.width, size.height}];
  if (!made) {
    if (!is_survey) spend_pixels(size.width, size.height, state_->input);
    made = TextureData::named(chequerboard(size), "placeholder");
  }
  return made;
}

bool LoadContext::is_placeholder(const Texture& texture) const {
  if (!texture || state_->placeholders.empty()) return false;
  const Image& sheet = texture.sheet_image();
  const auto made = state_->placeholders.find({sheet.width(), sheet.height()});
  return made != state_->placeholders.end() && made->second && &made->second.sheet_image() == &sheet;
}

}  // namespace diorama

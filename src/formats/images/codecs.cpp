#include "formats/images/codecs.hpp"

#include <fmt/core.h>

#include <diorama/load.hpp>
#include <span>

#include "core/numbers.hpp"
#include "formats/aseprite/document.hpp"
#include "formats/formats.hpp"
#include "formats/images/format.hpp"
#include "formats/images/unsupported.hpp"

namespace diorama {
namespace {

using Decoder = Image (*)(const File&, LoadContext&);

/// "BM" alone could start a line of text, so this also wants a likely size for the second header.
bool is_bmp(std::string_view bytes) {
  return bytes.starts_with("BM") && bytes.size() >= 18 && bytes.substr(15, 3) == std::string_view{"\0\0\0", 3};
}

Decoder decoder_for(const File& file) {
  const std::string_view bytes = file.bytes;
  if (bytes.starts_with("\x89PNG")) return decode_png;
  if (bytes.starts_with("\xff\xd8\xff")) return decode_jpeg;
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return decode_gif;
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") return decode_webp;
  if (is_bmp(bytes)) return decode_bmp;
  if (aseprite::is_document(file)) return aseprite::first_frame;
  if (is_xpm(file)) return decode_xpm;
  return nullptr;
}

std::string why_no_image(const File& file) {
  const std::string_view bytes = file.bytes;
  if (bytes.empty()) return "the image file is empty";
  if (const std::string_view kind = unsupported_image_kind(file); !kind.empty())
    return fmt::format("this is {} image, which Diorama does not read; save it as PNG", kind);
  return "this is not a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image";
}

}  // namespace

bool is_image(const File& file) { return decoder_for(file) != nullptr || !unsupported_image_kind(file).empty(); }

Image decode_image(const File& file, LoadContext& context) {
  if (const Decoder decode = decoder_for(file)) return decode(file, context);
  fail(file.place(0), why_no_image(file), Problem::Code::unknown_format);
}

void load_image_as_level(const File& file, LoadContext& context, Scene& scene) {
  const Sprite sprite{.image = context.texture(file)};
  context.add(scene, Scene::root(), {.name = file.path.stem().string(), .drawable = sprite}, file.place());
  const Vec2 size = to_vec(sprite.image.at(0).size());
  scene.settings().canvas = Canvas{rect_at(size / -2, size)};
}

Result<Texture> load_texture(const std::filesystem::path& file, const LoadOptions& options) {
  LoadReport report;
  LoadContext context{options, report};
  Texture texture;
  const Result<> done = context.run(file, [&] { texture = context.texture(context.read_input(file)); });
  if (!done) return done.error();
  return texture;
}

Image allocate_image(std::int64_t width, std::int64_t height, const Place& place, LoadContext& context) {
  context.spend_pixels(width, height, place);
  return {static_cast<int>(width), static_cast<int>(height)};
}

void warn_of_damaged_end(const Place& place, LoadContext& context) {
  context.warn(place, "the end of the image file is missing or damaged, but its picture is whole");
}

void premultiply_all(Image& image) {
  for (int y = 0; y < image.height(); ++y) {
    const std::span row{image.row(y), static_cast<std::size_t>(image.width())};
    Pixel common = ~Pixel{};
    for (const Pixel pixel : row) common &= pixel;
    if (alpha_of(common) == 255) continue;
    // The same values as `premultiply`, in a form that compilers vectorise: red and blue share one product.
    for (Pixel& pixel : row) {
      const auto fade = [alpha = alpha_of(pixel)](std::uint32_t pair) {
        const std::uint32_t product = pair * alpha + 0x00800080U;
        return (product + (product >> 8 & 0x00ff00ffU)) >> 8 & 0x00ff00ffU;
      };
      pixel = (pixel & 0xff000000U) | fade(pixel & 0x00ff00ffU) | fade(pixel >> 8 & 255) << 8;
    }
  }
}

}  // namespace diorama

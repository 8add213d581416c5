#include "bindings.hpp"
#include "structs.hpp"

namespace diorama::python {
namespace {

using OwnedPixels = nb::ndarray<nb::numpy, std::uint8_t, nb::shape<-1, -1, 4>>;

OwnedPixels pixels_of(const Texture& texture) {
  const auto width = static_cast<std::size_t>(texture.size().width),
             height = static_cast<std::size_t>(texture.size().height);
  auto colors = std::make_unique<std::vector<Color>>();
  colors->reserve(width * height);
  for (int y = 0; y < texture.size().height; ++y) {
    for (int x = 0; x < texture.size().width; ++x) colors->push_back(texture.at(x, y));
  }
  Color* const first = colors->data();
  const nb::capsule owner{colors.release(), [](void* held) noexcept { delete static_cast<std::vector<Color>*>(held); }};
  return {first, {height, width, 4}, owner};
}

/// One that never changes, and so is its own copy.
template <class T>
nb::class_<T> bind_immutable(nb::module_& module, const char* name, const char* doc) {
  nb::class_<T> type{module, name, doc};
  bind_value(type, std::equal_to<T>{});
  return type;
}

void bind_texture(nb::module_& module) {
  bind_immutable<Texture>(module, "Texture", "An image that never changes. Copies share its pixels.")
      .def(
          "__init__", [](Texture* self, nb::handle pixels) { new (self) Texture{image_of(pixels)}; }, "pixels"_a,
          nb::sig("def __init__(self, pixels: numpy.typing.NDArray[numpy.uint8]) -> None"),
          "Copies an array of uint8, of shape (height, width, 3) or, with alpha, 4.")
      .def_prop_ro("size", &Texture::size, "In pixels.")
      .def_prop_ro("file", &Texture::file, "The image file that holds these pixels; empty if none does.")
      .def("pixels", pixels_of, "A copy, as RGBA with straight alpha.")
      .def("crop", &Texture::crop, "region"_a, "The part of `region` that lies inside. It shares the pixels.")
      .def("__repr__",
           [](const Texture& self) { return fmt::format("<Texture {}x{}>", self.size().width, self.size().height); });
}

}  // namespace

Image image_of(nb::handle given) {
  nb::ndarray<const std::uint8_t, nb::shape<-1, -1, -1>, nb::device::cpu> pixels;
  if (!nb::try_cast(given, pixels, false) || !pixels.is_valid() || (pixels.shape(2) != 3 && pixels.shape(2) != 4)) {
    throw nb::type_error("pixels must be an array of uint8, of shape (height, width, 3) or (height, width, 4)");
  }
  const std::size_t height = pixels.shape(0), width = pixels.shape(1), channels = pixels.shape(2);
  if (pixels.size() == 0 || width * height > Limits{}.image_pixels) {
    throw nb::value_error(fmt::format("an image must have from 1 to {} pixels", Limits{}.image_pixels).c_str());
  }
  Image image{static_cast<int>(width), static_cast<int>(height)};
  const auto at = pixels.view();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      image.set(x, y, {at(y, x, 0), at(y, x, 1), at(y, x, 2), channels == 4 ? at(y, x, 3) : white.a});
    }
  }
  return image;
}

void bind_art(nb::module_& module) {
  bind_texture(module);

  Attributes<Frame> of_frame = table_attributes<Frame>();
  of_frame.insert(of_frame.begin(), member_attribute<Frame>("image", &Frame::image, "What it shows."));
  of_frame.front().is_required = true;
  bind_struct(module, "Frame", "One picture of a clip.", of_frame);

  const std::string one = Convert<Art>::names().in;
  bind_immutable<Art>(
      module, "Art",
      "What a surface shows: a colour, a texture, a clip, or one of those for each direction. Wherever art "
      "is wanted, a colour or a Texture will do.")
      .def_static(
          "clip", [](std::vector<Frame> frames, Word<Loop> loop) { return Art::clip(std::move(frames), loop.value); },
          "frames"_a, "loop"_a = "repeat", "Frames that play by the scene's time.")
      .def_static(
          "from_sheet",
          [](const Texture& sheet, Size cell, double seconds, const std::vector<int>& cells, Word<Loop> loop) {
            return Art::from_sheet(sheet, cell, seconds, cells, loop.value);
          },
          "sheet"_a, "cell"_a, "seconds"_a, "cells"_a = nb::tuple{}, "loop"_a = "repeat",
          "A clip of the given `cells` of a sheet, which count from 0 along its rows. With none given, all of them.")
      .def_static(
          "directional",
          [](nb::handle views) { return Art::directional(Convert<std::vector<Art>>::in(views, "views")); }, "views"_a,
          nb::sig(fmt::format("def directional(views: collections.abc.Sequence[{}]) -> Art", one).c_str()),
          "Views for the first-person camera, evenly spaced from the front on.")
      .def("at", &Art::at, "seconds"_a, nb::rv_policy::copy, "The frame that shows so far into the clip.")
      .def_prop_ro("color", &Art::color, "The colour that it was made from, if any.")
      .def_prop_ro(
          "frames",
          [](const Art& art) {
            return std::vector<Frame>{art.frames().begin(), art.frames().end()};
          },
          "A still picture has one.")
      .def_prop_ro(
          "views",
          [](const Art& art) {
            return std::vector<Art>{art.views().begin(), art.views().end()};
          },
          "Empty unless it is directional.")
      .def_prop_ro(
          "loop", [](const Art& art) { return Word{art.loop()}; }, "What a clip does after its end.")
      .def("__repr__", [](const Art& art) {
        const Size size = art.at(0).size();
        if (const auto color = art.color()) return fmt::format("<Art {}>", to_string(*color));
        return fmt::format("<Art {}x{}, frames: {}>", size.width, size.height, art.frames().size());
      });

  bind_immutable<Typeface>(module, "Typeface", "The glyphs of a font file, which `load_font` reads.");
  bind_table<Font>(module, "Font", "A typeface, or a sheet of equal cells. `Font()` is the built-in font.");
}

}  // namespace diorama::python

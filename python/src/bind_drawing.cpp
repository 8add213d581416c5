// The compiled half of `Renderer`. _renderer.py makes the arrays, and says what is wrong with those that it is given.

#include <mutex>

#include "bindings.hpp"
#include "core/pixel.hpp"

namespace diorama::python {
namespace {

using Frames = nb::ndarray<std::uint8_t, nb::shape<-1, -1, -1, 4>, nb::device::cpu>;
template <class T>
using Buffer = std::optional<nb::ndarray<T, nb::c_contig, nb::device::cpu>>;

template <class T>
std::span<T> entries_of(const Buffer<T>& buffer) {
  return buffer ? std::span{buffer->data(), buffer->size()} : std::span<T>{};
}

/// All the frames as one image.
ImageView stacked(const Frames& frames) {
  const std::size_t count = frames.shape(0), height = frames.shape(1), width = frames.shape(2);
  if (count * height > INT_MAX || width > INT_MAX) throw nb::value_error("out has too many rows or columns");
  const auto packed_row = static_cast<std::int64_t>(4 * width);
  const std::int64_t stride = height > 1 ? frames.stride(1) : count > 1 ? frames.stride(0) : packed_row;
  const bool in_step = count < 2 || frames.stride(0) == stride * static_cast<std::int64_t>(height);
  const bool is_packed =
      frames.stride(3) == 1 && (width < 2 || frames.stride(2) == 4) && std::abs(stride) >= packed_row;
  const bool is_aligned = reinterpret_cast<std::uintptr_t>(frames.data()) % 4 == 0 && stride % 4 == 0;
  if (frames.size() > 0 && !(is_packed && is_aligned)) {
    throw nb::value_error("the pixels in each row of out must lie side by side, from a multiple of 4 bytes");
  }
  if (frames.size() > 0 && !in_step) throw nb::value_error("the frames of out must follow one another, with no gap");
  return {frames.data(), {static_cast<int>(width), static_cast<int>(count * height)}, stride};
}

// The library's pixels are premultiplied, and those of Python's libraries and of the command are not.

template <class Visit>
void for_each_pixel(const ImageView& view, const Visit& visit) {
  for (int y = 0; y < view.size.height; ++y) {
    for (Pixel& pixel : std::span{view.row(y), static_cast<std::size_t>(view.size.width)}) visit(pixel);
  }
}

Pixel premultiplied(Pixel pixel) { return alpha_of(pixel) == 255 ? pixel : premultiply(std::bit_cast<Color>(pixel)); }
Pixel straight(Pixel pixel) { return alpha_of(pixel) == 255 ? pixel : std::bit_cast<Pixel>(unpremultiply(pixel)); }

/// What `draw` leaves alone keeps its very bytes, which a round trip would not.
template <class Draw>
Result<> over_straight_alpha(const ImageView& view, const Draw& draw) {
  std::vector<Pixel> before;
  before.reserve(static_cast<std::size_t>(view.size.width) * view.size.height);
  for_each_pixel(view, [&](Pixel& pixel) { before.push_back(std::exchange(pixel, premultiplied(pixel))); });
  Result<> drawn = draw();
  auto old = before.begin();
  for_each_pixel(view, [&](Pixel& pixel) {
    pixel = pixel == premultiplied(*old) ? *old : straight(pixel);
    ++old;
  });
  return drawn;
}

/// What is to be drawn where.
struct Job {
  std::vector<Camera> cameras;
  bool is_batch = false;
  ImageView frames{};
  bool has_alpha = true;
  DrawOptions options{};
};

class Drawer {
 public:
  explicit Drawer(const RendererOptions& options) : options_(options) { own(); }
  Drawer(const Drawer&) = delete;
  Drawer& operator=(const Drawer&) = delete;
  ~Drawer() { abandon_if_forked(); }

  const Renderer& renderer() { return own().renderer; }

  void draw(SharedScene& scene, const Job& job, bool releases_gil) {
    const SharedScene::Reading reading{scene};
    Locked& locked = own();
    require([&] {
      const WithoutGil released{releases_gil};
      const std::lock_guard lock{locked.mutex};
      return draw_straight(locked.renderer, reading.scene, job);
    }());
  }

 private:
  struct Locked {
    explicit Locked(const RendererOptions& options) : renderer(options) {}
    Renderer renderer;
    std::mutex mutex;
  };

  static Result<> draw_straight(Renderer& renderer, const Scene& scene, const Job& job) {
    const auto run = [&] {
      return job.is_batch ? renderer.draw_many(scene, job.cameras, job.frames, job.options)
                          : renderer.draw(scene, job.cameras.at(0), job.frames, job.options);
    };
    if (job.has_alpha && job.options.overlay) return over_straight_alpha(job.frames, run);
    Result<> drawn = run();
    if (drawn && job.has_alpha && job.options.background.value_or(scene.settings().background).a < 255) {
      for_each_pixel(job.frames, [](Pixel& pixel) { pixel = straight(pixel); });
    }
    return drawn;
  }

  /// Its threads stayed in the parent, so to end them would hang.
  void abandon_if_forked() {
    if (std::exchange(generation_, process_generation()) != process_generation()) std::ignore = locked_.release();
  }

  Locked& own() {
    abandon_if_forked();
    if (!locked_) locked_ = std::make_unique<Locked>(options_);
    return *locked_;
  }

  RendererOptions options_;
  int generation_ = process_generation();
  std::unique_ptr<Locked> locked_;
};

void draw_on_arrays(Drawer& drawer, SharedScene& scene, std::vector<Camera> cameras, bool is_batch,
                    const Frames& frames, const Buffer<float>& depth, const Buffer<std::uint32_t>& ids,
                    DrawOptions options, bool releases_gil) {
  options.depth = entries_of(depth);
  options.ids = entries_of(ids);
  drawer.draw(scene, {std::move(cameras), is_batch, stacked(frames), true, options}, releases_gil);
}

/// pygame frees a display's pixels whoever holds them. So they are fetched here, and the GIL is kept from then on.
void draw_on_surface(Drawer& drawer, SharedScene& scene, const Camera& camera, nb::handle surface, bool bgra,
                     bool has_alpha, const Buffer<float>& depth, const Buffer<std::uint32_t>& ids,
                     DrawOptions options) {
  Py_buffer view;
  if (PyObject_GetBuffer(surface.attr("get_view")("2").ptr(), &view, PyBUF_RECORDS) != 0) throw nb::python_error{};
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> release{&view, PyBuffer_Release};
  if (view.ndim != 2 || view.itemsize != 4 || view.strides[0] != 4 ||
      std::max(view.shape[0], view.shape[1]) > INT_MAX) {
    throw nb::value_error("a surface must have 32 bits a pixel");
  }
  const ImageView frame{view.buf,
                        {static_cast<int>(view.shape[0]), static_cast<int>(view.shape[1])},
                        view.strides[1],
                        bgra ? PixelOrder::bgra : PixelOrder::rgba};
  options.depth = entries_of(depth);
  options.ids = entries_of(ids);
  drawer.draw(scene, {{camera}, false, frame, has_alpha, options}, false);
}

}  // namespace

void bind_drawing(nb::module_& module) {
  nb::class_<DrawOptions>{module, "DrawOptions", "For `Renderer` alone."}.def(
      "__init__",
      [](DrawOptions* self, nb::handle filter, nb::handle background, bool hud, bool overlay) {
        new (self) DrawOptions{Convert<Filter>::in(filter, "filter"),
                               Convert<std::optional<Color>>::in(background, "background"), hud, overlay};
      },
      "filter"_a.none(), "background"_a.none(), "hud"_a, "overlay"_a);
  nb::class_<Drawer>{module, "Drawer", "For `Renderer` alone."}
      .def(
          "__init__",
          [](Drawer* self, int threads, nb::handle simd, const std::optional<Limits>& limits) {
            new (self) Drawer{{threads, Convert<Simd>::in(simd, "simd"), limits.value_or(Limits{})}};
          },
          "threads"_a, "simd"_a.none(), "limits"_a.none())
      .def_prop_ro("threads", [](Drawer& self) { return self.renderer().threads(); })
      .def("draw", draw_on_arrays, "scene"_a, "cameras"_a, "is_batch"_a, "frames"_a.noconvert(),
           "depth"_a.none().noconvert(), "ids"_a.none().noconvert(), "options"_a, "releases_gil"_a)
      .def("draw_on_surface", draw_on_surface, "scene"_a, "camera"_a, "surface"_a, "bgra"_a, "has_alpha"_a,
           "depth"_a.none().noconvert(), "ids"_a.none().noconvert(), "options"_a);
}

}  // namespace diorama::python

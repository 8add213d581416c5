// SDL would go through WebGL, which a browser may lack or take away, or else copy each frame several times.

#include <algorithm>
#include <bit>
#include <vector>

#include "platform/canvas.hpp"
#include "presenter.hpp"

namespace diorama {
namespace {

class CanvasPresenter final : public Presenter {
 public:
  [[nodiscard]] Size size() const override { return {platform::canvas_width(), platform::canvas_height()}; }

  bool show(const Image& image) override {
    // A canvas would let the page show through.
    constexpr std::uint32_t alpha = std::bit_cast<std::uint32_t>(black);
    opaque_.resize(static_cast<std::size_t>(image.width()) * image.height());
    std::transform(image.row(0), image.row(0) + opaque_.size(), opaque_.begin(),
                   [](std::uint32_t one) { return one | alpha; });
    platform::show_on_canvas(opaque_.data(), image.width(), image.height());
    return true;
  }

  // A browser keeps a canvas's picture, and launch.js puts it back after a resize.
  void repaint() override {}
  void forget() override {}

 private:
  std::vector<std::uint32_t> opaque_;
};

}  // namespace

std::unique_ptr<Presenter> Presenter::make(const Sdl& /*sdl*/, SDL_Window* /*window*/) {
  return std::make_unique<CanvasPresenter>();
}

}  // namespace diorama

#include "presenter.hpp"

namespace diorama {
namespace {

// With alpha, some desktops would show through the window.
constexpr Uint32 opaque_rgba = SDL_BYTEORDER == SDL_LIL_ENDIAN ? SDL_PIXELFORMAT_XBGR8888 : SDL_PIXELFORMAT_RGBX8888;

class TexturePresenter final : public Presenter {
 public:
  TexturePresenter(const Sdl& sdl, SDL_Renderer* renderer) : sdl_(sdl), renderer_(renderer) {}
  TexturePresenter(const TexturePresenter&) = delete;
  TexturePresenter& operator=(const TexturePresenter&) = delete;
  ~TexturePresenter() override { sdl_.DestroyRenderer(renderer_); }  // The texture goes with it.

  [[nodiscard]] Size size() const override {
    Size size;
    sdl_.GetRendererOutputSize(renderer_, &size.width, &size.height);
    return size;
  }

  bool show(const Image& image) override {
    if (texture_ == nullptr || texture_size_ != image.size()) {
      forget();
      texture_ = sdl_.CreateTexture(renderer_, opaque_rgba, SDL_TEXTUREACCESS_STREAMING, image.width(), image.height());
      texture_size_ = image.size();
    }
    // Locked pixels are write-only, and drawing reads what it blends over.
    if (texture_ == nullptr || sdl_.UpdateTexture(texture_, nullptr, image.row(0), image.width() * 4) != 0)
      return false;
    repaint();
    return true;
  }

  void repaint() override {
    sdl_.RenderClear(renderer_);
    if (texture_ != nullptr) sdl_.RenderCopy(renderer_, texture_, nullptr, nullptr);
    sdl_.RenderPresent(renderer_);
  }

  void forget() override {
    if (texture_ != nullptr) sdl_.DestroyTexture(texture_);
    texture_ = nullptr;
  }

 private:
  const Sdl& sdl_;
  SDL_Renderer* renderer_;
  SDL_Texture* texture_ = nullptr;
  Size texture_size_;
};

}  // namespace

std::unique_ptr<Presenter> Presenter::make(const Sdl& sdl, SDL_Window* window) {
  SDL_Renderer* renderer = sdl.CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
  if (renderer == nullptr) renderer = sdl.CreateRenderer(window, -1, 0);
  return renderer == nullptr ? nullptr : std::make_unique<TexturePresenter>(sdl, renderer);
}

}  // namespace diorama

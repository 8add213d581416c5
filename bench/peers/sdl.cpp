#include <SDL.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <stdexcept>

#include "works/crowd.hpp"
#include "works/stage.hpp"
#include "works/tiles.hpp"

// Our RGBA passes for ARGB, and frames for XRGB, which have SDL's fastest blitters: blending treats red and blue alike.

namespace diorama::bench {
namespace {

using Surface = std::shared_ptr<SDL_Surface>;

template <class T>
T* checked(T* made) {
  if (made == nullptr) throw std::runtime_error{SDL_GetError()};
  return made;
}

/// With straight alpha, as SDL has it, or with none if every pixel is opaque.
Surface make_surface(Size size, const std::function<Color(int x, int y)>& color_at) {
  std::vector<Color> colors;
  colors.reserve(static_cast<std::size_t>(size.width) * size.height);
  for (int i = 0; i < size.width * size.height; ++i) colors.push_back(color_at(i % size.width, i / size.width));
  const bool opaque = std::all_of(colors.begin(), colors.end(), [](Color color) { return color.a == 255; });
  Surface surface{checked(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32,
                                                         opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888)),
                  SDL_FreeSurface};
  SDL_memcpy(surface->pixels, colors.data(), colors.size() * sizeof(Color));
  return surface;
}

Surface make_surface(const Texture& texture, bool run_length) {
  Surface surface = make_surface(texture.size(), [&](int x, int y) { return texture.at(x, y); });
  SDL_SetSurfaceRLE(surface.get(), run_length && !texture.opaque() ? 1 : 0);
  return surface;
}

/// A frame, and a surface on one part of it.
struct Target {
  Target(Size size, Region part)
      : image(std::make_shared<Image>(size)),
        surface(checked(SDL_CreateRGBSurfaceWithFormatFrom(image->row(part.y) + part.x, part.width, part.height, 32,
                                                           size.width * 4, SDL_PIXELFORMAT_XRGB8888)),
                SDL_FreeSurface) {}

  void blit(const Surface& source, Point at) const {
    SDL_Rect place{at.x, at.y, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, surface.get(), &place);
  }
  [[nodiscard]] std::function<Image()> picture() const {
    return [kept = image] { return made_opaque(*kept); };
  }

  std::shared_ptr<Image> image;
  Surface surface;
};

/// Mirroring and opacity are baked into the textures, and cells are looked up in plain arrays.
class TileRenderer {
 public:
  TileRenderer(const TileView& view, int enlargement, Region part)
      : target(view.frame, part),
        part_(part),
        renderer_(checked(SDL_CreateSoftwareRenderer(target.surface.get())), SDL_DestroyRenderer),
        side_(static_cast<int>(view.layers.at(0).tiles.lattice().cell.x) * view.zoom),
        columns_((view.frame.width + static_cast<int>(TileView::last_corner.x)) / side_ + 1),
        rows_((view.frame.height + static_cast<int>(TileView::last_corner.y)) / side_ + 1) {
    for (const TileView::Layer& layer : view.layers) add_layer(layer, view.zoom, enlargement);
    const std::vector<const Stamp*>& bottom = layers_[0].cells;
    covered_ = std::all_of(bottom.begin(), bottom.end(), [&](const Stamp* stamp) {
      return stamp != nullptr && stamp->opaque && std::min(stamp->size.width, stamp->size.height) >= side_;
    });
  }

  void draw(int frame) const {
    const Point corner{TileView::corner(frame).x + part_.x, TileView::corner(frame).y + part_.y};
    if (!covered_) SDL_RenderClear(renderer_.get());
    for (const Layer& layer : layers_) {
      // A large tile grows up and to the right, so it may show from a cell outside the view.
      const int left = std::max(0, corner.x + side_ - layer.largest.width) / side_;
      const int rows = std::min(rows_, (corner.y + part_.height + layer.largest.height - 1) / side_);
      for (int y = corner.y / side_; y < rows; ++y) {
        for (int x = left; x * side_ < corner.x + part_.width; ++x) {
          const Stamp* stamp = layer.cells[y * columns_ + x];
          if (stamp == nullptr) continue;
          const auto [width, height] = stamp->size;
          const SDL_Rect place{x * side_ - corner.x, (y + 1) * side_ - height - corner.y, width, height};
          SDL_RenderCopy(renderer_.get(), stamp->texture, nullptr, &place);
        }
      }
    }
    SDL_RenderFlush(renderer_.get());
  }

  Target target;

 private:
  struct Stamp {
    SDL_Texture* texture = nullptr;  ///< The renderer owns it.
    Size size{};                     ///< On the screen.
    bool opaque = false;
  };
  struct Layer {
    std::map<std::uint32_t, Stamp> stamps{};
    std::vector<const Stamp*> cells{};
    Size largest{};
  };

  void add_layer(const TileView::Layer& source, int zoom, int enlargement) {
    Layer& layer = layers_.emplace_back();
    layer.cells.resize(static_cast<std::size_t>(columns_) * rows_);
    source.tiles.for_each({0, 0, columns_, rows_}, [&](Point cell, TileRef ref) {
      Stamp& stamp = layer.stamps[std::bit_cast<std::uint32_t>(ref)];
      if (stamp.texture == nullptr) stamp = make_stamp(source, ref, zoom, enlargement);
      layer.cells[cell.y * columns_ + cell.x] = &stamp;
      layer.largest = {std::max(layer.largest.width, stamp.size.width),
                       std::max(layer.largest.height, stamp.size.height)};
    });
  }

  Stamp make_stamp(const TileView::Layer& layer, TileRef ref, int zoom, int enlargement) {
    const Texture& image = layer.tiles.tile(ref)->image.at(0).image;
    const Size size = ref.flip_diagonal != 0 ? Size{image.size().height, image.size().width} : image.size();
    const Surface surface = make_surface({size.width * enlargement, size.height * enlargement}, [&](int x, int y) {
      const int u = ref.flip_x != 0 ? size.width - 1 - x / enlargement : x / enlargement;
      const int v = ref.flip_y != 0 ? size.height - 1 - y / enlargement : y / enlargement;
      Color color = ref.flip_diagonal != 0 ? image.at(v, u) : image.at(u, v);
      color.a = static_cast<std::uint8_t>(std::lround(color.a * layer.opacity));
      return color;
    });
    return {checked(SDL_CreateTextureFromSurface(renderer_.get(), surface.get())),
            {size.width * zoom, size.height * zoom},
            surface->format->Amask == 0};
  }

  Region part_;
  std::shared_ptr<SDL_Renderer> renderer_;
  int side_, columns_, rows_;
  std::deque<Layer> layers_;
  bool covered_ = false;
};

}  // namespace

Contender sdl_run_length_stage(const Stage& stage, Region part) {
  const Target target{stage.frame, part};
  std::vector<Surface> surfaces;
  surfaces.reserve(stage.layers.size());
  for (const Stage::Layer& layer : stage.layers) surfaces.push_back(make_surface(layer.image, true));
  const auto step = [=](int frame) {
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
      target.blit(surfaces[i], {-nearest_texel(stage.corner(stage.layers[i], frame).x) - part.x, -part.y});
    }
  };
  return {"SDL2 run-length blits", step, target.picture()};
}

Contender sdl_renderer_tiles(const TileView& view, bool enlarged_beforehand, Region part) {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  const auto renderer = std::make_shared<TileRenderer>(view, enlarged_beforehand ? view.zoom : 1, part);
  return {enlarged_beforehand ? "SDL2 with tiles enlarged beforehand" : "SDL2 software renderer",
          [=](int frame) { renderer->draw(frame); }, renderer->target.picture(), !enlarged_beforehand};
}

Contender sdl_crowd(const Crowd& crowd, bool run_length) {
  const Target target{crowd.frame, {0, 0, crowd.frame.width, crowd.frame.height}};
  std::vector<Surface> surfaces;
  surfaces.reserve(crowd.images.size());
  for (const Texture& image : crowd.images) surfaces.push_back(make_surface(image, run_length));
  const auto step = [=, keys = std::vector<std::uint64_t>(Crowd::count)](int frame) mutable {
    for (int i = 0; i < Crowd::count; ++i) keys[i] = std::uint64_t{Crowd::order(i, frame)} << 32 | i;
    std::sort(keys.begin(), keys.end());
    SDL_FillRect(target.surface.get(), nullptr, 0);
    for (const std::uint64_t key : keys) {
      const int disc = static_cast<int>(key & 0xffffffffU);
      target.blit(surfaces[crowd.image_of(disc)], crowd.position(disc, frame));
    }
  };
  // The plain blitter rounds down twice, so deep piles of soft edges come out darker. It counts all the same.
  if (!run_length) return {"SDL2 plain blits, not compared", step};
  return {"SDL2 run-length blits", step, target.picture()};
}

}  // namespace diorama::bench

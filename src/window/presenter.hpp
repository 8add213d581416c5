#pragma once

#include <diorama/image.hpp>
#include <memory>

#include "sdl.hpp"

namespace diorama {

/// The way to put an image in a window. Where a call fails, SDL has the cause.
class Presenter {
 public:
  /// Null if it fails. The build has one kind: a texture of SDL's, or in a browser the canvas.
  static std::unique_ptr<Presenter> make(const Sdl& sdl, SDL_Window* window);
  virtual ~Presenter() = default;

  /// In pixels.
  [[nodiscard]] virtual Size size() const = 0;
  [[nodiscard]] virtual bool show(const Image& image) = 0;
  /// Shows the last image again, for a window that was uncovered.
  virtual void repaint() = 0;
  /// Drops the last image, for a graphics device that has lost it.
  virtual void forget() = 0;
};

}  // namespace diorama

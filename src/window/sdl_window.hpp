#pragma once

#include <chrono>
#include <diorama/window.hpp>

#include "presenter.hpp"

namespace diorama {

/// SDL's window, and the pace of its frames.
class SdlWindow {
 public:
  explicit SdlWindow(const Sdl& sdl) : sdl_(sdl) {}
  SdlWindow(const SdlWindow&) = delete;
  SdlWindow& operator=(const SdlWindow&) = delete;
  ~SdlWindow();

  Result<> open(const WindowOptions& options);
  [[nodiscard]] SDL_Window* handle() const { return window_; }
  /// In pixels.
  [[nodiscard]] Size size() const;
  [[nodiscard]] double density() const;
  /// False while it is hidden or minimised.
  [[nodiscard]] bool visible() const;

  Result<> show(const Image& image);
  [[nodiscard]] Presenter& presenter() { return *presenter_; }
  /// Sleeps out the rest of a refresh, if showing the image did not.
  void keep_pace();

 private:
  using Clock = std::chrono::steady_clock;

  Result<> start_video();
  [[nodiscard]] Problem failure(const char* what) const;

  const Sdl& sdl_;
  Uint32 subsystems_ = 0;
  SDL_Window* window_ = nullptr;
  std::unique_ptr<Presenter> presenter_;
  Clock::time_point last_frame_;
};

}  // namespace diorama

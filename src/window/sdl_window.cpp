#include "sdl_window.hpp"

#include <algorithm>
#include <string_view>

#include "platform/desktop.hpp"
#include "platform/interrupts.hpp"

namespace diorama {
namespace {

/// Frames a second, for a window that nobody can see.
constexpr int hidden_rate = 10;

}  // namespace

SdlWindow::~SdlWindow() {
  presenter_.reset();
  if (window_ != nullptr) sdl_.DestroyWindow(window_);
  sdl_.QuitSubSystem(subsystems_);
}

Result<> SdlWindow::start_video() {
  const Problem no_display{.message = "cannot open a window: there is no display"};
  const char* choice = sdl_.getenv("SDL_VIDEODRIVER");
  const bool driver_chosen = choice != nullptr && *choice != '\0';
  // SDL's search for a display that is not there has other libraries print errors of their own.
  if (!driver_chosen && !platform::may_have_display()) return no_display;
  // Hints yield to environment variables of the same name.
  sdl_.SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  sdl_.SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  sdl_.SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // Spelled out, since SDL before 2.24 has no name for it.
  sdl_.SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (platform::DeferredInterrupts::active()) sdl_.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  sdl_.SetMainReady();
  if (sdl_.InitSubSystem(SDL_INIT_VIDEO) != 0) return failure("cannot open a window");
  subsystems_ |= SDL_INIT_VIDEO;

  // SDL falls back on drivers that show nothing.
  const std::string_view driver = sdl_.GetCurrentVideoDriver();
  if (!driver_chosen && (driver == "offscreen" || driver == "dummy")) return no_display;
  return {};
}

Result<> SdlWindow::open(const WindowOptions& options) {
  if (options.size.width <= 0 || options.size.height <= 0) {
    return Problem{.message = "a window must be at least 1 by 1"};
  }
  if (auto started = start_video(); !started) return started;
  if (sdl_.InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) subsystems_ |= SDL_INIT_GAMECONTROLLER;

  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  window_ = sdl_.CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.size.width,
                              options.size.height, flags);
  if (window_ == nullptr) return failure("cannot open a window");
  presenter_ = Presenter::make(sdl_, window_);
  if (!presenter_) return failure("cannot draw in a window");
  // SDL starts with it on, and then an input method takes keys for itself. Only a window that exists can shed one.
  sdl_.StopTextInput();
  return {};
}

Size SdlWindow::size() const {
  const Size size = presenter_->size();
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

double SdlWindow::density() const {
  int width = 0;
  sdl_.GetWindowSize(window_, &width, nullptr);
  return static_cast<double>(size().width) / std::max(width, 1);
}

bool SdlWindow::visible() const {
  return (sdl_.GetWindowFlags(window_) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

Result<> SdlWindow::show(const Image& image) {
  return presenter_->show(image) ? Result<>{} : failure("cannot show the frame");
}

void SdlWindow::keep_pace() {
  SDL_DisplayMode mode{};
  sdl_.GetCurrentDisplayMode(sdl_.GetWindowDisplayIndex(window_), &mode);
  // Vertical sync does not wait with some drivers. Stay just ahead of it, where it does.
  const int rate = visible() ? (mode.refresh_rate > 0 ? mode.refresh_rate : 60) + 2 : hidden_rate;
  platform::sleep_until(last_frame_ + std::chrono::microseconds{1'000'000 / rate});
  last_frame_ = Clock::now();
}

Problem SdlWindow::failure(const char* what) const { return {.message = std::string{what} + ": " + sdl_.GetError()}; }

}  // namespace diorama

#include <algorithm>
#include <chrono>
#include <diorama/window.hpp>
#include <utility>

#include "input_devices.hpp"
#include "platform/desktop.hpp"
#include "platform/interrupts.hpp"
#include "sdl_window.hpp"
#include "speakers.hpp"

namespace diorama {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double longest_step = 0.25;

double seconds_between(Clock::time_point from, Clock::time_point to) {
  return std::chrono::duration<double>(to - from).count();
}

/// SDL_WaitEventTimeout wakes itself through a second connection to X11. If that message is overtaken by the closing
/// of the window, Xlib ends the program with status 1.
bool wait_for_event(const Sdl& sdl, SDL_Event& event, double seconds) {
  for (const Clock::time_point start = Clock::now(); sdl.PollEvent(&event) == 0;) {
    if (!(seconds_between(start, Clock::now()) < seconds)) return false;
    if (!platform::sleep_until(Clock::now() + std::chrono::milliseconds{15})) return false;
  }
  return true;
}

}  // namespace

struct Window::Parts {
  explicit Parts(const Sdl& functions) : sdl(functions) {}

  /// Waits up to `wait` seconds for the first event.
  void handle_events(double wait) {
    const double density = sdl_window.density();
    SDL_Event event;
    for (bool more = wait_for_event(sdl, event, wait); more; more = sdl.PollEvent(&event) != 0) {
      uncovered |= event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED;
      device_lost |= event.type == SDL_RENDER_DEVICE_RESET;
      devices.handle(event, density);
    }
    if (keep_sound_going) keep_sound_going();
  }

  [[nodiscard]] bool quitting() const { return devices.quitting() || platform::interrupted(); }

  Input take_input() {
    const bool quit = quitting();
    Input input = devices.take_input();
    input.quit = quit;
    const Clock::time_point now = Clock::now();
    input.seconds = std::min(seconds_between(std::exchange(last_input, now), now), longest_step);
    input.resized = device_lost || sdl_window.size() != frame.size();
    if (device_lost) sdl_window.presenter().forget();
    if (input.resized) {
      frame = Image{sdl_window.size()};
    } else if (uncovered) {
      sdl_window.presenter().repaint();
    }
    uncovered = device_lost = false;
    return input;
  }

  Sdl sdl;
  SdlWindow sdl_window{sdl};
  InputDevices devices{sdl};
  std::unique_ptr<Speakers> speakers;
  /// Only `play` sets it, so that a program with no sound links no mixer.
  std::function<void()> keep_sound_going;
  Image frame;
  Clock::time_point last_input;
  bool uncovered = false, device_lost = false, presented = false;
};

Result<Window> Window::open(const WindowOptions& options) {
  const Result<Sdl> sdl = Sdl::load();
  if (!sdl) return sdl.error();
  auto parts = std::make_unique<Parts>(*sdl);
  if (const Result<> opened = parts->sdl_window.open(options); !opened) return opened.error();
  parts->frame = Image{parts->sdl_window.size()};
  parts->last_input = Clock::now();
  return Window{std::move(parts)};
}

Window::Window(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

void Window::run(const std::function<bool(const Input&)>& play_frame) {
  Parts& parts = *parts_;
  platform::run_frames([&] {
    parts.handle_events(0);
    parts.presented = false;
    if (parts.sdl_window.visible() || parts.quitting()) {
      const Input input = parts.take_input();
      if (!play_frame(input) || input.quit) return false;
    }
    if (!parts.presented) parts.sdl_window.keep_pace();
    return true;
  });
}

Input Window::read_input(double wait) {
  parts_->handle_events(wait);
  return parts_->take_input();
}

Image& Window::frame() { return parts_->frame; }

Result<> Window::present() {
  Result<> shown = parts_->sdl_window.show(parts_->frame);
  parts_->sdl_window.keep_pace();
  parts_->presented = true;
  return shown;
}

double Window::density() const { return parts_->sdl_window.density(); }

void Window::set_title(const std::string& title) {
  parts_->sdl.SetWindowTitle(parts_->sdl_window.handle(), title.c_str());
}

void Window::set_fullscreen(bool fullscreen) {
  parts_->sdl.SetWindowFullscreen(parts_->sdl_window.handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::fullscreen() const {
  return (parts_->sdl.GetWindowFlags(parts_->sdl_window.handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::capture_mouse(bool capture) { parts_->sdl.SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE); }

bool Window::mouse_captured() const { return parts_->sdl.GetRelativeMouseMode() == SDL_TRUE; }

void Window::accept_text(bool accept) {
  // Starting again would drop what an input method is composing.
  const bool accepting = parts_->sdl.IsTextInputActive() == SDL_TRUE;
  if (accept != accepting) (accept ? parts_->sdl.StartTextInput : parts_->sdl.StopTextInput)();
}

bool Window::play(const Mixer& mixer) {
  if (!parts_->speakers) parts_->speakers = std::make_unique<Speakers>(parts_->sdl);
  Speakers& speakers = *parts_->speakers;
  parts_->keep_sound_going = [&speakers] { speakers.keep_time(); };
  return speakers.play(mixer);
}

}  // namespace diorama

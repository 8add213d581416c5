/// @file
/// A window that shows frames, reads input and plays sound. Link `Diorama::window` for it.

#pragma once

#include <diorama/image.hpp>
#include <diorama/input.hpp>
#include <diorama/mixer.hpp>
#include <diorama/result.hpp>
#include <functional>
#include <memory>
#include <string>

namespace diorama {

/// How a window opens.
struct WindowOptions {
  std::string title = "Diorama";  ///< What its title bar says, in UTF-8.
  Size size{1280, 720};           ///< In the desktop's units: see `Window::density`. In a browser, the page decides.
  bool fullscreen = false;        ///< Fills the screen from the start.
};

/// A resizable window that shows frames and reads input. It is a library of its own, `Diorama::window`.
/// Use it from the main thread, and keep one open at a time.
///
///     auto window = diorama::Window::open({.title = "My game"}).value();
///     window.run([&](const diorama::Input& input) {
///       renderer.draw(scene, camera, window.frame()).value();
///       window.present().value();
///       return !input.pressed(diorama::Key::escape);
///     });
class Window {
 public:
  /// Opens a window. Fails where there is no display.
  static Result<Window> open(const WindowOptions& options = {});

  Window(const Window&) = delete;
  /// Takes over the window, and leaves `other` fit only to assign to or destroy.
  Window(Window&& other) noexcept;
  Window& operator=(const Window&) = delete;
  /// Closes its own window, and takes over that of `other`.
  Window& operator=(Window&& other) noexcept;
  ~Window();

  /// Calls `play_frame` at the pace of the display, until it returns false or has been given `Input::quit`. It is not
  /// called while the window is hidden or minimised. In a browser `run` never returns, and what it captures stays
  /// valid.
  void run(const std::function<bool(const Input&)>& play_frame);

  /// All that happened since the last call, for a loop of your own, which only the desktop allows. If nothing did, it
  /// sleeps until something does, for up to `wait` seconds.
  Input read_input(double wait = 0);

  /// The pixels to draw into, one for each of the window's. Its size changes only with a new `Input`.
  [[nodiscard]] Image& frame();
  /// Shows the frame, and keeps a loop that calls it to the pace of the display, or to ten a second if it is hidden.
  Result<> present();
  /// Pixels of the frame for each of the desktop's units: 2 on many high-DPI displays, but always 1 under X11.
  [[nodiscard]] double density() const;

  /// Changes what the title bar says, in UTF-8.
  void set_title(const std::string& title);
  /// Fills the screen, or goes back to a window.
  void set_fullscreen(bool fullscreen);
  /// True while it fills the screen.
  [[nodiscard]] bool fullscreen() const;
  /// Hides the pointer and keeps it inside, so that `Input::mouse_motion` never meets an edge.
  void capture_mouse(bool capture);
  /// True while the pointer is hidden and kept inside, after `capture_mouse`.
  [[nodiscard]] bool mouse_captured() const;
  /// Switches typing into `Input::text` on or off. It starts off, since an input method then takes keys for itself.
  void accept_text(bool accept);

  /// Sends the mixer to the speakers, in place of any other, for as long as the window is open. With no device it
  /// warns once on standard error and returns false, and the mixer's voices run on in silence.
  bool play(const Mixer& mixer);

 private:
  struct Parts;
  explicit Window(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace diorama

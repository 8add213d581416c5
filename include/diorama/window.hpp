#pragma once

#include <diorama/image.hpp>
#include <diorama/input.hpp>
#include <diorama/result.hpp>
#include <memory>
#include <string>

namespace diorama {

struct WindowOptions {
  std::string title = "Diorama";
  Size size{1280, 720};  ///< In the desktop's units. A high-DPI display has several pixels to each.
  bool fullscreen = false;
};

/// A resizable window that shows frames and reads input. It is a library of its own, `Diorama::window`.
/// Use it from the main thread, and keep one open at a time.
///
///     auto window = diorama::Window::open({.title = "My game"}).value();
///     for (diorama::Input input; !input.quit; input = window.read_input()) {
///       renderer.draw(scene, camera, window.frame()).value();
///       window.present().value();
///     }
class Window {
 public:
  /// Fails where there is no display.
  static Result<Window> open(const WindowOptions& options = {});

  Window(const Window&) = delete;
  Window(Window&& other) noexcept;
  Window& operator=(const Window&) = delete;
  Window& operator=(Window&& other) noexcept;
  ~Window();

  /// All that happened since the last call. If nothing did, sleeps until something does, for up to `wait` seconds.
  Input read_input(double wait = 0);

  /// The pixels to draw into, one for each of the window's. Only `read_input` changes its size.
  [[nodiscard]] Image& frame();
  /// Shows the frame, and keeps a loop that calls it to the pace of the display.
  Result<> present();
  /// Pixels of the frame for each of the desktop's units: 2 on many high-DPI displays.
  [[nodiscard]] double density() const;

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  [[nodiscard]] bool fullscreen() const;
  /// Hides the pointer and keeps it inside, so that `Input::mouse_motion` never meets an edge.
  void capture_mouse(bool capture);
  [[nodiscard]] bool mouse_captured() const;

 private:
  struct Parts;
  explicit Window(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace diorama

#include "player/player.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <diorama/save.hpp>

#include "layers.hpp"
#include "output/console.hpp"
#include "output/files.hpp"
#include "player/widgets.hpp"

namespace diorama::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t frames_timed = 120;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The largest whole factor at which the help fits with room around it.
int text_scale(Size frame) { return std::max(1, std::min(frame.width / 480, frame.height / 330)); }

/// Pixel art is enlarged by a whole factor, and a large painting is reduced.
Size window_for(Size art) {
  const double fit = std::min(1600.0 / art.width, 900.0 / art.height), factor = fit >= 1 ? std::floor(fit) : fit;
  return {std::max(static_cast<int>(art.width * factor), 1), std::max(static_cast<int>(art.height * factor), 1)};
}

Notice hint(View view) {
  return {view == View::side ? "Drag to pan   Q E dolly   Tab first person   H help"
                             : "WASD walk   Click to look   Space opens   H help",
          true};
}

}  // namespace

Player::Player(const Request& request, LoadedLevel level)
    : first_size_(level.size), file_(request, std::move(level)), renderer_(request.renderer), filter_(request.filter) {}

Player open_player(Request request) {
  request.load.placeholders = true;
  LoadedLevel level = open_level(request);
  if (level.report.format == layers_format && !request.size && !request.scale) level.size = window_for(level.size);
  check_frame_size(request, level.size);
  print_order_of_layers(request, level.report);
  return {request, std::move(level)};
}

Result<> Player::open(Request request) {
  Result<> opened = file_.switch_to(std::move(request));
  if (opened) filter_ = file_.request().filter;
  return opened;
}

Viewer& Player::edit() {
  stale_ = true;
  return file_.viewer();
}

bool Player::step(const Input& input, Size frame, double density) {
  Viewer& viewer = file_.viewer();
  const Clock::time_point start = Clock::now();
  stale_ |= viewer.pass_time(input.seconds);
  update_ms_ = milliseconds_since(start);

  message_seconds_ -= input.seconds;
  if (message_seconds_ <= 0 && !message_.empty()) show_notice({});
  const Vec2 look = wants_mouse_ ? input.mouse_motion / density : Vec2{};
  handle_files(input, frame);
  handle_switches(input.pressed);
  handle_actions(input);
  if (input.pressed(Key::home, Key::digit0, Key::pad_back)) viewer.reset_cameras();

  viewer.magnification = file_.is_demo() ? frame.height / demo_height : std::max(1.0, std::round(density));
  stale_ |= viewer.move(input, look, frame);
  stale_ |= input.resized || !input.pressed.empty() || (show_node_ && input.mouse != pointer_);
  pointer_ = input.mouse;

  return std::exchange(stale_, false);
}

void Player::handle_files(const Input& input, Size frame) {
  file_.watch(input.seconds);
  if (input.pressed(Key::r, Key::f5)) file_.reload();
  if (input.pressed(Key::tab, Key::pad_y) && !input.held(Key::alt)) file_.switch_camera(frame);
  if (input.pressed(Key::left_bracket, Key::page_up, Key::pad_left_shoulder)) file_.step_level(-1);
  if (input.pressed(Key::right_bracket, Key::page_down, Key::pad_right_shoulder)) file_.step_level(1);
  if (!input.dropped_file.empty()) {
    // Of the flags, only the guards concern another file.
    const LoadOptions& guards = file_.request().load;
    static_cast<void>(open({.file = input.dropped_file, .load = {.root = guards.root, .limits = guards.limits}}));
  }

  if (const std::optional<Notice> notice = file_.take_notice()) {
    show_notice(notice->text.empty() && file_.error().empty() ? hint(file_.viewer().view()) : *notice);
  }
}

void Player::handle_switches(const Keys& pressed) {
  show_help_ ^= pressed(Key::h, Key::f1, Key::pad_start);
  show_times_ ^= pressed(Key::t);
  show_map_ ^= pressed(Key::m, Key::pad_x);
  show_node_ ^= pressed(Key::i);

  const auto flip = [&](Key key, auto& value, auto on, auto off, const char* if_on, const char* if_off) {
    if (!pressed(key)) return;
    value = value == on ? off : on;
    show_notice({value == on ? if_on : if_off});
  };
  Viewer& viewer = file_.viewer();
  flip(Key::c, show_shapes_, true, false, "Collision shapes: green is solid", "No collision shapes");
  flip(Key::p, viewer.paused, true, false, "Paused", "Playing");
  flip(Key::l, filter_, Filter::linear, Filter::nearest, "Linear filter", "Nearest filter");
  if (viewer.view() == View::side) {
    flip(Key::n, viewer.side.snap, true, false, "Snapping to pixels", "No snapping");
  } else {
    FirstPersonCamera& camera = viewer.first_person;
    flip(Key::f, camera.fisheye, true, false, "Fisheye: true distances bend the walls", "Fisheye corrected");
    flip(Key::u, camera.marcher, Marcher::unit_step, Marcher::dda, "Unit steps: rays miss corners", "DDA: exact rays");
  }
}

void Player::handle_actions(const Input& input) {
  Viewer& viewer = file_.viewer();
  wants_screenshot_ |= input.pressed(Key::f12);
  done_ |= input.quit || (input.pressed(Key::escape) && !wants_mouse_);

  if (viewer.view() == View::side || input.pressed(Key::escape)) {
    wants_mouse_ = false;
    return;
  }
  const bool clicked = input.pressed(Key::mouse_left);
  if (input.pressed(Key::space, Key::e, Key::pad_a) || (clicked && wants_mouse_)) viewer.use();
  wants_mouse_ |= clicked;
}

void Player::show_notice(Notice notice) {
  message_ = std::move(notice.text);
  message_seconds_ = notice.important ? 6 : 2;
  stale_ = true;
}

void Player::draw(Image& frame) {
  const Viewer& viewer = file_.viewer();
  const Clock::time_point start = Clock::now();
  Result<> result = renderer_.draw(viewer.scene(), viewer.camera(), frame, {.filter = filter_});
  frame_times_.push_back(update_ms_ + milliseconds_since(start));
  if (frame_times_.size() > frames_timed) frame_times_.pop_front();

  if (std::exchange(wants_screenshot_, false)) take_screenshot(frame);
  if (result) result = draw_guides(frame);
  // Steering can take a camera out of range, and can bring it back.
  if (!result && message_ != short_message(result.error())) show_notice({short_message(result.error()), true});

  Overlay overlay{frame.size(), text_scale(frame.size())};
  add_panels(overlay);
  require(overlay.draw(renderer_, frame));
}

void Player::take_screenshot(const Image& frame) {
  const std::filesystem::path file = unused_name(base_name(file_.request()) + "-screenshot", ".png");
  const Result<> saved = save_png(frame, file);
  show_notice({saved ? printable("Saved " + file.string()) : short_message(saved.error()), !saved});
}

Result<> Player::draw_guides(Image& frame) {
  const Viewer& viewer = file_.viewer();
  const Camera camera = viewer.camera();
  Overlay overlay{frame.size(), text_scale(frame.size())};
  if (show_shapes_) add_shapes(overlay, viewer.scene(), camera);
  if (viewer.marked) add_family(overlay, viewer.scene(), camera, viewer.marked);
  if (viewer.looks_at_map()) {
    add_rays(overlay, std::get<SideCamera>(camera), viewer.scene(), viewer.first_person, frame.size());
  }
  Result<> drawn = overlay.draw(renderer_, frame);
  return drawn && show_map_ ? draw_minimap(renderer_, frame, overlay.scale(), viewer.scene(), camera) : drawn;
}

void Player::add_panels(Overlay& overlay) const {
  const Viewer& viewer = file_.viewer();
  const Rect page = overlay.page();
  if (wants_mouse_) add_crosshair(overlay);
  if (show_times_) add_frame_times(overlay, frame_times_, renderer_, viewer.camera());
  if (show_help_) {
    add_help(overlay, viewer.view());
  } else if (show_node_) {
    add_inspector(overlay, viewer.scene(), viewer.camera(), wants_mouse_ ? page.center() : pointer_);
  }
  if (!message_.empty()) {
    overlay.note({page.center().x, page.bottom()}, {0.5, 1}, {}, overlay.wrapped(message_, page.width));
  }
  if (!file_.error().empty()) {
    overlay.note({page.center().x, page.y}, {0.5, 0}, "Showing the last good save",
                 overlay.wrapped(file_.error(), page.width), ui_color::alarm);
  }
}

}  // namespace diorama::app

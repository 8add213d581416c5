// The window library on SDL's dummy display, with pushed events and a virtual gamepad.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <chrono>
#include <csignal>
#include <diorama/window.hpp>
#include <thread>

#include "support/pictures.hpp"

namespace diorama::test {
namespace {

Window open_dummy_window() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
  SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
  Window window = Window::open({.title = "Test", .size = {64, 48}}).value();
  window.read_input();
  return window;
}

void push_key(SDL_Scancode code, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = code;
  event.key.keysym.sym = SDL_GetKeyFromScancode(code);
  SDL_PushEvent(&event);
}

SDL_Window* the_sdl_window() {
  Uint32 id = 1;
  while (SDL_GetWindowFromID(id) == nullptr && id < 1000) ++id;
  return SDL_GetWindowFromID(id);
}

TEST(Window, FailsWithoutASize) {
  EXPECT_EQ(Window::open({.size = {0, 10}}).error().message, "a window must be at least 1 by 1");
}

TEST(Window, KeysArePressedOnceAndHeldUntilReleased) {
  Window window = open_dummy_window();
  for (const SDL_Scancode code : {SDL_SCANCODE_Z, SDL_SCANCODE_0, SDL_SCANCODE_F12}) push_key(code, true);
  EXPECT_EQ(window.read_input().pressed, (Keys{Key::z, Key::digit0, Key::f12}));

  push_key(SDL_SCANCODE_Z, true);  // As it repeats.
  push_key(SDL_SCANCODE_0, false);
  const Input input = window.read_input();
  EXPECT_TRUE(input.pressed.empty());
  EXPECT_EQ(input.repeated, Keys{Key::z});
  EXPECT_EQ(input.held, (Keys{Key::z, Key::f12}));
  EXPECT_EQ(input.released, Keys{Key::digit0});
}

TEST(Window, ATapWithinOneFrameCountsAndEitherShiftHolds) {
  Window window = open_dummy_window();
  for (const SDL_Scancode code : {SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) push_key(code, true);
  for (const SDL_Scancode code : {SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT}) push_key(code, false);
  EXPECT_EQ(window.read_input().held, (Keys{Key::space, Key::shift, Key::left_shift, Key::right_shift}));
  EXPECT_EQ(window.read_input().held, (Keys{Key::shift, Key::right_shift}));
}

TEST(Window, ReportsTheMouseADroppedFileAndQuitting) {
  Window window = open_dummy_window();
  SDL_Event events[5]{};
  events[0].motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, 10, 20, 3, 4};
  events[1].motion = {SDL_MOUSEMOTION, 0, 0, 0, SDL_BUTTON_LMASK, 11, 18, 1, -2};
  events[2].type = SDL_MOUSEWHEEL;
  events[2].wheel.preciseY = -1.5F;
  events[3].drop = {SDL_DROPFILE, 0, SDL_strdup("/maps/forêt.tmx"), 0};
  events[4].type = SDL_QUIT;
  for (SDL_Event& event : events) SDL_PushEvent(&event);

  const Input input = window.read_input(60);
  EXPECT_EQ(input.mouse_motion, (Vec2{4, 2}));
  EXPECT_EQ(input.mouse_drag, (Vec2{1, -2}));
  EXPECT_EQ(input.wheel, -1.5);
  EXPECT_EQ(input.dropped_file, "/maps/forêt.tmx");
  EXPECT_TRUE(input.quit);

  const Input next = window.read_input();
  EXPECT_EQ(next.mouse, (Vec2{11, 18}));
  EXPECT_EQ(next.mouse_motion, Vec2{});
  EXPECT_EQ(next.dropped_file, "");
}

TEST(Window, ReadsAGamepadThatComesAndGoes) {
  Window window = open_dummy_window();
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  ASSERT_GE(device, 0) << SDL_GetError();
  SDL_Joystick* pad = SDL_JoystickOpen(device);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_TRUE(window.read_input().held.empty());

  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 3000);  // A worn stick at rest.
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  const Input input = window.read_input();
  EXPECT_EQ(input.left_stick, (Vec2{0, -1}));
  EXPECT_EQ(input.right_stick, Vec2{});
  EXPECT_EQ(input.pressed, (Keys{Key::pad_a, Key::pad_right_trigger}));

  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(device);
  const Input after = window.read_input();
  EXPECT_EQ(after.left_stick, Vec2{});
  EXPECT_TRUE(after.held.empty());
}

class VirtualPad {
 public:
  VirtualPad()
      : pad_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                        SDL_CONTROLLER_BUTTON_MAX, 0))) {
    move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad_);
    SDL_JoystickClose(pad_);
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
    }
  }

  void move(SDL_GameControllerAxis axis, Sint16 to) { SDL_JoystickSetVirtualAxis(pad_, axis, to); }
  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad_, button, down ? SDL_PRESSED : SDL_RELEASED);
    SDL_JoystickUpdate();
  }

 private:
  SDL_Joystick* pad_;
};

TEST(Window, EachGamepadHasItsOwnKeysAndKeepsItsPlace) {
  Window window = open_dummy_window();
  std::optional<VirtualPad> first{std::in_place}, second{std::in_place};
  window.read_input();
  first->set(SDL_CONTROLLER_BUTTON_A, true);
  second->set(SDL_CONTROLLER_BUTTON_LEFTSTICK, true);
  second->set(SDL_CONTROLLER_BUTTON_LEFTSTICK, false);
  second->move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
  second->move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN / 2);
  Input input = window.read_input();
  EXPECT_EQ(input.pads[0].held, Keys{Key::pad_a});
  EXPECT_EQ(input.pads[1].pressed, Keys{Key::pad_left_stick});
  EXPECT_EQ(input.pads[0].left_stick, Vec2{});
  EXPECT_EQ(input.pads[1].left_stick, (Vec2{1, 0}));
  EXPECT_NEAR(input.pads[1].left_trigger, 0.25, 1e-3);
  EXPECT_EQ(input.left_stick, (Vec2{1, 0}));
  EXPECT_FALSE(input.pads[2].connected);

  second->set(SDL_CONTROLLER_BUTTON_A, true);
  first.reset();
  input = window.read_input();
  EXPECT_FALSE(input.pads[0].connected);
  EXPECT_EQ(input.pads[0].released, Keys{Key::pad_a});
  EXPECT_EQ(input.pads[1].pressed, Keys{Key::pad_a});
  EXPECT_TRUE(input.held(Key::pad_a) && input.pressed.empty() && input.released.empty());

  first.emplace();
  input = window.read_input();
  EXPECT_TRUE(input.pads[0].connected && input.pads[0].held.empty());
  EXPECT_EQ(input.pads[1].held, Keys{Key::pad_a});
}

TEST(Window, EveryKeyOfAKeyboardHasAName) {
  Window window = open_dummy_window();
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_RGUI; ++code) {
    if (code > SDL_SCANCODE_APPLICATION && code < SDL_SCANCODE_LCTRL) continue;
    for (const bool down : {true, false}) push_key(static_cast<SDL_Scancode>(code), down);
    EXPECT_FALSE(window.read_input().pressed.empty()) << SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  }
  push_key(SDL_SCANCODE_KP_ENTER, true);
  push_key(SDL_SCANCODE_KP_0, true);
  EXPECT_EQ(window.read_input().held, (Keys{Key::enter, Key::keypad_enter, Key::keypad0}));
}

TEST(Window, TypingAndErasingWithinOneFrameKeepTheirOrder) {
  Window window = open_dummy_window();
  window.accept_text(true);
  for (const std::string_view typed : {"", "", "aé", "", "b"}) {
    SDL_Event event{SDL_TEXTINPUT};
    typed.copy(event.text.text, typed.size());
    if (typed.empty()) push_key(SDL_SCANCODE_BACKSPACE, true);
    if (!typed.empty()) SDL_PushEvent(&event);
  }
  const Input input = window.read_input();
  EXPECT_EQ(input.erased, 2);
  EXPECT_EQ(input.text, "ab");
  EXPECT_EQ(window.read_input().text, "");
}

TEST(Window, LosingFocusReleasesKeysAndMouseButtons) {
  Window window = open_dummy_window();
  SDL_Event click{SDL_MOUSEBUTTONDOWN}, blur{SDL_WINDOWEVENT};
  click.button.button = SDL_BUTTON_X1;
  blur.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  SDL_PushEvent(&click);
  push_key(SDL_SCANCODE_W, true);
  EXPECT_TRUE(window.read_input().focused);

  SDL_PushEvent(&blur);
  const Input lost = window.read_input(), after = window.read_input();
  EXPECT_EQ(lost.released, (Keys{Key::w, Key::mouse_back}));
  EXPECT_TRUE(lost.focus_lost && lost.held.empty());
  EXPECT_FALSE(after.focus_lost || after.focused);
}

TEST(Window, TheFrameFollowsItsSize) {
  Window window = open_dummy_window();
  EXPECT_EQ(window.frame().size(), (Size{64, 48}));
  SDL_SetWindowSize(the_sdl_window(), 100, 30);
  EXPECT_TRUE(window.read_input().resized);
  EXPECT_EQ(window.frame().size(), (Size{100, 30}));
  EXPECT_FALSE(window.read_input().resized);
}

TEST(Window, FillsTheScreen) {
#ifdef _WIN32
  GTEST_SKIP() << "there SDL leaves the resizing to the real display's driver";
#endif
  Window window = open_dummy_window();
  SDL_DisplayMode display{};
  SDL_GetDesktopDisplayMode(0, &display);
  window.set_fullscreen(true);
  window.read_input();
  EXPECT_TRUE(window.fullscreen());
  EXPECT_EQ(window.frame().size(), (Size{display.w, display.h}));
  EXPECT_TRUE(window.present());
}

TEST(Window, TextInputIsOff) {
  const Window window = open_dummy_window();
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST(Window, RunGoesOnUntilItIsToldToStopOrToQuit) {
  Window window = open_dummy_window();
  int frames = 0;
  window.run([&](const Input& /*input*/) { return ++frames < 3; });
  EXPECT_EQ(frames, 3);

  std::vector<bool> quits;
  window.run([&](const Input& input) {
    quits.push_back(input.quit);
    if (quits.size() == 1) std::raise(SIGINT);
    return quits.size() < 9;
  });
  EXPECT_EQ(quits, (std::vector{false, true}));
}

TEST(Window, RunPlaysNoFrameWhileTheWindowIsHiddenAndLosesNoKey) {
  Window window = open_dummy_window();
  SDL_HideWindow(the_sdl_window());
  push_key(SDL_SCANCODE_Z, true);
  const std::jthread closer{[] {
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
    SDL_Event quit{SDL_QUIT};
    SDL_PushEvent(&quit);
  }};
  std::vector<Input> inputs;
  window.run([&](const Input& input) {
    inputs.push_back(input);
    return true;
  });
  ASSERT_EQ(inputs.size(), 1U);
  EXPECT_TRUE(inputs[0].quit);
  EXPECT_EQ(inputs[0].pressed, Keys{Key::z});
}

TEST(Window, NeitherPresentingNorWaitingSpins) {
  Window window = open_dummy_window();
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < 4; ++i) window.present().value();
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds{45});

  window.read_input();
  EXPECT_GE(window.read_input(0.05).seconds, 0.04);

  double seconds = 0;
  window.run([&, frames = 0](const Input& input) mutable {
    seconds += input.seconds;
    return ++frames < 6;
  });
  EXPECT_GE(seconds, 0.045);
}

}  // namespace
}  // namespace diorama::test

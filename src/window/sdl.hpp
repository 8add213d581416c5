#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <diorama/result.hpp>

namespace diorama {

// clang-format off
#define DIORAMA_SDL_FUNCTIONS(X) \
  X(SetMainReady) X(InitSubSystem) X(QuitSubSystem) X(SetHint) X(GetError) X(free) X(getenv) \
  X(GetCurrentVideoDriver) \
  X(CreateWindow) X(DestroyWindow) X(GetWindowSize) X(GetWindowFlags) X(SetWindowTitle) X(SetWindowFullscreen) \
  X(GetWindowDisplayIndex) X(GetCurrentDisplayMode) \
  X(CreateRenderer) X(DestroyRenderer) X(GetRendererOutputSize) X(RenderClear) X(RenderCopy) X(RenderPresent) \
  X(CreateTexture) X(DestroyTexture) X(UpdateTexture) \
  X(PollEvent) X(StartTextInput) X(StopTextInput) X(IsTextInputActive) X(SetRelativeMouseMode) X(GetRelativeMouseMode) \
  X(GameControllerOpen) X(GameControllerClose) X(GameControllerGetAxis) \
  X(GameControllerGetButton) X(JoystickGetDeviceGUID) X(JoystickGetDeviceInstanceID) \
  X(OpenAudioDevice) X(PauseAudioDevice) X(LockAudioDevice) X(UnlockAudioDevice) X(CloseAudioDevice)
// clang-format on

/// The functions of SDL that we call: `sdl.PollEvent` is `SDL_PollEvent`.
///
/// The system's SDL is loaded when a window opens rather than linked, because it brings in dozens of libraries for
/// displays and sound. A program that opens no window neither waits for them nor needs them installed.
struct Sdl {
  static Result<Sdl> load();

#define DIORAMA_DECLARE(name) decltype(&SDL_##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  DIORAMA_SDL_FUNCTIONS(DIORAMA_DECLARE)
#undef DIORAMA_DECLARE
};

}  // namespace diorama

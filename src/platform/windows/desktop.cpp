#include "platform/desktop.hpp"

#include <thread>

#include "platform/console.hpp"
#include "platform/windows/system_calls.hpp"
// This needs <windows.h> before it.
#include <shlobj.h>

namespace diorama::platform {
namespace {

std::filesystem::path program_file() {
  return text_from([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
}

}  // namespace

bool may_have_display() { return true; }

void run_frames(const std::function<bool()>& play_frame) {
  while (play_frame()) continue;
}

bool sleep_until(std::chrono::steady_clock::time_point time) {
  std::this_thread::sleep_until(time);
  return true;
}

int sound_buffer_frames() { return 512; }

void open_sound_quietly(const std::function<void()>& open) { open(); }

void show_error(const std::string& message) {
  try {
    write_to(Stream::errors, message + '\n');
  } catch (const std::system_error&) {  // A game that was started from its icon has no standard error.
    MessageBoxW(nullptr, widen(message).c_str(), program_file().stem().c_str(), MB_ICONERROR | MB_SETFOREGROUND);
  }
}

std::filesystem::path program_folder() { return program_file().parent_path(); }

std::filesystem::path user_data_folder() {
  wchar_t* name = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_CREATE, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
  return SUCCEEDED(result) ? name : L"";
}

}  // namespace diorama::platform

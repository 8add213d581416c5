#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace diorama::platform {

[[noreturn]] void throw_error(DWORD number = GetLastError());

struct CloseOwnedHandle {
  void operator()(HANDLE handle) const {
    if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
  }
};
using OwnedHandle = std::unique_ptr<void, CloseOwnedHandle>;

/// Between UTF-8 and the UTF-16 of Windows. What is not a character becomes U+FFFD.
std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

void write_all(HANDLE file, std::string_view bytes);

/// From now on Ctrl-C ends the program with its proper status, or waits for `DeferredInterrupts`.
void handle_console_events();

/// The text from one of the many calls that fill a buffer and return its length, or the room that it needs. Empty if
/// the call fails.
template <class Call>
std::wstring text_from(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD length = 0;
  while ((length = call(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) text.resize(2 * length);
  text.resize(length);
  return text;
}

}  // namespace diorama::platform

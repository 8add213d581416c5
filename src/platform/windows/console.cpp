#include "platform/console.hpp"

#include "platform/windows/system_calls.hpp"
// This needs <windows.h> before it.
#include <shellapi.h>

namespace diorama::platform {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

std::vector<std::string> start_command(int /*count*/, const char* const* /*arguments*/) {
  handle_console_events();
  // The arguments of `main` are in a code page, which loses most of the world's letters.
  int count = 0;
  const std::unique_ptr<wchar_t* [], decltype(&LocalFree)> words {
    CommandLineToArgvW(GetCommandLineW(), &count), LocalFree
  };
  if (!words) throw_error();
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  return arguments;
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void write_to(Stream stream, std::string_view bytes) {
  if (!is_terminal(stream)) return write_all(handle_of(stream), bytes);
  const std::wstring text = widen(bytes);
  DWORD written = 0;
  for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
    if (!WriteConsoleW(handle_of(stream), rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr))
      throw_error();
  }
}

}  // namespace diorama::platform

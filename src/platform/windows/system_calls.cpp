#include "platform/windows/system_calls.hpp"

#include <algorithm>

namespace diorama::platform {

void throw_error(DWORD number) {
  // Where it can, this gives a cause the same words as on other systems.
  if (number == ERROR_NO_DATA) number = ERROR_BROKEN_PIPE;
  const std::error_code code{static_cast<int>(number), std::system_category()};
  const std::error_condition common = code.default_error_condition();
  const bool loses_the_cause = number == ERROR_SHARING_VIOLATION || common.category() != std::generic_category();
  throw std::system_error{loses_the_cause ? code : std::error_code{common.value(), std::generic_category()}};
}

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrow(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  const int size = static_cast<int>(text.size());
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}

void write_all(HANDLE file, std::string_view bytes) {
  constexpr std::size_t most_at_once = 1 << 20;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto count = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
    if (!WriteFile(file, bytes.data(), count, &written, nullptr)) throw_error();
  }
}

}  // namespace diorama::platform

#include "platform/files.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "platform/windows/system_calls.hpp"

namespace diorama::platform {
namespace {

namespace fs = std::filesystem;

/// So that an editor can save, rename or remove a file while we have it open.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number.
HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

/// Opens a file or a folder only to ask about it. Empty if it cannot.
OwnedHandle inspect(const fs::path& path) {
  OwnedHandle file{CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                               FILE_FLAG_BACKUP_SEMANTICS, nullptr)};
  return file.get() == INVALID_HANDLE_VALUE ? nullptr : std::move(file);
}

/// Windows gives it in a form, \\?\C:\a or \\?\UNC\server\a, in which neither "/" nor ".." means anything.
std::wstring final_name(HANDLE file) {
  std::wstring name =
      text_from([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file, text, size, 0); });
  if (name.starts_with(LR"(\\?\UNC\)")) return name.replace(0, 8, LR"(\\)");
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

std::wstring full_name(const fs::path& path) {
  return text_from([&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
}

/// NUL, CON, COM1 and the like are devices in any folder, and a named pipe has a path that starts as theirs do.
bool names_a_device(const fs::path& path) { return full_name(path).starts_with(LR"(\\.\)"); }

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

}  // namespace

OpenFile::OpenFile(const fs::path& path, Use use) {
  const bool exists = use == Use::read || use == Use::append;
  OwnedHandle file{CreateFileW(path.c_str(), use == Use::read ? GENERIC_READ : GENERIC_WRITE, share_all, nullptr,
                               exists ? OPEN_EXISTING : CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr)};
  if (file.get() == INVALID_HANDLE_VALUE) throw_error();
  const DWORD type = GetFileType(file.get());
  if (use == Use::read && type == FILE_TYPE_CHAR) throw_error(ERROR_NOT_SUPPORTED);  // It might wait for ever.
  if (use == Use::append && type == FILE_TYPE_DISK) SetFilePointerEx(file.get(), {}, nullptr, FILE_END);
  handle_ = reinterpret_cast<std::intptr_t>(file.release());
}

OpenFile::~OpenFile() {
  if (handle_ != closed) CloseHandle(as_handle(handle_));
}

std::optional<std::uint64_t> OpenFile::size() const {
  if (GetFileType(as_handle(handle_)) == FILE_TYPE_PIPE) return std::nullopt;
  LARGE_INTEGER size{};
  if (!GetFileSizeEx(as_handle(handle_), &size)) throw_error();
  return size.QuadPart;
}

std::size_t OpenFile::read(std::span<char> bytes) {
  const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
  DWORD count = 0;
  if (!ReadFile(as_handle(handle_), bytes.data(), wanted, &count, nullptr) && GetLastError() != ERROR_BROKEN_PIPE) {
    throw_error();
  }
  return count;
}

void OpenFile::write(std::string_view bytes) { write_all(as_handle(handle_), bytes); }

void OpenFile::close() {
  if (!CloseHandle(as_handle(std::exchange(handle_, closed)))) throw_error();
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
  const OwnedHandle opened = names_a_device(file) ? nullptr : inspect(file);
  BY_HANDLE_FILE_INFORMATION facts{};
  FILE_BASIC_INFO times{};
  if (!opened || !GetFileInformationByHandle(opened.get(), &facts) ||
      !GetFileInformationByHandleEx(opened.get(), FileBasicInfo, &times, sizeof times) ||
      (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    return std::nullopt;
  }
  return FileStamp{.identity = {facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)},
                   .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
                   .written = times.LastWriteTime.QuadPart,
                   .changed = times.ChangeTime.QuadPart};
}

// MinGW's std::filesystem follows neither links nor junctions.
fs::path real_path(const fs::path& path) {
  const std::wstring whole = full_name(path);
  if (whole.empty()) throw_error();
  if (names_a_device(path)) return whole;
  for (std::size_t end = whole.size(); end != 0 && end != std::wstring::npos; end = whole.rfind(L'\\', end - 1)) {
    const std::wstring start = whole.substr(0, end);
    const OwnedHandle opened = inspect(start.ends_with(L':') ? start + L'\\' : start);
    const fs::path real = opened ? final_name(opened.get()) : L"";
    if (!real.empty()) return end + 1 < whole.size() ? real / whole.substr(end + 1) : real;
  }
  return whole;
}

bool is_remote(const fs::path& path) {
  const std::wstring name = fs::path{path}.make_preferred();
  return name.starts_with(LR"(\??\)") || full_name(name).starts_with(LR"(\\)");
}

// MinGW's takes the two slashes that start a share for one.
fs::path normal_form(const fs::path& path) {
  const std::wstring name = fs::path{path}.make_preferred(), normal = path.lexically_normal();
  return name.starts_with(LR"(\\)") && !normal.starts_with(LR"(\\)") ? L'\\' + normal : normal;
}

std::optional<fs::path> name_to_replace(const fs::path& file) {
  if (names_a_device(file)) return std::nullopt;
  const DWORD attributes = GetFileAttributesW(file.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return file;
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) throw_error(ERROR_ACCESS_DENIED);
  return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 ? real_path(file) : file;
}

void replace_file(const fs::path& from, const fs::path& to) {
  // Virus scanners and search indexers hold a new file for a moment, and an open file cannot be replaced.
  constexpr int most_tries = 20, milliseconds_between = 50;
  for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); ++tries) {
    const DWORD error = GetLastError();
    if (tries == most_tries || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) throw_error(error);
    Sleep(milliseconds_between);
  }
}

std::vector<fs::path> paths_in_variable(const char* name) {
  std::wistringstream list{
      text_from([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(widen(name).c_str(), text, size); })};
  std::vector<fs::path> paths;
  for (std::wstring path; std::getline(list, path, L';');) paths.emplace_back(path);
  return paths;
}

}  // namespace diorama::platform

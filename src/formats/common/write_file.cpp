#include "formats/common/write_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <random>

#include "formats/common/descriptor.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

/// Where a chain of links ends, whether or not anything is there. None if it leads to a file that the program already
/// holds open, as /dev/stdout does: to replace that one would leave the open file empty.
std::optional<fs::path> follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int i = 0; i < most_links && fs::is_symlink(path, error); ++i) {
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", error)) return std::nullopt;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool write_in_place(const fs::path& path, std::string_view bytes) {
  Descriptor file{::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY)};
  return file && write_all(file, bytes) && file.close();
}

bool replace(const fs::path& path, std::string_view bytes, std::optional<mode_t> old_mode) {
  if (old_mode && ::access(path.c_str(), W_OK) != 0) return false;
  std::random_device random;
  const fs::path temporary = path.parent_path() / fmt::format(".diorama-{:08x}{:08x}.tmp", random(), random());
  Descriptor file{::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file) return false;
  if (old_mode) ::fchmod(file.number(), *old_mode);  // Not every file system has modes.
  if (write_all(file, bytes) && file.close() && ::rename(temporary.c_str(), path.c_str()) == 0) return true;
  const int cause = errno;
  ::unlink(temporary.c_str());
  errno = cause;
  return false;
}

bool write_or_replace(const fs::path& path, std::string_view bytes) {
  struct stat status {};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) return false;
  const std::optional<fs::path> target = follow_links(path);
  if (!target || (exists && !S_ISREG(status.st_mode))) return write_in_place(path, bytes);
  return replace(*target, bytes, exists ? std::optional<mode_t>{status.st_mode & 0777} : std::nullopt);
}

}  // namespace

Result<> write_file(const fs::path& file, std::string_view bytes) {
  if (write_or_replace(file, bytes)) return {};
  const std::string cause = system_error_text();
  return Problem{{file.string()}, "cannot write the file: " + cause};
}

}  // namespace diorama

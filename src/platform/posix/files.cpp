#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "platform/posix/system_calls.hpp"

namespace diorama::platform {
namespace {

namespace fs = std::filesystem;

#ifdef __EMSCRIPTEN__
constexpr bool can_poll = false;  // Under Node it throws.
#else
constexpr bool can_poll = true;
#endif

int flags_for(OpenFile::Use use) {
  if (use == OpenFile::Use::read) return O_RDONLY | (can_poll ? O_NONBLOCK : 0);
  return O_WRONLY | (use == OpenFile::Use::append ? O_APPEND : O_CREAT | O_EXCL);
}

bool is_pipe(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

void wait_until_ready(int descriptor, short event, int milliseconds) {
  pollfd wait{descriptor, event, 0};
  if (can_poll) poll(&wait, 1, milliseconds);
}

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    if (const ssize_t written = ::write(descriptor, bytes.data(), bytes.size()); written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      wait_until_ready(descriptor, POLLOUT, -1);
    } else if (errno != EINTR) {
      throw_error();
    }
  }
}

OpenFile::OpenFile(const fs::path& path, Use use)
    : handle_(::open(path.c_str(), flags_for(use) | O_CLOEXEC | O_NOCTTY, use == Use::create_private ? 0600 : 0666)) {
  if (handle_ == closed) throw_error();
  if (use == Use::read && is_pipe(handle_)) {
    wait_until_ready(handle_, POLLIN, 1000);
    fcntl(handle_, F_SETFL, 0);
  }
}

OpenFile::~OpenFile() {
  if (handle_ != closed) ::close(handle_);
}

std::optional<std::uint64_t> OpenFile::size() const {
  struct stat status {};
  if (fstat(handle_, &status) != 0) throw_error();
  return S_ISFIFO(status.st_mode) ? std::nullopt : std::optional<std::uint64_t>{status.st_size};
}

std::size_t OpenFile::read(std::span<char> bytes) {
  while (true) {
    if (const ssize_t count = ::read(handle_, bytes.data(), bytes.size()); count >= 0) return count;
    if (errno != EINTR) throw_error();
  }
}

void OpenFile::write(std::string_view bytes) { write_all(handle_, bytes); }

void OpenFile::close() {
  if (::close(std::exchange(handle_, closed)) != 0) throw_error();
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  std::error_code ignored;
  return FileStamp{.identity = {static_cast<std::uint64_t>(status.st_dev), status.st_ino},
                   .size = static_cast<std::uint64_t>(status.st_size),
                   .written = static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count()),
                   .changed = status.st_ctime};
}

fs::path real_path(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

// Here another machine is reached only where it has been mounted.
bool is_remote(const fs::path& /*path*/) { return false; }

fs::path normal_form(const fs::path& path) { return path.lexically_normal(); }

std::optional<fs::path> name_to_replace(const fs::path& file) {
  const fs::file_status old = fs::status(file);
  if (fs::exists(old) && access(file.c_str(), W_OK) != 0) throw_error();
  if (fs::is_other(old)) return std::nullopt;

  constexpr int most_links = 40;
  fs::path path = file;
  std::error_code ignored;
  for (int i = 0; i < most_links && fs::is_symlink(path, ignored); ++i) {
    // The program holds that file open, as it does /dev/stdout. To replace it would leave the open one empty.
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", ignored)) return std::nullopt;
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

void replace_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  if (const fs::file_status old = fs::status(to, error); !error) {
    fs::permissions(from, old.permissions() & fs::perms::all, error);  // Not every file system has them.
  }
  fs::rename(from, to);
}

std::vector<fs::path> paths_in_variable(const char* name) {
  const char* value = std::getenv(name);
  std::vector<fs::path> paths;
  for (std::string_view list = value != nullptr ? value : ""; !list.empty();) {
    const std::string_view path = list.substr(0, list.find(':'));
    paths.emplace_back(path);
    list.remove_prefix(std::min(path.size() + 1, list.size()));
  }
  return paths;
}

}  // namespace diorama::platform

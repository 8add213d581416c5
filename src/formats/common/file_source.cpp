#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <diorama/file_source.hpp>

#include "formats/common/descriptor.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

Problem unreadable(const fs::path& file, const std::string& cause) {
  return {.place = {file.string()}, .message = "cannot read the file: " + cause, .code = Problem::Code::unreadable};
}

Problem too_large(const fs::path& file, std::uint64_t max_bytes) {
  return {.place = {file.string()},
          .message = fmt::format("the file's size is over the limit of {} (Limits::file_bytes)", max_bytes),
          .code = Problem::Code::over_limit};
}

/// Reads until `bytes` holds `size` of them or the file ends.
bool read_up_to(const Descriptor& file, std::string& bytes, std::size_t size) {
  std::size_t filled = bytes.size();
  bytes.resize(size);
  while (filled < size) {
    const ssize_t count = ::read(file.number(), bytes.data() + filled, size - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) filled += count;
  }
  bytes.resize(filled);
  return true;
}

Result<std::string> read_pipe(const Descriptor& pipe, const fs::path& path, std::uint64_t max_bytes) {
  // A pipe that finds no writer within a second reads as empty, rather than hanging.
  pollfd wait{pipe.number(), POLLIN, 0};
  ::poll(&wait, 1, 1000);
  ::fcntl(pipe.number(), F_SETFL, 0);
  std::string bytes;
  for (std::size_t wanted = 0; bytes.size() == wanted;) {
    wanted += 1 << 16;
    if (!read_up_to(pipe, bytes, wanted)) return unreadable(path, system_error_text());
    if (bytes.size() > max_bytes) return too_large(path, max_bytes);
  }
  return bytes;
}

/// What the name of everything inside a folder starts with.
std::string prefix_of(const fs::path& folder) {
  const std::string name = folder.lexically_normal().generic_string();
  if (name.empty() || name == ".") return {};
  return name.ends_with('/') ? name : name + '/';
}

}  // namespace

FileSource::Kind DiskFiles::kind(const fs::path& path) const {
  std::error_code error;
  const fs::file_status status = fs::status(path.empty() ? "." : path, error);
  if (!fs::exists(status)) return Kind::missing;
  if (fs::is_directory(status)) return Kind::folder;
  return fs::is_regular_file(status) ? Kind::file : Kind::special;
}

Result<std::string> DiskFiles::read(const fs::path& file, std::uint64_t max_bytes) const {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return unreadable(file, system_error_text());
  if (S_ISDIR(status.st_mode)) return unreadable(file, "it is a folder");
  if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) return unreadable(file, "it is a device or a socket");
  const Descriptor opened{::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)};
  if (!opened || ::fstat(opened.number(), &status) != 0) return unreadable(file, system_error_text());
  if (S_ISFIFO(status.st_mode)) return read_pipe(opened, file, max_bytes);

  if (static_cast<std::uint64_t>(status.st_size) > max_bytes) return too_large(file, max_bytes);
  std::string bytes;
  if (!read_up_to(opened, bytes, status.st_size)) return unreadable(file, system_error_text());
  return bytes;
}

std::vector<std::string> DiskFiles::list(const fs::path& folder) const {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry{folder.empty() ? "." : folder, error}, end; !error && entry != end;
       entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  return names;
}

fs::path DiskFiles::canonical(const fs::path& path) const {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, error), error);
  return error ? fs::path{} : resolved;
}

void MemoryFiles::add(const fs::path& file, std::string bytes) {
  files_[file.lexically_normal().generic_string()] = std::move(bytes);
}

FileSource::Kind MemoryFiles::kind(const fs::path& path) const {
  if (files_.contains(path.lexically_normal().generic_string())) return Kind::file;
  const std::string prefix = prefix_of(path);
  const auto first = files_.lower_bound(prefix);
  return first != files_.end() && first->first.starts_with(prefix) ? Kind::folder : Kind::missing;
}

Result<std::string> MemoryFiles::read(const fs::path& file, std::uint64_t max_bytes) const {
  const auto found = files_.find(file.lexically_normal().generic_string());
  if (found == files_.end()) return unreadable(file, "there is no such file");
  if (found->second.size() > max_bytes) return too_large(file, max_bytes);
  return found->second;
}

std::vector<std::string> MemoryFiles::list(const fs::path& folder) const {
  const std::string prefix = prefix_of(folder);
  std::vector<std::string> names;
  for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
    std::string name = file->first.substr(prefix.size(), file->first.find('/', prefix.size()) - prefix.size());
    if (!name.empty() && (names.empty() || names.back() != name)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace diorama

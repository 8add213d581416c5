#include <fmt/core.h>

#include <algorithm>
#include <diorama/file_source.hpp>

#include "core/allocatable.hpp"
#include "platform/files.hpp"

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
void read_up_to(platform::OpenFile& file, std::string& bytes, std::uint64_t size) {
  std::size_t filled = bytes.size();
  bytes.resize(allocatable<char>(size));
  for (std::size_t count = 1; count > 0 && filled < size; filled += count) {
    count = file.read(std::span{bytes}.subspan(filled));
  }
  bytes.resize(filled);
}

Result<std::string> read_all(const fs::path& path, std::uint64_t max_bytes) {
  platform::OpenFile file{path, platform::OpenFile::Use::read};
  std::string bytes;
  if (const std::optional<std::uint64_t> size = file.size()) {
    if (*size > max_bytes) return too_large(path, max_bytes);
    read_up_to(file, bytes, *size);
    return bytes;
  }
  for (std::uint64_t wanted = 0; bytes.size() == wanted;) {
    wanted += 1 << 16;
    read_up_to(file, bytes, wanted);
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
  std::error_code ignored;  // Opening the file gives the same cause.
  const fs::file_status status = fs::status(file, ignored);
  if (fs::is_directory(status)) return unreadable(file, "it is a folder");
  if (fs::is_other(status) && !fs::is_fifo(status)) return unreadable(file, "it is a device or a socket");
  try {
    return read_all(file, max_bytes);
  } catch (const std::system_error& error) {
    return unreadable(file, error.code().message());
  }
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
  try {
    return platform::real_path(path.empty() ? "." : path);
  } catch (const std::system_error&) {
    return {};
  }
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

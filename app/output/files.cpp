#include "output/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <optional>

#include "failure.hpp"

namespace diorama::app {
namespace {

namespace fs = std::filesystem;

std::optional<std::pair<std::uint64_t, std::uint64_t>> identity(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return {{status.st_dev, status.st_ino}};
}

/// The end of the chain need not exist. Empty if it is a file that we already hold open, as /dev/stdout is.
fs::path follow_links(const fs::path& file) {
  constexpr int most_links = 40;
  fs::path end = file;
  for (int links = 0; links < most_links; ++links) {
    std::error_code not_a_link;
    const fs::path next = fs::read_symlink(end, not_a_link);
    if (not_a_link) return end;
    if (fs::equivalent(end.parent_path(), "/proc/self/fd", not_a_link)) return {};
    end = end.parent_path() / next;
  }
  throw write_failure(file, ELOOP);
}

}  // namespace

Inputs::Inputs(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    if (const auto found = identity(file)) identities_.insert(*found);
  }
}

void Inputs::protect_from(const fs::path& output) const {
  const auto found = identity(output);
  if (found && identities_.contains(*found)) {
    throw Failure{output, "will not overwrite this file, because it is part of the input"};
  }
}

std::string extension_of(const fs::path& file) {
  std::string text = file.extension().string();
  for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return text;
}

fs::path unused_name(const std::string& stem, const std::string& extension) {
  fs::path name = stem + extension;
  std::error_code ignored;
  for (int number = 2; fs::exists(fs::symlink_status(name, ignored)); ++number) {
    name = fmt::format("{}-{}{}", stem, number, extension);
  }
  return name;
}

PendingFile::PendingFile(fs::path file, Staging staging) : name_(std::move(file)), path_(name_) {
  std::error_code ignored;
  const fs::file_status status = fs::status(name_, ignored);
  if (fs::is_directory(status)) throw write_failure(name_, EISDIR);
  if (fs::exists(status) && access(name_.c_str(), W_OK) != 0) throw write_failure(name_, errno);
  target_ = follow_links(name_);
  if (fs::is_other(status) || target_.empty()) return;
  if (staging == Staging::beside && target_ != name_) return;  // Beside a link may be on another disk than its target.

  // A folder, so that whatever the writer leaves behind goes with it.
  std::string folder = (target_.parent_path() / ".diorama-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) throw write_failure(name_, errno);
  folder_ = folder;
  path_ = staging == Staging::beside ? fs::path{name_}.replace_extension(folder_.filename()) : folder_ / "part";
}

PendingFile::~PendingFile() {
  if (folder_.empty()) return;
  std::error_code ignored;
  fs::remove(path_, ignored);
  fs::remove_all(folder_, ignored);
}

void PendingFile::commit() {
  stop_if_interrupted();
  if (folder_.empty()) return;
  std::error_code error;
  if (const fs::file_status old = fs::status(target_, error); !error) fs::permissions(path_, old.permissions(), error);
  fs::rename(path_, target_, error);
  if (error) throw write_failure(name_, error.value());
}

}  // namespace diorama::app

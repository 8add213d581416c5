#include "output/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <optional>

#include "command_error.hpp"

namespace diorama::app {
namespace {

namespace fs = std::filesystem;

std::optional<std::pair<std::uint64_t, std::uint64_t>> identity(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return {{status.st_dev, status.st_ino}};
}

}  // namespace

InputFiles::InputFiles(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    if (const auto found = identity(file)) identities_.insert(*found);
  }
}

void InputFiles::protect_from(const fs::path& output) const {
  const auto found = identity(output);
  if (found && identities_.contains(*found)) {
    throw CommandError{output, "will not overwrite this file, because it is part of the input"};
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

OutputFile::OutputFile(const fs::path& file) : pending_(require(PendingFile::open(file))) {}

void OutputFile::write(std::string_view bytes) { require(pending_.write(bytes)); }

void OutputFile::commit() {
  stop_if_interrupted();
  require(pending_.commit());
}

}  // namespace diorama::app

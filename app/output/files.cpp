#include "output/files.hpp"

#include <fmt/core.h>

#include "command_error.hpp"
#include "platform/files.hpp"

namespace diorama::app {

namespace fs = std::filesystem;

InputFiles::InputFiles(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    if (const auto stamp = platform::stamp_of(file)) identities_.insert(stamp->identity);
  }
}

void InputFiles::protect_from(const fs::path& output) const {
  const auto stamp = platform::stamp_of(output);
  if (stamp && identities_.contains(stamp->identity)) {
    throw CommandError{output, "will not overwrite this file, because it is part of the input"};
  }
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return text;
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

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
  platform::stop_if_interrupted();
  require(pending_.commit());
}

}  // namespace diorama::app

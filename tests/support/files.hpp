#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace diorama::test {

/// The folder of real files and reference pictures that DIORAMA_CORPUS names; empty without it.
std::filesystem::path corpus();

#define SKIP_WITHOUT_CORPUS() \
  if (diorama::test::corpus().empty()) GTEST_SKIP() << "DIORAMA_CORPUS is not set"

/// Where Debian's `freedoom` puts one of its WADs.
inline std::filesystem::path freedoom(const std::string& name) { return "/usr/share/games/doom/" + name; }

#define SKIP_WITHOUT_FREEDOOM() \
  if (!std::filesystem::exists(diorama::test::freedoom("freedoom2.wad"))) GTEST_SKIP() << "freedoom is not installed"

/// `option` is one of the CMake options that leave out a library, such as DIORAMA_ZSTD.
#define SKIP_WITHOUT(option) \
  if ((option) == 0) GTEST_SKIP() << #option " is off"

/// With the system's own separator, as a message has it.
inline std::string native(std::filesystem::path path) { return path.make_preferred().string(); }

std::string read_file(const std::filesystem::path& file);

/// A new folder that goes away with this object.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
  /// Makes the file, and any folders on the way, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace diorama::test

/// @file
/// Where a load gets its files: the disk, memory, or a source of your own.

#pragma once

#include <cstdint>
#include <diorama/result.hpp>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace diorama {

/// Where a load gets its bytes. Derive from it to read out of an archive or the program's own data.
class FileSource {
 public:
  /// What a path leads to.
  enum class Kind {
    missing,  ///< Nothing.
    file,     ///< An ordinary file.
    folder,   ///< A folder, which `list` can read.
    special,  ///< A device, a pipe or a socket. A load never opens one that a file names.
  };

  virtual ~FileSource() = default;

  /// Says what `path` leads to.
  [[nodiscard]] virtual Kind kind(const std::filesystem::path& path) const = 0;
  /// All of a file. Fails for one of more than `max_bytes`, without holding more than that.
  [[nodiscard]] virtual Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const = 0;
  /// The names in a folder, in any order; none if it cannot be listed. The empty path is the current folder.
  [[nodiscard]] virtual std::vector<std::string> list(const std::filesystem::path& folder) const = 0;
  /// The one spelling of a path, which need not exist, with links followed. Empty if that cannot be told.
  [[nodiscard]] virtual std::filesystem::path canonical(const std::filesystem::path& path) const {
    return path.lexically_normal();
  }
};

/// The machine's own files, which a load reads unless it is given another source.
class DiskFiles final : public FileSource {
 public:
  /// Says what `path` leads to on the disk, with links followed.
  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override;
  /// All of a file. Fails if it cannot be read, or has more than `max_bytes`.
  [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const override;
  /// The names in a folder, in any order; none if it cannot be listed.
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override;
  /// The absolute form of a path, which need not exist, with links followed. Empty if that cannot be told.
  [[nodiscard]] std::filesystem::path canonical(const std::filesystem::path& path) const override;
};

/// Files held in memory. A folder exists if the path of some file names it.
class MemoryFiles final : public FileSource {
 public:
  /// Adds or replaces a file.
  void add(const std::filesystem::path& file, std::string bytes);

  /// Says whether `path` is a file that was added, a folder of one, or missing.
  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override;
  /// A copy of a file. Fails if it was never added, or has more than `max_bytes`.
  [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const override;
  /// The names of the files and folders directly inside `folder`.
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override;

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace diorama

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
  enum class Kind { missing, file, folder, special };  ///< `special` is a device, a pipe or a socket.

  virtual ~FileSource() = default;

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

/// The machine's own files.
class DiskFiles final : public FileSource {
 public:
  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override;
  [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const override;
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::filesystem::path canonical(const std::filesystem::path& path) const override;
};

/// Files held in memory. Their folders exist by being named.
class MemoryFiles final : public FileSource {
 public:
  /// Adds or replaces a file.
  void add(const std::filesystem::path& file, std::string bytes);

  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override;
  [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const override;
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override;

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace diorama

#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What std::filesystem and the standard streams lack, or do differently on each system. Failures throw
// `std::system_error`.
namespace diorama::platform {

/// An open file or pipe, which programs that we start do not inherit.
class OpenFile {
 public:
  enum class Use {
    read,  ///< A pipe that finds no writer within a second reads as empty, rather than hanging.
    append,
    create,          ///< Fails if the name is taken.
    create_private,  ///< The same, and other users cannot read it, where the folder leaves that open.
  };

  OpenFile(const std::filesystem::path& path, Use use);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  /// None for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> size() const;
  /// Returns how many bytes it read, which is 0 only at the end.
  std::size_t read(std::span<char> bytes);
  void write(std::string_view bytes);
  /// Some file systems report a failed write only here.
  void close();

 private:
  static constexpr std::intptr_t closed = -1;
  std::intptr_t handle_ = closed;
};

/// Tells one file, and one version of it, from another.
struct FileStamp {
  std::array<std::uint64_t, 2> identity{};  ///< The same by any of its names.
  std::uint64_t size = 0;
  std::int64_t written = 0, changed = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// None unless a regular file is there.
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

/// The absolute path, with every link followed. Its last parts need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

/// True if just to look at the path would reach past this machine's own drives, as one to a share of Windows does.
bool is_remote(const std::filesystem::path& path);

/// Its `lexically_normal` form, but still on the same share of Windows, if it is on one.
std::filesystem::path normal_form(const std::filesystem::path& path);

/// What to rename new content to, so that it replaces `file`: where its links end, whether or not anything is there.
/// None for what must be written to directly, as a device must. Throws if `file` is read-only.
std::optional<std::filesystem::path> name_to_replace(const std::filesystem::path& file);

/// Renames a file over another in one step, and gives it that one's permissions where they do not come from the folder.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Those in an environment variable that lists them as PATH does.
std::vector<std::filesystem::path> paths_in_variable(const char* name);

}  // namespace diorama::platform

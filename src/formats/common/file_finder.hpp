#pragma once

#include <diorama/file_source.hpp>
#include <optional>
#include <string_view>

namespace diorama {

/// Finds the file that a name in another file means, and keeps the search inside a root folder.
class FileFinder {
 public:
  struct Search {
    std::optional<std::filesystem::path> found{};
    bool guessed = false;       ///< It is not quite where, or what, the name says.
    bool outside_root = false;  ///< The name leads out of the root folder.
    std::vector<std::filesystem::path> tried{};
  };

  /// An empty `root` confines nothing.
  FileFinder(const FileSource& files, const std::filesystem::path& root);

  const Search& search(std::string_view name, const std::filesystem::path& folder);
  /// A name that starts with `old_folder` and leads nowhere is then looked for in `new_folder`.
  void follow_move(std::string_view old_folder, const std::filesystem::path& new_folder);
  [[nodiscard]] bool allows(const std::filesystem::path& path) const;
  /// Sorted; empty outside the root.
  const std::vector<std::string>& list(const std::filesystem::path& folder);

 private:
  [[nodiscard]] bool is_file(const std::filesystem::path& path) const;
  bool look(const std::filesystem::path& folder, const std::filesystem::path& name, Search& search);
  void look_nearby(const std::filesystem::path& folder, const std::filesystem::path& name, Search& search);
  std::filesystem::path respell(std::filesystem::path folder, const std::filesystem::path& name);

  const FileSource& files_;
  std::optional<std::filesystem::path> root_;
  std::string old_folder_;  // With a slash at its end.
  std::filesystem::path new_folder_;
  std::map<std::pair<std::string, std::string>, Search> searches_;
  std::map<std::string, std::vector<std::string>> listings_;
  std::map<std::string, std::map<std::string, std::string>> spellings_;  // By folder, then by folded name.
};

}  // namespace diorama

#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::test {

/// The cells of a file of tab-separated values, line by line.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& file);

/// One line of the corpus's MANIFEST.tsv: a real map, and its editor's own picture of it.
struct ManifestRow {
  std::string name{};  ///< The map's path within the corpus.
  std::filesystem::path file{};
  std::string level{};                ///< Empty for the first.
  std::filesystem::path reference{};  ///< Empty for a map that is only loaded.
  std::vector<std::string> features{};
  std::vector<std::string> hidden{};  ///< Layers that the reference leaves out.

  [[nodiscard]] bool has(std::string_view feature) const;
};

void PrintTo(const ManifestRow& row, std::ostream* out);

/// The rows whose maps lie under `folder`, such as "tiled". None without the corpus.
std::vector<ManifestRow> manifest(std::string_view folder);

}  // namespace diorama::test

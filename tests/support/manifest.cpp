#include "support/manifest.hpp"

#include <algorithm>
#include <sstream>

#include "support/files.hpp"

namespace diorama::test {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{text};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace

std::vector<std::vector<std::string>> read_table(const std::filesystem::path& file) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(read_file(file), '\n')) rows.push_back(split(line, '\t'));
  return rows;
}

bool ManifestRow::has(std::string_view feature) const {
  return std::find(features.begin(), features.end(), feature) != features.end();
}

void PrintTo(const ManifestRow& row, std::ostream* out) { *out << row.name; }

std::vector<ManifestRow> manifest(std::string_view folder) {
  if (corpus().empty()) return {};
  const std::filesystem::path root = corpus() / "corpus";
  std::vector<ManifestRow> rows;
  for (const std::vector<std::string>& columns : read_table(root / "MANIFEST.tsv")) {
    if (columns.size() < 4 || !columns[0].starts_with(std::string{folder} + '/')) continue;
    ManifestRow row{.name = columns[0], .file = root / columns[0], .features = split(columns[3], ',')};
    if (columns[1] != "-") row.level = columns[1];
    if (columns[2] != "-") row.reference = root / columns[2];
    for (const std::string& feature : row.features) {
      if (feature.starts_with("hide=")) row.hidden = split(feature.substr(feature.find('=') + 1), '|');
    }
    rows.push_back(row);
  }
  return rows;
}

}  // namespace diorama::test

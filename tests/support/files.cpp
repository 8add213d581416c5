#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>

namespace diorama::test {

std::filesystem::path corpus() {
  const char* folder = std::getenv("DIORAMA_CORPUS");
  return folder != nullptr && *folder != 0 ? std::filesystem::absolute(folder) : std::filesystem::path{};
}

std::string read_file(const std::filesystem::path& file) {
  std::ifstream in{file, std::ios::binary};
  if (!in) throw std::runtime_error{"cannot read " + file.string()};
  return {std::istreambuf_iterator<char>{in}, {}};
}

Folder::Folder() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("diorama-test-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(path_));
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Folder::write(const std::filesystem::path& name, std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream{file, std::ios::binary} << bytes;
  return file;
}

}  // namespace diorama::test

#include "formats/scene_file/image_files.hpp"

#include <fmt/core.h>

#include <diorama/load.hpp>
#include <diorama/save.hpp>

#include "core/utf8.hpp"
#include "formats/common/failure.hpp"

namespace diorama::scene_file {
namespace {

namespace fs = std::filesystem;

/// FNV-1a, a pixel at a time.
std::uint32_t hash_of(const Image& image) {
  std::uint64_t hash = 0xcbf29ce484222325 + image.width();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) hash = (hash ^ image.row(y)[x]) * 0x100000001b3;
  }
  return static_cast<std::uint32_t>(hash ^ hash >> 32);
}

bool holds_exactly(const fs::path& file, const Image& image) {
  if (DiskFiles{}.kind(file) != FileSource::Kind::file) return false;
  const Result<Texture> stored = load_texture(file);
  return stored && stored->sheet_image() == image;
}

bool survives_as_text(const std::string& name) { return find_invalid_utf8(name) == std::string::npos; }

}  // namespace

ImageFiles::ImageFiles(const fs::path& scene_file) : scene_file_(scene_file) {
  const DiskFiles disk;
  // Nothing belongs beside a device such as /dev/stdout; the current folder stands in.
  const bool to_stream = disk.kind(scene_file) == FileSource::Kind::special || scene_file.parent_path() == "/dev";
  folder_ = disk.canonical(to_stream ? "" : scene_file.parent_path());
  stem_ = scene_file.stem().string();
  if (to_stream || !survives_as_text(stem_)) stem_ = "scene";
}

ImageFiles::~ImageFiles() {
  std::error_code ignored;
  for (const fs::path& file : written_) fs::remove(file, ignored);
}

const std::string& ImageFiles::name(const Texture& texture) {
  std::string& name = names_[&texture.sheet_image()];
  if (name.empty()) name = name_of_own_file(texture);
  if (name.empty()) name = write(texture.sheet_image());
  if (name.starts_with('#') || name.starts_with('@')) name.insert(0, "./");
  return name;
}

std::string ImageFiles::name_of_own_file(const Texture& texture) const {
  const DiskFiles disk;
  if (texture.file().empty() || disk.kind(texture.file()) != FileSource::Kind::file) return {};
  std::error_code ignored;
  if (fs::equivalent(texture.file(), scene_file_, ignored)) fail({}, "this file is one of the scene's own images");
  const std::string name = disk.canonical(texture.file()).lexically_relative(folder_).generic_string();
  return survives_as_text(name) ? name : "";
}

std::string ImageFiles::write(const Image& image) {
  const std::uint32_t hash = hash_of(image);
  for (std::uint32_t clashes = 0;; ++clashes) {
    std::string name = fmt::format("{}-{:08x}.png", stem_, hash + clashes);
    const fs::path file = folder_ / name;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file, ignored))) {
      if (holds_exactly(file, image)) return name;
      continue;
    }
    if (const Result<> saved = save_png(image, file); !saved) fail(saved.error());
    written_.push_back(file);
    return name;
  }
}

}  // namespace diorama::scene_file

#include "formats/scene_file/image_files.hpp"

#include <fmt/core.h>

#include <diorama/load.hpp>
#include <diorama/save.hpp>

#include "core/texture_data.hpp"
#include "formats/common/failure.hpp"
#include "formats/common/write_file.hpp"
#include "formats/fonts/bmfont.hpp"
#include "formats/scene_file/path_spelling.hpp"
#include "formats/scene_file/safe_file_name.hpp"
#include "scene/text/vector_typeface.hpp"

namespace diorama::scene_file {
namespace {

namespace fs = std::filesystem;

/// FNV-1a, a pixel or a byte at a time.
template <class Word>
std::uint32_t hash_of(const Word* first, const Word* end, int seed = 0) {
  std::uint64_t hash = 0xcbf29ce484222325 + seed;
  for (; first != end; ++first) hash = (hash ^ static_cast<std::make_unsigned_t<Word>>(*first)) * 0x100000001b3;
  return static_cast<std::uint32_t>(hash ^ hash >> 32);
}

bool holds_exactly(const fs::path& file, const Image& image) {
  if (DiskFiles{}.kind(file) != FileSource::Kind::file) return false;
  const Result<Texture> stored = load_texture(file);
  return stored && stored->sheet_image() == image;
}

bool holds_exactly(const fs::path& file, std::string_view bytes) {
  if (DiskFiles{}.kind(file) != FileSource::Kind::file) return false;
  const Result<std::string> stored = DiskFiles{}.read(file, bytes.size());
  return stored && *stored == bytes;
}

std::string numbered(const std::string& name, int number) {
  return number == 1 ? name : fmt::format("{}-{}", name, number);
}

}  // namespace

ImageFiles::ImageFiles(const fs::path& scene_file, const SaveOptions& options)
    : scene_file_(scene_file), wanted_folder_(safe_file_name(options.image_folder)) {
  const DiskFiles disk;
  // Nothing belongs beside a device such as /dev/stdout; the current folder stands in.
  const bool to_stream = disk.kind(scene_file) == FileSource::Kind::special || scene_file.parent_path() == "/dev";
  folder_ = disk.canonical(to_stream ? "" : scene_file.parent_path());
  stem_ = scene_file.stem().string();
  if (to_stream || !survives_as_text(stem_)) stem_ = "scene";
}

ImageFiles::~ImageFiles() {
  std::error_code ignored;
  for (auto file = written_.rbegin(); file != written_.rend(); ++file) fs::remove(*file, ignored);
}

const std::string& ImageFiles::name(const Texture& texture) {
  std::string& name = names_[&texture.sheet_image()];
  if (name.empty()) name = name_of_own_file(texture.file());
  if (name.empty()) name = write(texture.sheet_image(), TextureData::name_of(texture));
  if (name.starts_with('#') || name.starts_with('@')) name.insert(0, "./");
  return name;
}

const std::string& ImageFiles::name(const Typeface& typeface) {
  const TypefaceData& data = *TypefaceData::of(typeface);
  std::string& name = names_[&data];
  if (name.empty()) name = name_of_own_file(data.file);
  if (name.empty()) name = write(data);
  return name;
}

std::string ImageFiles::name_of_own_file(const std::string& file) const {
  if (file.empty() || DiskFiles{}.kind(file) != FileSource::Kind::file) return {};
  std::error_code ignored;
  if (fs::equivalent(file, scene_file_, ignored)) fail({}, "this file is one of the scene's own images or fonts");
  return spelled_from(folder_, file);
}

/// A link is passed over, since it could lead anywhere.
const std::string& ImageFiles::own_folder() {
  for (int number = 1; own_folder_.empty(); ++number) {
    const std::string name = numbered(wanted_folder_, number);
    std::error_code error;
    const fs::file_status status = fs::symlink_status(folder_ / name, error);
    if (!fs::exists(status)) {
      fs::create_directory(folder_ / name, error);
      if (error) fail({(folder_ / name).string()}, "cannot write: " + error.message(), Problem::Code::unwritable);
      written_.push_back(folder_ / name);
    }
    if (!fs::exists(status) || fs::is_directory(status)) own_folder_ = name;
  }
  return own_folder_;
}

std::string ImageFiles::write(const Image& image, const std::string& own_name) {
  return write(
      own_name, hash_of(image.row(0), image.row(image.height()), image.width()), "png",
      [&](const fs::path& file) { return holds_exactly(file, image); },
      [&](const fs::path& file) { return save_png(image, file); });
}

std::string ImageFiles::write(const TypefaceData& typeface) {
  if (const auto* vector = dynamic_cast<const VectorTypeface*>(&typeface)) {
    return write(vector->bytes(), vector->bytes().starts_with("OTTO") ? "otf" : "ttf");
  }
  const auto& bitmaps = dynamic_cast<const BitmapTypeface&>(typeface);
  std::vector<std::string> pages;
  pages.reserve(bitmaps.pages.size());
  for (const Texture& page : bitmaps.pages) {
    const fs::path from_scene = name(page);
    pages.push_back(wanted_folder_.empty() ? name(page) : spelled_from(folder_ / own_folder(), folder_ / from_scene));
  }
  return write(write_bmfont(bitmaps, pages), "fnt");
}

std::string ImageFiles::write(std::string_view bytes, std::string_view extension) {
  return write(
      {}, hash_of(bytes.data(), bytes.data() + bytes.size()), extension,
      [&](const fs::path& file) { return holds_exactly(file, bytes); },
      [&](const fs::path& file) { return write_file(file, bytes); });
}

std::string ImageFiles::write(const std::string& own_name, std::uint32_t hash, std::string_view extension,
                              const std::function<bool(const fs::path&)>& is_the_same,
                              const std::function<Result<>(const fs::path&)>& save) {
  const auto next_name = [&](std::uint32_t clashes) {
    if (wanted_folder_.empty()) return fmt::format("{}-{:08x}.{}", stem_, hash + clashes, extension);
    const std::string stem = own_name.empty() ? fmt::format("{:08x}", hash) : safe_file_name(own_name);
    return fmt::format("{}/{}.{}", own_folder(), numbered(stem, ++uses_of_name_[fold_case_and_form(stem)]), extension);
  };
  for (std::uint32_t clashes = 0;; ++clashes) {
    std::string name = next_name(clashes);
    const fs::path file = folder_ / name;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file, ignored))) {
      if (is_the_same(file)) return name;
      continue;
    }
    if (const Result<> saved = save(file); !saved) fail(saved.error());
    written_.push_back(file);
    return name;
  }
}

}  // namespace diorama::scene_file

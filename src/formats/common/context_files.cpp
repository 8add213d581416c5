#include <fmt/core.h>

#include "formats/common/context_state.hpp"
#include "platform/files.hpp"

namespace diorama {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void fail_to_read(Place place, std::string message) {
  fail(std::move(place), std::move(message), Problem::Code::unreadable);
}

[[noreturn]] void forbid(Place place, std::string message) {
  Failure failure{{.place = std::move(place), .message = std::move(message), .code = Problem::Code::unreadable}, false};
  failure.forbidden = true;
  throw Failure{failure};
}

}  // namespace

void LoadContext::watch(const fs::path& file) {
  if (state_->watched.insert(file).second) report_.files.push_back(file);
}

std::string LoadContext::name_on_disk(const fs::path& file) const {
  const FileSource& files = state_->files;
  const bool on_disk = dynamic_cast<const DiskFiles*>(&files) != nullptr && files.kind(file) == FileSource::Kind::file;
  return on_disk ? files.canonical(file).string() : "";
}

std::optional<fs::path> LoadContext::find(std::string_view name, const Place& from) {
  const FileFinder::Search& search = state_->finder.search(name, fs::path{from.file}.parent_path());
  if (!search.found) {
    for (const fs::path& missed : search.tried) {
      if (state_->finder.allows(missed)) watch(missed);
    }
  } else if (search.guessed) {
    warn(from, fmt::format("there is no {}; using \"{}\"", quote(name), search.found->string()));
  }
  return search.found;
}

void LoadContext::follow_move(std::string_view old_folder, const fs::path& new_folder) {
  state_->finder.follow_move(old_folder, new_folder);
}

fs::path LoadContext::resolve(std::string_view name, const Place& from) {
  if (std::optional<fs::path> found = find(name, from)) return std::move(*found);
  const FileFinder::Search& search = state_->finder.search(name, fs::path{from.file}.parent_path());
  if (search.outside_root) {
    forbid(from, fmt::format("{} is outside the root folder \"{}\"", quote(name), options_.root.string()));
  }
  if (search.tried.empty()) fail_to_read(from, quote(name) + " is not a file's name");
  if (is_folder(search.tried.front())) fail_to_read(from, quote(name) + " is a folder, not a file");
  std::string places;
  for (const fs::path& tried : search.tried) {
    places += fmt::format("{}\"{}\"", places.empty() ? "" : ", ", tried.string());
  }
  fail_to_read(from, fmt::format("cannot find {}: looked for {}", quote(name), places));
}

File LoadContext::read(const fs::path& file, const Place& from) {
  if (!state_->finder.allows(file)) {
    forbid(from, fmt::format("\"{}\" is outside the root folder \"{}\"", file.string(), options_.root.string()));
  }
  if (state_->files.kind(file) == FileSource::Kind::special) {
    fail_to_read(from, fmt::format("\"{}\" is a device or a pipe, not a file", file.string()));
  }
  return read_input(file);
}

File LoadContext::read_input(const fs::path& file) {
  if (!state_->finder.allows(file)) {
    fail_to_read({file.string()}, fmt::format("the file is outside the root folder \"{}\"", options_.root.string()));
  }
  watch(file);
  Result<std::string> bytes = state_->files.read(file, limits().file_bytes);
  if (!bytes) {
    // A caller's own `FileSource` need not give a code.
    const bool too_large = bytes.error().code == Problem::Code::over_limit;
    fail({file.string()}, bytes.error().message, too_large ? Problem::Code::over_limit : Problem::Code::unreadable);
  }
  File read{file, std::move(*bytes)};
  if (read.bytes.starts_with("version https://git-lfs")) {
    fail(read.place(0), R"(this is a Git LFS pointer, not the file; run "git lfs pull")",
         Problem::Code::unknown_format);
  }
  return read;
}

bool LoadContext::has_signature(const fs::path& file, std::string_view signature) const {
  if (!state_->finder.allows(file) || state_->files.kind(file) != FileSource::Kind::file) return false;
  if (dynamic_cast<const DiskFiles*>(&state_->files) == nullptr) {
    const Result<std::string> bytes = state_->files.read(file, limits().file_bytes);
    return bytes && bytes->starts_with(signature);
  }
  try {
    std::string start(signature.size(), '\0');
    platform::OpenFile{file, platform::OpenFile::Use::read}.read(start);
    return start == signature;
  } catch (const std::system_error&) {
    return false;
  }
}

bool LoadContext::can_read_again(const fs::path& file) const {
  return state_->finder.allows(file) && state_->files.kind(file) != FileSource::Kind::special;
}

bool LoadContext::is_folder(const fs::path& path) const {
  return state_->finder.allows(path) && state_->files.kind(path) == FileSource::Kind::folder;
}

const std::vector<std::string>& LoadContext::list(const fs::path& folder) { return state_->finder.list(folder); }

}  // namespace diorama

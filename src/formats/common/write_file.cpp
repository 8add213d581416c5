#include "formats/common/write_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <diorama/save.hpp>
#include <random>

#include "core/utf8.hpp"
#include "formats/common/descriptor.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

Problem unwritable(const fs::path& file, const std::string& cause) {
  return {.place = {file.string()}, .message = "cannot write the file: " + cause, .code = Problem::Code::unwritable};
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

/// Where a chain of links ends, whether or not anything is there. None if it leads to a file that the program already
/// holds open, as /dev/stdout does: to replace that one would leave the open file empty.
std::optional<fs::path> follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int i = 0; i < most_links && fs::is_symlink(path, error); ++i) {
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", error)) return std::nullopt;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

fs::path temporary_name_for(const fs::path& file) {
  constexpr std::size_t longest_stem = 200;  // A whole name may have 255 bytes.
  const std::string stem = file.stem().string();
  std::string_view dropped = stem;
  while (!dropped.empty() && stem.size() - dropped.size() < longest_stem) take_character(dropped);
  std::random_device random;
  return file.parent_path() /
         fmt::format("{}.diorama-{:08x}{:08x}", stem.substr(0, stem.size() - dropped.size()), random(), random());
}

}  // namespace

struct PendingFile::State {
  State(fs::path file, fs::path written) : name(std::move(file)), path(std::move(written)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    std::error_code ignored;
    if (target) fs::remove(path, ignored);
  }

  /// Keeps the cause of the system call that has just failed.
  void record_failure() { outcome = unwritable(name, system_error_text()); }

  fs::path name, path;
  std::optional<fs::path> target;    ///< Set while `path` is a temporary file: what to rename it to.
  std::optional<Descriptor> opened;  ///< A pipe is opened at the first write, since that waits for its reader.
  Result<> outcome;
};

Result<PendingFile> PendingFile::open(const fs::path& file) {
  std::error_code error;
  const fs::file_status old = fs::status(file, error);
  if (!fs::status_known(old)) return unwritable(file, error.message());
  if (fs::is_directory(old)) return unwritable(file, "it is a folder");
  if (fs::exists(old) && ::access(file.c_str(), W_OK) != 0) return unwritable(file, system_error_text());

  std::optional<fs::path> target = follow_links(file);
  if (!target || fs::is_other(old)) return PendingFile{std::make_unique<State>(file, file)};

  auto state = std::make_unique<State>(file, temporary_name_for(*target));
  const mode_t mode = fs::exists(old) ? 0600 : 0666;  // Private, until it takes the old file's permissions.
  if (!state->opened.emplace(::open(state->path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode))) {
    return unwritable(file, system_error_text());
  }
  state->target = std::move(target);
  return PendingFile{std::move(state)};
}

PendingFile::PendingFile(std::unique_ptr<State> state) : state_(std::move(state)) {}
PendingFile::PendingFile(PendingFile&& other) noexcept = default;
PendingFile& PendingFile::operator=(PendingFile&& other) noexcept = default;
PendingFile::~PendingFile() = default;

const fs::path& PendingFile::path() const { return state_->path; }

Result<> PendingFile::write(std::string_view bytes) {
  std::optional<Descriptor>& opened = state_->opened;
  if (!opened) {
    opened.emplace(::open(path().c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY));
    if (!*opened) state_->record_failure();
  }
  if (state_->outcome && !write_all(*opened, bytes)) state_->record_failure();
  return state_->outcome;
}

Result<> PendingFile::commit() {
  State& state = *state_;
  if (state.outcome && state.opened && *state.opened && !state.opened->close()) state.record_failure();
  if (!state.outcome || !state.target) return state.outcome;

  std::error_code error;
  if (const fs::file_status old = fs::status(*state.target, error); !error) {
    fs::permissions(state.path, old.permissions() & fs::perms::all, error);  // Not every file system has them.
  }
  fs::rename(state.path, *state.target, error);
  if (error) return unwritable(state.name, error.message());
  state.target.reset();
  return {};
}

Result<> write_file(const fs::path& file, std::string_view bytes) {
  Result<PendingFile> pending = PendingFile::open(file);
  if (!pending) return pending.error();
  const Result<> written = pending->write(bytes);
  return written ? pending->commit() : written;
}

}  // namespace diorama

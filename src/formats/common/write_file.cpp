#include "formats/common/write_file.hpp"

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <diorama/save.hpp>

#include "core/utf8.hpp"
#include "platform/files.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;
using platform::OpenFile;

Problem unwritable(const fs::path& file, const std::string& cause) {
  return {.place = {file.string()}, .message = "cannot write the file: " + cause, .code = Problem::Code::unwritable};
}

/// Unlike any that another thread or program takes. std::random_device would tie a shipped game to glibc 2.36.
std::uint64_t fresh_number() {
  static std::atomic<std::uint64_t> calls = 0;
  const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
  return (now ^ std::uint64_t{reinterpret_cast<std::uintptr_t>(&calls)} << 20) * 1021 + calls++;
}

fs::path temporary_name_for(const fs::path& file) {
  constexpr std::size_t longest_stem = 200;  // A whole name may have 255 bytes.
  const std::string stem = file.stem().string();
  std::string_view dropped = stem;
  while (!dropped.empty() && stem.size() - dropped.size() < longest_stem) take_character(dropped);
  return file.parent_path() /
         fmt::format("{}.diorama-{:016x}", stem.substr(0, stem.size() - dropped.size()), fresh_number());
}

}  // namespace

struct PendingFile::State {
  State(fs::path file, fs::path written) : name(std::move(file)), path(std::move(written)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    opened.reset();
    std::error_code ignored;
    if (target) fs::remove(path, ignored);
  }

  /// Does `step` unless an earlier one failed, and keeps the cause if this one does.
  template <class Step>
  Result<> attempt(const Step& step) {
    try {
      if (outcome) step();
    } catch (const std::system_error& error) {
      outcome = unwritable(name, error.code().message());
    }
    return outcome;
  }

  fs::path name, path;
  std::optional<fs::path> target;  ///< Set while `path` is a temporary file: what to rename it to.
  /// From the first write. Opening a pipe waits for its reader, and Windows lets nobody replace a file that is open.
  std::optional<OpenFile> opened;
  Result<> outcome;
};

Result<PendingFile> PendingFile::open(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) return unwritable(file, "it is a folder");
  auto state = std::make_unique<State>(file, file);
  const Result<> made = state->attempt([&] {
    std::optional<fs::path> target = platform::name_to_replace(file);
    if (!target) return;
    state->path = temporary_name_for(*target);
    // Private, until it takes the old file's permissions.
    OpenFile{state->path, fs::exists(file, ignored) ? OpenFile::Use::create_private : OpenFile::Use::create}.close();
    state->target = std::move(target);
  });
  if (!made) return made.error();
  return PendingFile{std::move(state)};
}

PendingFile::PendingFile(std::unique_ptr<State> state) : state_(std::move(state)) {}
PendingFile::PendingFile(PendingFile&& other) noexcept = default;
PendingFile& PendingFile::operator=(PendingFile&& other) noexcept = default;
PendingFile::~PendingFile() = default;

const fs::path& PendingFile::path() const { return state_->path; }

Result<> PendingFile::write(std::string_view bytes) {
  return state_->attempt([&] {
    if (!state_->opened) state_->opened.emplace(path(), OpenFile::Use::append);
    state_->opened->write(bytes);
  });
}

Result<> PendingFile::commit() {
  State& state = *state_;
  return state.attempt([&] {
    if (state.opened) state.opened->close();
    state.opened.reset();
    if (state.target) platform::replace_file(state.path, *state.target);
    state.target.reset();
  });
}

Result<> write_file(const fs::path& file, std::string_view bytes) {
  Result<PendingFile> pending = PendingFile::open(file);
  if (!pending) return pending.error();
  const Result<> written = pending->write(bytes);
  return written ? pending->commit() : written;
}

}  // namespace diorama

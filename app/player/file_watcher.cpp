#include "player/file_watcher.hpp"

#include <sys/stat.h>

#include <set>
#include <utility>

namespace diorama::app {

FileWatcher::FileState FileWatcher::state_of(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  std::error_code ignored;
  const auto written = std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
  return {written, status.st_ctime, status.st_size, static_cast<std::int64_t>(status.st_ino)};
}

void FileWatcher::add(const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) states_.try_emplace(file, state_of(file));
}

void FileWatcher::keep_only(const std::vector<std::filesystem::path>& files) {
  const std::set<std::filesystem::path> kept(files.begin(), files.end());
  std::erase_if(states_, [&](const auto& entry) { return !kept.contains(entry.first); });
}

bool FileWatcher::poll(double seconds) {
  waited_ += seconds;
  if (waited_ < interval) return false;
  waited_ = 0;

  bool changed = false;
  for (auto& [file, state] : states_) {
    const FileState now = state_of(file);
    changed |= std::exchange(state, now) != now;
  }
  const bool settled = settling_ && !changed;
  settling_ = changed;
  return settled;
}

}  // namespace diorama::app

#include "player/file_watcher.hpp"

#include <set>
#include <utility>

namespace diorama::app {

void FileWatcher::add(const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) states_.try_emplace(file, platform::stamp_of(file));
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
    const std::optional<platform::FileStamp> now = platform::stamp_of(file);
    changed |= std::exchange(state, now) != now;
  }
  const bool settled = settling_ && !changed;
  settling_ = changed;
  return settled;
}

}  // namespace diorama::app

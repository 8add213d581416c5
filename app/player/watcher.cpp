#include "player/watcher.hpp"

#include <sys/stat.h>

#include <set>
#include <utility>

namespace diorama::app {

Watcher::Stamp Watcher::stamp_of(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  std::error_code ignored;
  const auto written = std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
  return {written, status.st_ctime, status.st_size, static_cast<std::int64_t>(status.st_ino)};
}

void Watcher::add(const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) stamps_.try_emplace(file, stamp_of(file));
}

void Watcher::keep_only(const std::vector<std::filesystem::path>& files) {
  const std::set<std::filesystem::path> kept(files.begin(), files.end());
  std::erase_if(stamps_, [&](const auto& entry) { return !kept.contains(entry.first); });
}

bool Watcher::poll(double seconds) {
  waited_ += seconds;
  if (waited_ < interval) return false;
  waited_ = 0;

  bool changed = false;
  for (auto& [file, stamp] : stamps_) {
    const Stamp now = stamp_of(file);
    changed |= std::exchange(stamp, now) != now;
  }
  return std::exchange(settling_, changed) && !changed;
}

}  // namespace diorama::app

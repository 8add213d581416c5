#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "platform/files.hpp"

namespace diorama::app {

/// Notices when files are saved, made or removed. It asks by name, so it follows an editor that saves by renaming.
class FileWatcher {
 public:
  /// How often `poll` looks.
  static constexpr double interval = 0.15;

  /// Watches these too. Those that it knows keep their last state, so a save during a load is not missed.
  void add(const std::vector<std::filesystem::path>& files);
  void keep_only(const std::vector<std::filesystem::path>& files);

  /// Lets `seconds` pass. True once for each change, when the files have been still for an interval after it.
  bool poll(double seconds);

 private:
  std::map<std::filesystem::path, std::optional<platform::FileStamp>> states_;
  double waited_ = 0;
  bool settling_ = false;
};

}  // namespace diorama::app

#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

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
  using FileState = std::array<std::int64_t, 4>;
  static FileState state_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, FileState> states_;
  double waited_ = 0;
  bool settling_ = false;
};

}  // namespace diorama::app

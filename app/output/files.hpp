#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "output/interrupts.hpp"

namespace diorama::app {

/// The files that a command read, and so must not write.
class Inputs {
 public:
  explicit Inputs(const std::vector<std::filesystem::path>& files);
  /// Throws `Failure` if `output` is one of them, by any name.
  void protect_from(const std::filesystem::path& output) const;

 private:
  std::set<std::pair<std::uint64_t, std::uint64_t>> identities_;
};

/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& file);

/// STEM.EXT, or the first of STEM-2.EXT, STEM-3.EXT and so on that is free.
std::filesystem::path unused_name(const std::string& stem, const std::string& extension);

/// A file being written under a temporary name. Unless it is committed, it leaves no trace, even after an interrupt.
/// A link is followed, and a device or a pipe is written to directly.
class PendingFile {
 public:
  /// `beside` keeps the file's own folder and stem, for a writer that names other files by them.
  enum class Staging { apart, beside };

  explicit PendingFile(std::filesystem::path file, Staging staging = Staging::apart);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  /// Where to write.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  void commit();

 private:
  DeferredInterrupts interrupts_;
  std::filesystem::path name_, target_, folder_, path_;
};

}  // namespace diorama::app

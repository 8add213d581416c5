#pragma once

#include <array>
#include <cstdint>
#include <diorama/save.hpp>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "platform/interrupts.hpp"

namespace diorama::app {

/// The files that a command read, and so must not write.
class InputFiles {
 public:
  explicit InputFiles(const std::vector<std::filesystem::path>& files);
  /// Throws `CommandError` if `output` is one of them, by any name.
  void protect_from(const std::filesystem::path& output) const;

 private:
  std::set<std::array<std::uint64_t, 2>> identities_;
};

/// Of ASCII's letters alone, whatever the locale.
std::string lower_case(std::string text);
/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& file);

/// STEM.EXT, or the first of STEM-2.EXT, STEM-3.EXT and so on that is free.
std::filesystem::path unused_name(const std::string& stem, const std::string& extension);

/// A `PendingFile` that leaves no trace even after an interrupt. It throws `CommandError`.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& file);

  void write(std::string_view bytes);
  /// Where to write, for whatever does so by name.
  [[nodiscard]] const std::filesystem::path& path() const { return pending_.path(); }
  void commit();

 private:
  platform::DeferredInterrupts interrupts_;  // Outlives the temporary file.
  PendingFile pending_;
};

}  // namespace diorama::app

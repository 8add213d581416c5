#pragma once

#include <diorama/geometry.hpp>
#include <optional>
#include <span>
#include <string_view>

#include "output/files.hpp"

namespace diorama::app {

/// The start of a NumPy file that holds one buffer of that size, or a number of `frames`. `type` is as "<f4".
std::string npy_header(std::string_view type, Size size, std::optional<int> frames);

/// The depth buffer or the id buffer of each frame, on its way to a NumPy file. With no file, it does nothing.
template <class Entry>
class BufferFile {
 public:
  BufferFile(const std::filesystem::path& file, Size size, std::optional<int> frames) {
    if (file.empty()) return;
    entries_.resize(static_cast<std::size_t>(size.width) * size.height);
    output_.emplace(file).write(npy_header(std::is_same_v<Entry, float> ? "<f4" : "<u4", size, frames));
  }

  /// Where to draw the next frame's.
  [[nodiscard]] std::span<Entry> entries() { return entries_; }
  void write() {
    if (output_) output_->write({reinterpret_cast<const char*>(entries_.data()), entries_.size() * sizeof(Entry)});
  }
  void finish() {
    if (output_) output_->commit();
  }

 private:
  std::vector<Entry> entries_;
  std::optional<OutputFile> output_;
};

}  // namespace diorama::app

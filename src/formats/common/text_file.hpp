#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/common/file.hpp"

namespace diorama {

class LoadContext;

/// UTF-8 with no byte-order mark and with "\n" for each line ending, from UTF-8, UTF-16 or UTF-32. Bytes that are no
/// character are still there, so this is for telling formats apart; a loader reads a `TextFile`.
std::string decode_text(std::string bytes);

/// A file's text as valid UTF-8, which knows the line and column of each offset.
class TextFile {
 public:
  /// Bytes that are no character become U+FFFD, with a warning at the first.
  TextFile(File file, LoadContext& context);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Takes constant time, after the first call.
  [[nodiscard]] Place place(std::size_t offset) const;

 private:
  struct Cursor {
    int line = 1, column = 1;
    void advance(std::string_view text);
  };

  std::filesystem::path path_;
  std::string text_;
  mutable std::vector<Cursor> checkpoints_;  // Evenly spaced.
};

}  // namespace diorama

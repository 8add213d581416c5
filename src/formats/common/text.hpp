#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/file.hpp"

namespace diorama {

/// UTF-8 with no byte-order mark and with "\n" for each line ending, from UTF-8, UTF-16 or Latin-1.
std::string decode_text(std::string bytes);

/// A file's decoded text, which knows the line and column of each offset.
class TextFile {
 public:
  explicit TextFile(File file);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Takes constant time, after the first call.
  [[nodiscard]] Place place(std::size_t offset) const;

 private:
  struct Mark {
    int line = 1, column = 1;
    void pass(std::string_view text);
  };

  std::filesystem::path path_;
  std::string text_;
  mutable std::vector<Mark> marks_;  // Evenly spaced.
};

std::string_view trim(std::string_view text);
/// These two know only ASCII's letters, whatever the locale.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The whole of `text`, but for spaces around it, as a finite number.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);

/// `; did you mean "NAME"?` if one of `known` is close to `word`, else nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace diorama

#pragma once

#include <diorama/drawables.hpp>
#include <vector>

#include "scene/text/shaper.hpp"

namespace diorama {

/// Where a text's lines break, and where its glyphs stand. It borrows from the text.
class Layout {
 public:
  explicit Layout(const Text& text);

  [[nodiscard]] const TextMetrics& metrics() const { return metrics_; }
  /// Around all that the text and its outline may paint, from the corner of its box.
  [[nodiscard]] const Rect& ink() const { return ink_; }
  /// False if its picture would be too large to keep, or take too long to paint.
  [[nodiscard]] bool fits_a_texture() const;
  /// The glyphs of the first `characters`, in a picture of `ink`. The text must fit a texture.
  [[nodiscard]] Image paint(int characters) const;

 private:
  struct Line {
    std::string_view text{};
    double width = 0;
    int number = 0, first_character = 0;
  };

  void break_lines();
  /// Takes a line off the front of `rest`, with the spaces or the line feed that end it.
  Line take_line(Shaper& shaper, std::string_view& rest);
  void find_ink_and_missing();
  template <class Visit>
  void for_each_character(int count, const Visit& visit) const;

  const Text& text_;
  std::shared_ptr<const Strike> strike_;
  double line_advance_, width_ = 0, work_ = 0;
  std::vector<Line> lines_;  ///< Without the empty ones.
  TextMetrics metrics_;
  Rect ink_;
};

}  // namespace diorama

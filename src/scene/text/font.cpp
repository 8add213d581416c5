#include "scene/text/layout.hpp"

namespace diorama {

Size Font::measure(const std::string& text) const { return Text{text, *this}.measure().size; }

TextMetrics Text::measure() const { return Layout{*this}.metrics(); }

}  // namespace diorama

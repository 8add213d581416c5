#include "formats/common/syntax.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "formats/common/text_file.hpp"

namespace diorama {

Syntax syntax_of(const File& file) {
  for (std::uint64_t length = 256;; length *= 16) {
    const std::string head = decode_text(file.bytes.substr(0, std::min<std::uint64_t>(length, file.bytes.size())));
    const std::string_view start = trim(head);
    if (start.size() < 2 && length < file.bytes.size()) continue;
    if (start.starts_with('<')) return Syntax::xml;
    const bool comment = start.starts_with("//") || (start.starts_with("/*") && !start.starts_with("/* XPM"));
    return comment || start.starts_with('{') || start.starts_with('[') ? Syntax::json : Syntax::other;
  }
}

}  // namespace diorama

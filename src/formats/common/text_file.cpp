#include "formats/common/text_file.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/common/context.hpp"

namespace diorama {
namespace {

constexpr std::size_t checkpoint_spacing = 128;

/// RapidJSON tells the encoding, whatever the text's syntax.
std::string to_utf8(std::string bytes) {
  rapidjson::MemoryStream memory{bytes.data(), bytes.size()};
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> units{memory};
  if (units.GetType() == rapidjson::kUTF8) return bytes;
  constexpr char never_in_utf8 = '\xff';
  std::string text;
  // The stream reads one unit ahead, and gives zeros past the end.
  while (memory.Tell() < bytes.size() || units.Peek() != 0) {
    if (unsigned character = 0; rapidjson::AutoUTF<unsigned>::Decode(units, &character)) {
      append_utf8(text, character);
    } else {
      text += never_in_utf8;
    }
  }
  return text;
}

/// Some tools add a mark to a file that has one.
void trim_byte_order_marks(std::string& text) {
  constexpr std::string_view mark = "\ufeff";
  std::string_view rest = text;
  while (rest.starts_with(mark)) rest.remove_prefix(mark.size());
  text.erase(0, text.size() - rest.size());
}

void unify_line_endings(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
  std::string text = to_utf8(std::move(bytes));
  trim_byte_order_marks(text);
  unify_line_endings(text);
  return text;
}

TextFile::TextFile(File file, LoadContext& context)
    : path_(std::move(file.path)), text_(decode_text(std::move(file.bytes))) {
  const std::size_t first_invalid = find_invalid_utf8(text_);
  if (first_invalid == std::string::npos) return;
  text_ = replace_invalid_utf8(text_);
  context.warn({.place = place(first_invalid),
                .message = "this is not UTF-8, so such bytes are read as U+FFFD; save the file as UTF-8",
                .code = Problem::Code::not_utf8});
}

void TextFile::Cursor::advance(std::string_view text) {
  constexpr int most = 1 << 30;
  for (const char c : text) {
    if (c == '\n') {
      *this = {std::min(line + 1, most), 1};
    } else if ((c & 0xc0) != 0x80) {
      column = std::min(column + 1, most);
    }
  }
}

Place TextFile::place(std::size_t offset) const {
  const std::string_view text = text_;
  offset = std::min(offset, text.size());
  const std::size_t nearest = offset / checkpoint_spacing;
  if (checkpoints_.empty()) checkpoints_.emplace_back();
  while (checkpoints_.size() <= nearest) {
    Cursor next = checkpoints_.back();
    next.advance(text.substr((checkpoints_.size() - 1) * checkpoint_spacing, checkpoint_spacing));
    checkpoints_.push_back(next);
  }
  Cursor cursor = checkpoints_[nearest];
  cursor.advance(text.substr(nearest * checkpoint_spacing, offset % checkpoint_spacing));
  return {path_.string(), cursor.line, cursor.column};
}

}  // namespace diorama

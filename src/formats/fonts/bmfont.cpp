#include "formats/fonts/bmfont.hpp"

#include <fmt/core.h>

#include "formats/common/byte_reader.hpp"
#include "formats/common/syntax.hpp"
#include "formats/common/xml.hpp"
#include "formats/fonts/bmfont_builder.hpp"

namespace diorama {
namespace {

/// One line of the text syntax, as in `char id=65 x=0 letter="A"`. It reads as an element of the XML does.
class TaggedLine {
 public:
  TaggedLine(const TextFile& file, std::string_view line) : file_(file), line_(trim(line)) {}

  [[nodiscard]] std::string_view name() const { return line_.substr(0, line_.find_first_of(blanks)); }
  [[nodiscard]] Place place() const { return file_.place(offset_of(line_)); }

  Field operator[](std::string_view key) const {
    for (std::string_view rest = line_.substr(name().size()); rest.find('=') != rest.npos;) {
      const std::string_view found = trim(rest.substr(0, rest.find('=')));
      rest.remove_prefix(rest.find('=') + 1);
      const std::string_view value = take_value(rest);
      if (found == key) return {file_, offset_of(found), Field::Kind::text, key, value};
    }
    return {file_, offset_of(line_), Field::Kind::absent, key, {}};
  }

 private:
  static constexpr std::string_view blanks = " \t";

  /// Nothing is escaped, so a quote ends a value only before a blank.
  static std::string_view take_value(std::string_view& rest) {
    const bool quoted = rest.starts_with('"');
    std::size_t end = rest.find_first_of(blanks);
    while (quoted && end != rest.npos && (end < 2 || rest[end - 1] != '"')) end = rest.find_first_of(blanks, end + 1);
    const std::string_view value = rest.substr(0, end);
    rest.remove_prefix(value.size());
    return quoted && value.size() >= 2 ? value.substr(1, value.size() - 2) : value;
  }

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return part.empty() ? 0 : part.data() - file_.text().data();
  }

  const TextFile& file_;
  std::string_view line_;
};

/// Some exporters write fractions.
int pixels_in(const Field& field) { return static_cast<int>(std::round(field.number({-32768, 65535}))); }
int pixels_or_0(const Field& field) { return field ? pixels_in(field) : 0; }
char32_t code_in(const Field& field) { return static_cast<char32_t>(field.integer64({-1, 0xffffffff})); }

template <class Record>
void read_record(const Record& record, BmfontBuilder& font) {
  const std::string_view name = record.name();
  if (name == "info") {
    font.set_size(pixels_or_0(record["size"]));
  } else if (name == "common") {
    font.set_common(pixels_in(record["lineHeight"]), {pixels_or_0(record["scaleW"]), pixels_or_0(record["scaleH"])},
                    record["packed"].boolean_or(false), record.place());
  } else if (name == "page") {
    font.add_page(record["id"].integer_or(0), record["file"].string(), record["file"].place());
  } else if (name == "char") {
    const char32_t code = code_in(record["id"]);
    const BitmapTypeface::Character character{
        .page = record["page"].integer_or(0),
        .part = {pixels_in(record["x"]), pixels_in(record["y"]), pixels_in(record["width"]),
                 pixels_in(record["height"])},
        .offset = {pixels_or_0(record["xoffset"]), pixels_or_0(record["yoffset"])},
        .advance = pixels_in(record["xadvance"])};
    if (!font.add_character(code, character)) BmfontBuilder::refuse_character(code, record.place());
  } else if (name == "kerning") {
    const char32_t left = code_in(record["first"]), right = code_in(record["second"]);
    font.add_kerning(left, right, pixels_in(record["amount"]));
  } else if (name == "distanceField") {
    fail(record.place(), "the font is a distance field; export it as plain bitmaps, or use its TrueType file");
  }
}

void read_as_text(const TextFile& file, BmfontBuilder& font) {
  for (std::string_view rest = file.text(); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    read_record(TaggedLine{file, line}, font);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

void read_as_xml(const XmlDocument& document, BmfontBuilder& font) {
  for (const Xml& element : document.root().children()) {
    read_record(element, font);
    for (const Xml& item : element.children()) read_record(item, font);
  }
}

void read_binary_common(ByteReader block, BmfontBuilder& font) {
  const Place place = block.place();
  const int line_height = block.u16();
  block.skip(2);
  const Size page_size{block.u16(), block.u16()};
  block.skip(2);
  // The manual calls the flag bit 7, counting from the top. Other writers count from the bottom.
  font.set_common(line_height, page_size, (block.u8() & 0x81) != 0, place);
}

void read_binary_pages(ByteReader block, BmfontBuilder& font) {
  for (int id = 0; block.remaining() > 0; ++id) {
    const Place place = block.place();
    std::string name;
    while (const char byte = static_cast<char>(block.u8())) name += byte;
    font.add_page(id, name, place);
  }
}

void read_binary_characters(ByteReader block, BmfontBuilder& font) {
  while (block.remaining() > 0) {
    ByteReader record = block.part(20);
    const ByteReader start = record;
    const char32_t code = record.u32();
    BitmapTypeface::Character character{.part = {record.u16(), record.u16(), record.u16(), record.u16()},
                                        .offset = {record.i16(), record.i16()},
                                        .advance = record.i16()};
    character.page = record.u8();
    if (!font.add_character(code, character)) BmfontBuilder::refuse_character(code, start.place());
  }
}

void read_binary_kerning(ByteReader block, BmfontBuilder& font) {
  while (block.remaining() > 0) {
    const char32_t left = block.u32(), right = block.u32();
    font.add_kerning(left, right, block.i16());
  }
}

void read_as_binary(const File& file, BmfontBuilder& font) {
  ByteReader reader{file};
  reader.skip(3);
  if (const int version = reader.u8(); version != 3) {
    fail(file.place(3), fmt::format("this is version {} of binary BMFont, and only 3 is read", version));
  }
  while (reader.remaining() > 0) {
    const int kind = reader.u8();
    ByteReader block = reader.part(reader.u32());
    switch (kind) {
      case 1: font.set_size(block.i16()); break;
      case 2: read_binary_common(block, font); break;
      case 3: read_binary_pages(block, font); break;
      case 4: read_binary_characters(block, font); break;
      case 5: read_binary_kerning(block, font); break;
      default: break;
    }
  }
}

std::string as_attribute(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    const bool special = byte == '&' || byte == '<' || byte == '"' || static_cast<unsigned char>(byte) < ' ';
    escaped += special ? fmt::format("&#{};", static_cast<int>(byte)) : std::string{byte};
  }
  return escaped;
}

}  // namespace

bool is_bmfont(const File& file) {
  if (file.bytes.starts_with("BMF")) return true;
  const std::string head = decode_text(file.bytes.substr(0, 4096));
  if (syntax_of(file) == Syntax::xml) return head.find("<font") != head.npos && head.find("<svg") == head.npos;
  return trim(head).starts_with("info ") || head.find("common lineHeight=") != head.npos;
}

BitmapTypeface read_bmfont(File file, LoadContext& context) {
  BmfontBuilder font{context};
  const Place start = file.bytes.starts_with("BMF") ? file.place(0) : Place{file.path.string(), 1, 1};
  if (start.offset) {
    read_as_binary(file, font);
  } else if (syntax_of(file) == Syntax::xml) {
    read_as_xml(XmlDocument{std::move(file), context}, font);
  } else {
    read_as_text(TextFile{std::move(file), context}, font);
  }
  return font.finish(start);
}

std::string write_bmfont(const BitmapTypeface& typeface, std::span<const std::string> pages) {
  std::string xml = fmt::format("<font>\n<info size=\"{}\"/>\n<common lineHeight=\"{}\" pages=\"{}\"/>\n<pages>\n",
                                typeface.size, typeface.line_height, pages.size());
  for (std::size_t id = 0; id < pages.size(); ++id) {
    xml += fmt::format("<page id=\"{}\" file=\"{}\"/>\n", id, as_attribute(pages[id]));
  }
  xml += "</pages>\n<chars>\n";
  for (const auto& [code, character] : typeface.characters) {
    const auto& [page, part, offset, advance] = character;
    xml += fmt::format(R"(<char id="{}" x="{}" y="{}" width="{}" height="{}" xoffset="{}" yoffset="{}" )",
                       std::uint32_t{code}, part.x, part.y, part.width, part.height, offset.x, offset.y);
    xml += fmt::format("xadvance=\"{}\" page=\"{}\"/>\n", advance, page);
  }
  xml += "</chars>\n<kernings>\n";
  for (const auto& [pair, amount] : typeface.kerning) {
    xml += fmt::format("<kerning first=\"{}\" second=\"{}\" amount=\"{}\"/>\n", std::uint32_t{pair.first},
                       std::uint32_t{pair.second}, amount);
  }
  return xml + "</kernings>\n</font>\n";
}

}  // namespace diorama

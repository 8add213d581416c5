#include "formats/fonts/opentype.hpp"

#include "formats/common/failure.hpp"

bool diorama::is_opentype(const File& file) {
  const std::string_view tag = std::string_view{file.bytes}.substr(0, 4);
  return tag == std::string_view{"\0\1\0\0", 4} || tag == "OTTO" || tag == "true" || tag == "ttcf";
}

#if DIORAMA_FREETYPE

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

#include <cstring>
#include <new>

#include "formats/fonts/pair_kerning.hpp"

namespace diorama {
namespace {

/// Gathers what FT_Outline_Decompose finds as cubic curves.
class ContourPen {
 public:
  static std::optional<Contours> trace(FT_Outline& outline) {
    constexpr FT_Outline_Funcs steps{move_to, line_to, conic_to, cubic_to, doubling, 0};
    ContourPen pen;
    if (FT_Outline_Decompose(&outline, &steps, &pen) != 0) return {};
    return std::move(pen.contours_);
  }

 private:
  /// The points that TrueType leaves implied are half way between whole units.
  static constexpr int doubling = 1;

  static ContourPen& of(void* pen) { return *static_cast<ContourPen*>(pen); }
  static Vec2 at(const FT_Vector* point) {
    return Vec2{static_cast<double>(point->x), static_cast<double>(point->y)} / (1 << doubling);
  }

  static int move_to(const FT_Vector* to, void* pen) {
    of(pen).last_ = at(to);
    return 0;
  }
  static int line_to(const FT_Vector* to, void* pen) { return of(pen).add_conic((of(pen).last_ + at(to)) / 2, at(to)); }
  static int conic_to(const FT_Vector* control, const FT_Vector* to, void* pen) {
    return of(pen).add_conic(at(control), at(to));
  }
  static int cubic_to(const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* pen) {
    return of(pen).add(at(first), at(second), at(to));
  }

  int add_conic(Vec2 control, Vec2 to) { return add((last_ + control * 2) / 3, (to + control * 2) / 3, to); }
  int add(Vec2 first, Vec2 second, Vec2 to) {
    contours_.push_back({last_, first, second, to});
    last_ = to;
    return 0;
  }

  Contours contours_;
  Vec2 last_;
};

class FreeTypeSource final : public VectorSource {
 public:
  explicit FreeTypeSource(File file) : file_(std::move(file)) {
    check_table_sizes();
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc{};
    library_.reset(library);

    stream_.size = file_.bytes.size();
    stream_.descriptor.pointer = this;
    stream_.read = supply;
    FT_Open_Args from{};
    from.flags = FT_OPEN_STREAM;
    from.stream = &stream_;
    if (const FT_Error error = FT_Open_Face(library, &from, 0, &face_)) {
      refuse(fmt::format("the font is damaged, or has no outlines (FreeType's error {:#04x})", error));
    }
    if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) refuse("the font has no outlines; only those are drawn");
    if (face_->charmap == nullptr && FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL) != 0 &&
        FT_Select_Charmap(face_, FT_ENCODING_APPLE_ROMAN) != 0) {
      refuse("the font does not say which Unicode characters its glyphs are");
    }
    metrics_ = {1.0 * face_->units_per_EM, 1.0 * face_->ascender, -1.0 * face_->descender,
                std::max(0.0, 1.0 * face_->height - face_->ascender + face_->descender)};
    if (metrics_.ascent + metrics_.descent <= 0) metrics_ = {metrics_.em, metrics_.em};
    pairs_ = PairKerning{table(TTAG_GPOS)};
  }

  [[nodiscard]] std::string_view bytes() const override { return file_.bytes; }
  [[nodiscard]] Metrics metrics() const override { return metrics_; }

  GlyphId glyph_of(char32_t character) override {
    constexpr char32_t symbols = 0xf000;
    const FT_Encoding encoding = face_->charmap->encoding;
    if (encoding == FT_ENCODING_APPLE_ROMAN && character >= 0x80) return 0;
    const GlyphId id = FT_Get_Char_Index(face_, character);
    const bool may_be_symbol = id == 0 && encoding == FT_ENCODING_MS_SYMBOL && character <= 0xff;
    return may_be_symbol ? FT_Get_Char_Index(face_, symbols + character) : id;
  }

  std::optional<Shape> shape_of(GlyphId id) override {
    // Hinting differs between builds of FreeType. With the second flag, not even its "tricky" fonts are hinted.
    reads_left_ = reads_for_a_glyph;
    if (FT_Load_Glyph(face_, id, FT_LOAD_NO_SCALE | FT_LOAD_NO_AUTOHINT) != 0) return {};
    FT_GlyphSlotRec& glyph = *face_->glyph;
    if (glyph.format != FT_GLYPH_FORMAT_OUTLINE) return {};
    std::optional<Contours> contours = ContourPen::trace(glyph.outline);
    if (!contours) return {};
    return Shape{std::move(*contours), static_cast<double>(glyph.metrics.horiAdvance)};
  }

  double kerning(GlyphId left, GlyphId right) override {
    if (!pairs_.empty()) return pairs_.between(left, right);
    FT_Vector old_style{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &old_style);
    return static_cast<double>(old_style.x);
  }

 private:
  /// Glyphs may be made of others, so a small file can describe one with billions of parts. Each part takes a read.
  static constexpr int reads_for_a_glyph = 1 << 12, reads_to_open = 1 << 22;

  [[noreturn]] void refuse(std::string why) const { fail(file_.place(0), std::move(why)); }

  /// FreeType passes over a table that ends beyond the file, so a font that was cut short would draw blanks.
  void check_table_sizes() const {
    constexpr std::size_t header_size = 12, record_size = 16;
    const BigEndian file{file_.bytes};
    const std::uint64_t start = file_.bytes.starts_with("ttcf") ? file.u32(header_size) : 0;
    const BigEndian directory = file.from(start);
    std::uint64_t end = start + header_size + record_size * directory.u16(4);
    for (std::size_t i = 0; i < directory.u16(4); ++i) {
      const BigEndian record = directory.from(header_size + record_size * i);
      end = std::max(end, std::uint64_t{record.u32(8)} + record.u32(12));
    }
    constexpr int padding = 3;  // Some writers count the last table's, and leave it out.
    if (end > file_.bytes.size() + padding) {
      fail(file_.place(file_.bytes.size()), fmt::format("the font ends too soon: its tables need {} bytes", end));
    }
  }

  /// A count of 0 is a seek, for which 0 means success.
  static unsigned long supply(FT_Stream stream, unsigned long offset, unsigned char* out, unsigned long count) {
    FreeTypeSource& source = *static_cast<FreeTypeSource*>(stream->descriptor.pointer);
    if (source.reads_left_ == 0 || offset > stream->size) return count == 0 ? 1 : 0;
    --source.reads_left_;
    count = std::min(count, stream->size - offset);
    if (count > 0) std::memcpy(out, source.file_.bytes.data() + offset, count);
    return count;
  }

  [[nodiscard]] std::string table(FT_ULong tag) const {
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face_, tag, 0, nullptr, &size) != 0 || size > file_.bytes.size()) return {};
    std::string content(size, '\0');
    return FT_Load_Sfnt_Table(face_, tag, 0, reinterpret_cast<FT_Byte*>(content.data()), &size) == 0 ? content : "";
  }

  File file_;
  FT_StreamRec stream_{};
  int reads_left_ = reads_to_open;
  /// A library for each font, because one may not be shared between threads. It owns the face.
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  FT_Face face_ = nullptr;
  Metrics metrics_;
  PairKerning pairs_;
};

}  // namespace

std::unique_ptr<VectorSource> open_opentype(File file) { return std::make_unique<FreeTypeSource>(std::move(file)); }

}  // namespace diorama

#else

// NOLINTNEXTLINE(performance-unnecessary-value-param)
std::unique_ptr<diorama::VectorSource> diorama::open_opentype(File file) {
  fail_not_built(file.place(0), "a TrueType or OpenType font", "FreeType", "DIORAMA_FREETYPE");
}

#endif

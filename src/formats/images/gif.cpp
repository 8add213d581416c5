#include "formats/images/codecs.hpp"

#if DIORAMA_GIFLIB

#include <gif_lib.h>

#include <array>
#include <new>
#include <vector>

namespace diorama {
namespace {

/// Reads record by record, because DGifSlurp would decode every frame, whatever the limits.
class GifDecoder {
 public:
  explicit GifDecoder(const File& file) : file_(file) {
    int error = 0;
    gif_ = DGifOpen(this, supply, &error);
    if (gif_ == nullptr) refuse(error);
  }
  GifDecoder(const GifDecoder&) = delete;
  GifDecoder& operator=(const GifDecoder&) = delete;
  ~GifDecoder() { DGifCloseFile(gif_, nullptr); }

  Image decode(LoadContext& context) {
    if (!next_frame()) fail(file_.place(offset_), "the GIF file holds no picture");
    // Some programs leave the screen's size 0, or smaller than the frame.
    const GifImageDesc& frame = gif_->Image;
    Image image = allocate_image(std::max(gif_->SWidth, frame.Left + frame.Width),
                                 std::max(gif_->SHeight, frame.Top + frame.Height), file_.place(6), context);
    paint_frame(image);
    const auto skip_the_rest = [&] {
      while (offset_ < file_.bytes.size() && next_frame()) skip_frame();
      return !cut_short_;
    };
    if (!unless_broken(skip_the_rest).value_or(false)) warn_of_damaged_end(file_.place(offset_), context);
    return image;
  }

 private:
  static int supply(GifFileType* gif, GifByteType* out, int count) {
    auto& self = *static_cast<GifDecoder*>(gif->UserData);
    const std::size_t copied = self.file_.bytes.copy(reinterpret_cast<char*>(out), count, self.offset_);
    self.offset_ += copied;
    self.cut_short_ |= copied < static_cast<std::size_t>(count);
    if (copied > 0 || count != 1) return static_cast<int>(copied);
    *out = 0;  // An empty block, which is all that a frame lacks if the file ends just after its pixels.
    return 1;
  }

  [[noreturn]] void refuse(int error) const {
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc{};
    if (cut_short_) fail(file_.place(offset_), "the GIF image is cut short");
    const char* cause = GifErrorString(error);
    fail(file_.place(offset_), std::string{"the GIF image is corrupt: "} + (cause != nullptr ? cause : "bad data"));
  }

  void check(int status) const {
    if (status == GIF_ERROR) refuse(gif_->Error);
  }

  /// Reads up to the next frame's pixels. False at the end of the file.
  bool next_frame() {
    for (;;) {
      GifRecordType record{};
      check(DGifGetRecordType(gif_, &record));
      if (record == TERMINATE_RECORD_TYPE) return false;
      if (record == IMAGE_DESC_RECORD_TYPE) break;
      read_extension();
    }
    check(DGifGetImageHeader(gif_));
    return true;
  }

  void read_extension() {
    int code = 0;
    GifByteType* block = nullptr;
    check(DGifGetExtension(gif_, &code, &block));
    GraphicsControlBlock control{};
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr &&
        DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
      clear_index_ = control.TransparentColor;
    }
    while (block != nullptr) check(DGifGetExtensionNext(gif_, &block));
  }

  void skip_frame() {
    int code_size = 0;
    GifByteType* block = nullptr;
    check(DGifGetCode(gif_, &code_size, &block));
    while (block != nullptr) check(DGifGetCodeNext(gif_, &block));
  }

  [[nodiscard]] std::array<Pixel, 256> palette() const {
    const ColorMapObject* map = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (map == nullptr) refuse(D_GIF_ERR_NO_COLOR_MAP);
    std::array<Pixel, 256> pixels{};
    pixels.fill(premultiply(black));
    for (int index = 0; index < map->ColorCount; ++index) {
      const GifColorType& color = map->Colors[index];
      pixels.at(index) = premultiply({color.Red, color.Green, color.Blue});
    }
    if (clear_index_ != NO_TRANSPARENT_COLOR) pixels.at(clear_index_) = 0;
    return pixels;
  }

  void paint_frame(Image& image) {
    const GifImageDesc& frame = gif_->Image;
    if (frame.Width == 0 || frame.Height == 0) refuse(D_GIF_ERR_IMAGE_DEFECT);
    const std::array<Pixel, 256> pixels = palette();
    std::vector<GifPixelType> line(frame.Width);
    const auto paint_rows = [&](int first, int step) {
      for (int y = first; y < frame.Height; y += step) {
        check(DGifGetLine(gif_, line.data(), frame.Width));
        Pixel* out = image.row(frame.Top + y) + frame.Left;
        for (const GifPixelType index : line) *out++ = pixels[index];
      }
    };
    if (!frame.Interlace) return paint_rows(0, 1);
    paint_rows(0, 8);
    for (const int step : {8, 4, 2}) paint_rows(step / 2, step);
  }

  const File& file_;
  std::size_t offset_ = 0;
  bool cut_short_ = false;
  int clear_index_ = NO_TRANSPARENT_COLOR;
  GifFileType* gif_ = nullptr;
};

}  // namespace

Image decode_gif(const File& file, LoadContext& context) { return GifDecoder{file}.decode(context); }

}  // namespace diorama

#else

diorama::Image diorama::decode_gif(const File& file, LoadContext& /*context*/) {
  fail_not_built(file.place(0), "a GIF image", "giflib", "DIORAMA_GIFLIB");
}

#endif

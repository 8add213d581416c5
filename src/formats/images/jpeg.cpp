#include <algorithm>
#include <array>
#include <climits>
#include <csetjmp>
#include <cstdio>
#include <new>
#include <span>

// This needs <cstdio> before it.
#include <jpeglib.h>
// This numbers its codes by what jpeglib.h defines.
#include <jerror.h>

#include "formats/images/codecs.hpp"

namespace diorama {
namespace {

/// Each scan of a progressive file can cost a pass over the whole image. Real files have about ten.
constexpr int max_scans = 100;

/// libjpeg reports an error by a call that must not return. `run` turns that into a failure of our own.
class JpegDecoder {
 public:
  explicit JpegDecoder(const File& file) : file_(file), size_(std::min<std::size_t>(file.bytes.size(), ULONG_MAX)) {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = give_up;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  Image decode(LoadContext& context) {
    run([&] {
      jpeg_create_decompress(&info_);
      info_.progress = &progress_;
      jpeg_mem_src(&info_, reinterpret_cast<const unsigned char*>(file_.bytes.data()), size_);
      jpeg_read_header(&info_, TRUE);
    });
    Image image = allocate_image(info_.image_width, info_.image_height, file_.place(0), context);
    const bool inks = info_.out_color_space == JCS_CMYK;
    if (!inks) info_.out_color_space = JCS_EXT_RGBA;
    run([&] {
      jpeg_start_decompress(&info_);
      if (ran_out_ && !has_every_scan()) give_up(reinterpret_cast<j_common_ptr>(&info_));
      while (info_.output_scanline < info_.output_height) {
        auto* row = reinterpret_cast<JSAMPROW>(image.row(static_cast<int>(info_.output_scanline)));
        jpeg_read_scanlines(&info_, &row, 1);
      }
      jpeg_finish_decompress(&info_);
    });
    if (ran_out_ && info_.arith_code != 0) fail_cut_short();  // That coding cannot tell its own end.
    if (ran_out_) warn_of_damaged_end(file_.place(size_), context);
    if (inks) mix_inks(image);
    return image;
  }

 private:
  /// A jump leaves `calls` without unwinding, so it must own nothing.
  template <class Calls>
  void run(const Calls& calls) {
    if (setjmp(exit_) == 0) return calls();
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc{};
    if (ran_out_) fail_cut_short();
    const Place place = file_.place(info_.src != nullptr ? size_ - info_.src->bytes_in_buffer : 0);
    if (info_.input_scan_number > max_scans) fail(place, "the JPEG image has too many scans");
    std::array<char, JMSG_LENGTH_MAX> cause{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), cause.data());
    fail(place, std::string{"the JPEG image cannot be read: "} + cause.data());
  }

  [[noreturn]] void fail_cut_short() const { fail(file_.place(size_), "the JPEG image is cut short"); }

  /// Each component has had a scan, and in a progressive file each coefficient has had its last bit.
  [[nodiscard]] bool has_every_scan() const {
    for (int component = 0; component < info_.num_components; ++component) {
      if (info_.comp_info[component].quant_table == nullptr) return false;
      if (info_.coef_bits != nullptr && std::ranges::count(info_.coef_bits[component], 0) < DCTSIZE2) return false;
    }
    return true;
  }

  static JpegDecoder& owner(j_common_ptr info) { return *static_cast<JpegDecoder*>(info->client_data); }
  [[noreturn]] static void give_up(j_common_ptr info) { std::longjmp(owner(info).exit_, 1); }

  static void on_progress(j_common_ptr info) {
    if (owner(info).info_.input_scan_number > max_scans) give_up(info);
  }

  /// After any warning but these, which are of cameras' quirks, libjpeg would make up the missing pixels. A file
  /// that runs out gets a second warning if it had more to give.
  static void on_message(j_common_ptr info, int level) {
    const int code = info->err->msg_code;
    if (code == JWRN_JPEG_EOF) owner(info).ran_out_ = true;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL || code == JWRN_JPEG_EOF;
    if (level < 0 && !harmless) give_up(info);
  }

  /// Files hold CMYK inverted, as Photoshop writes it: each byte is the light that its ink lets through.
  static void mix_inks(Image& image) {
    for (Pixel& pixel : std::span{image.row(0), image.row(image.height())}) {
      pixel = premultiply(std::bit_cast<Color>(pixel)) | 0xff000000U;
    }
  }

  const File& file_;
  unsigned long size_;  // All that libjpeg can take, which on Windows is 4 GiB.
  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf exit_{};
  bool ran_out_ = false;
};

}  // namespace

Image decode_jpeg(const File& file, LoadContext& context) { return JpegDecoder{file}.decode(context); }

}  // namespace diorama

#include "formats/images/codecs.hpp"

#if DIORAMA_WEBP

#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>
#include <new>

namespace diorama {

Image decode_webp(const File& file, LoadContext& context) {
  const auto check = [&](VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc{};
    if (status == VP8_STATUS_NOT_ENOUGH_DATA) fail(file.place(file.bytes.size()), "the WebP image is cut short");
    if (status != VP8_STATUS_OK) fail(file.place(12), "the WebP image is corrupt");
  };
  const WebPData data{reinterpret_cast<const std::uint8_t*>(file.bytes.data()), file.bytes.size()};
  WebPDemuxState state{};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks{WebPDemuxPartial(&data, &state),
                                                                        WebPDemuxDelete};
  // A still image is an animation of one frame.
  WebPIterator frame{};
  if (!chunks || WebPDemuxGetFrame(chunks.get(), 1, &frame) == 0 || frame.complete == 0) {
    const bool corrupt = state == WEBP_DEMUX_PARSE_ERROR || state == WEBP_DEMUX_DONE;
    check(corrupt ? VP8_STATUS_BITSTREAM_ERROR : VP8_STATUS_NOT_ENOUGH_DATA);
  }
  Image image = allocate_image(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_WIDTH),
                               WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_HEIGHT), file.place(12), context);

  // The demuxer has checked that the frame lies on the canvas.
  Pixel* corner = image.row(frame.y_offset) + frame.x_offset;
  WebPDecoderConfig config{};
  config.output.colorspace = MODE_RGBA;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {.rgba = reinterpret_cast<std::uint8_t*>(corner),
                          .stride = image.width() * int{sizeof(Pixel)},
                          .size = (image.row(image.height()) - corner) * sizeof(Pixel)};
  check(WebPDecode(frame.fragment.bytes, frame.fragment.size, &config));
  if (state != WEBP_DEMUX_DONE) warn_of_damaged_end(file.place(file.bytes.size()), context);
  premultiply_all(image);
  return image;
}

}  // namespace diorama

#else

diorama::Image diorama::decode_webp(const File& file, LoadContext& /*context*/) {
  fail_not_built(file.place(0), "a WebP image", "libwebp", "DIORAMA_WEBP");
}

#endif

#include "platform/canvas.hpp"

#include <emscripten.h>

// clang-format off
EM_JS(int, diorama_canvas_width, (), { return Module['canvas'].width; });
EM_JS(int, diorama_canvas_height, (), { return Module['canvas'].height; });
EM_JS(void, diorama_show_on_canvas, (const void* pixels, int width, int height), {
  Module['page'].show(() => new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width));
});
// clang-format on

namespace diorama::platform {

int canvas_width() { return diorama_canvas_width(); }
int canvas_height() { return diorama_canvas_height(); }
void show_on_canvas(const void* pixels, int width, int height) { diorama_show_on_canvas(pixels, width, height); }

}  // namespace diorama::platform

#pragma once

// The canvas of the page that runs us. Only the web has one.
namespace diorama::platform {

int canvas_width();
int canvas_height();

/// The pixels are opaque RGBA. The page reads them again if a resize clears the canvas.
void show_on_canvas(const void* pixels, int width, int height);

}  // namespace diorama::platform

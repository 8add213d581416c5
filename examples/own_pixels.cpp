// Art can come from your own memory, and frames can go to it: a locked texture, a toolkit's bitmap, a frame buffer.
// Prints what it drew as characters.

#include <array>
#include <cstdint>
#include <diorama/diorama.hpp>
#include <iostream>
#include <vector>

using namespace diorama;

int main() {
  alignas(4) std::array<Color, 4> chequers{white, transparent, transparent, white};
  const Texture art{ImageView{.pixels = chequers.data(), .size = {2, 2}, .stride = 8}, Alpha::straight};

  Scene scene;
  scene.add({.scale = {4, 2}, .drawable = Sprite{art}}).value();
  scene.update();

  // Rows with padding at their ends, in the byte order that most window systems want.
  constexpr int width = 12, height = 6, pitch = 16;
  std::vector<std::uint32_t> buffer(std::size_t{pitch} * height);
  const ImageView frame{
      .pixels = buffer.data(), .size = {width, height}, .stride = pitch * 4, .order = PixelOrder::bgra};
  Renderer{}.draw(scene, SideCamera{}, frame).value();

  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) std::cout << (buffer[y * pitch + x] == 0xffffffff ? '#' : '.');
    std::cout << '\n';
  }
}

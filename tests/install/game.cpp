// Draws a level from its own camera: game LEVEL OUT.png
#include <diorama/diorama.hpp>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const diorama::Scene scene = diorama::load(argv[1]).value();
  diorama::Image frame{1280, 720};
  diorama::Renderer{}.draw(scene, scene.camera(), frame).value();
  diorama::save_png(frame, argv[2]).value();
}

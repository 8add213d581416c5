// A dialogue box wraps its words, takes its height from them, and types them out. Writes dialogue.png, with three
// moments. Name a TrueType, OpenType or BMFont file as the argument to use that in place of the built-in font.

#include <diorama/diorama.hpp>

using namespace diorama;

int main(int argument_count, char** arguments) {
  const Text speech{
      .text = "“Bonsoir, Zoë. The bridge to Łódź is out — take the lantern, and go by the well-worn path.”",
      .font = argument_count > 1 ? load_font(arguments[1], 12).value() : Font{.proportional = true},
      .color = rgb(0xffe9b0),
      .wrap_width = 200,
      .outline_width = 1};
  const TextMetrics metrics = speech.measure();
  const double seconds = metrics.characters / 30.0;
  const Track typing{Channel::visible_characters, {{0, 0}, {seconds, 1.0 * metrics.characters}}};

  Scene scene;
  const Rectangle plate{{speech.wrap_width + 16, metrics.size.height + 12.0}, rgb(0x4a5d8f)};
  const NodeId box = scene.add({.position = {12, 4}, .screen = true, .drawable = plate}).value();
  scene.add(box, {.position = {8, 6}, .drawable = speech, .animation = {{typing}}}).value();

  Renderer renderer;
  Image frame{240, 3 * 72};
  for (int moment = 0; moment < 3; ++moment) {
    scene.update(seconds * (moment + 1) / 3);
    renderer.draw(scene, SideCamera{}, frame.view().part({0, 72 * moment, 240, 72})).value();
  }
  save_png(frame, "dialogue.png").value();
}

// The small structs that a scene is described with. Each comes after those that it holds.

#include "bindings.hpp"
#include "structs.hpp"

namespace diorama::python {
namespace {

void bind_animation(nb::module_& module) {
  bind_table<Track>(module, "Track", "One number as a function of time.")
      .def("at", &Track::at, "seconds"_a, "Its value then.");
  bind_table<Animation>(module, "Animation", "Motion as a pure function of the scene's time.");
  bind_table<NamedAnimation::Clip>(module, "Clip", "What a sprite shows during a NamedAnimation.");
  bind_table<NamedAnimation>(module, "NamedAnimation", "Something that a node can do. `Node.play` starts it.");
  bind_table<Playback>(module, "Playback", "Which of a node's named animations runs, since when and how fast.");
}

void bind_small_drawables(nb::module_& module) {
  bind_table<Sprite>(module, "Sprite", "A picture. In first person it stands upright and faces the screen.");
  bind_table<Rectangle>(module, "Rectangle", "A filled rectangle. It behaves as a sprite of that size does.");
  bind_table<Text>(module, "Text", "Lines of text. They behave as one sprite does.")
      .def(
          "measure",
          [](const Text& text) {
            const TextMetrics metrics = text.measure();
            return record<"TextMetrics">(metrics.size, metrics.lines, metrics.characters, metrics.missing);
          },
          "What it comes to once it is laid out.");
  bind_table<Ground>(module, "Ground", "A level sheet that runs into the scene between two depths, from the side.");
  bind_table<Wall>(module, "Wall", "A thin upright wall at any angle, for the first-person camera.");
  bind_table<Decal>(module, "Decal", "A mark on whatever wall or door is at its node.");
  bind_table<Emitter>(module, "Emitter", "Particles, as a pure function of the scene's time and `seed`.");
}

void bind_parts_of_levels(nb::module_& module) {
  bind_table<Mover>(module, "Mover", "One way in which an area or a cell moves, as a door or a lift does.");
  bind_table<Trigger>(module, "Trigger", "Makes a switch, or a tripwire, of a line, a cell or a node.");
  bind_table<Cell>(module, "Cell", "One square of a Grid: a wall if it has `wall`, else a door if it has `door`.")
      .def_prop_ro("is_wall", &Cell::is_wall, "True if it has a `wall`.")
      .def_prop_ro("is_door", &Cell::is_door, "True if it has a `door` and no `wall`.");
  bind_table<Tile>(module, "Tile", "A kind of tile.");
  bind_table<Lattice>(module, "Lattice", "Where the cells of a TileLayer lie.")
      .def("corner", &Lattice::corner, "cell"_a, "The top-left corner of a cell's box.")
      .def("cell_at", &Lattice::cell_at, "point"_a, "The cell whose centre is nearest to a point.");
  bind_table<Sectors::Face>(module, "Face", "An upright surface on a line of Sectors.");
  bind_table<Sectors::Side>(module, "Side", "A line of Sectors, as it is seen from one side.");
  bind_table<Sectors::Line>(module, "Line", "A border between the areas of Sectors.");
  bind_table<Sectors::Edge>(module, "Edge", "What an Area says of one of its edges, for both sides of it.");
  bind_table<Sectors::Area>(module, "Area", "A part of Sectors, with its own floor, ceiling and light.");
}

}  // namespace

void bind_descriptions(nb::module_& module) {
  bind_table<Shape>(module, "Shape", "An outline for the game: a collider, a trigger or a path. Never drawn.")
      .def("bounds", &Shape::bounds, "The upright rectangle around it.");
  bind_table<Light>(module, "Light", "A light round its node, which adds to the scene's ambient colour.");
  bind_table<Fog>(module, "Fog", "A linear mix toward `color`, from none at `start` to all at `end`.");
  bind_table<Sky>(module, "Sky", "A panorama, endlessly far.");
  bind_table<Environment>(module, "Environment", "What surrounds the first-person camera.");
  bind_table<Canvas>(module, "Canvas", "The picture that a map's editor would export.");
  bind_animation(module);
  bind_small_drawables(module);
  bind_parts_of_levels(module);
}

}  // namespace diorama::python

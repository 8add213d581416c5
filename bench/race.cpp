#include "race.hpp"

#include <cstring>
#include <set>

namespace diorama::bench {
namespace {

std::size_t bytes_of(Size size) { return std::size_t{4} * size.width * size.height; }

/// Calls `add` with each piece of a drawable's art.
struct ArtVisitor {
  std::function<void(const Art&)> add;

  void operator()(std::monostate /*none*/) const {}
  void operator()(const Sprite& sprite) const {
    add(sprite.image);
    for (const Art& view : sprite.image.views()) add(view);
  }
  void operator()(const Rectangle& /*plain*/) const {}
  void operator()(const Text& text) const { add(text.font.sheet); }
  void operator()(const TileLayer& layer) const {
    for (const Tile& tile : *layer.tiles()) add(tile.image);
  }
  void operator()(const Ground& ground) const { add(ground.image); }
  void operator()(const Grid& grid) const {
    for (int i = 0; i < grid.size().width * grid.size().height; ++i) {
      const Cell& cell = grid.at({i % grid.size().width, i / grid.size().width});
      for (const Face face : {Face::north, Face::south, Face::east, Face::west}) add(cell.face(face));
      add(cell.door);
      add(cell.jamb);
    }
  }
  void operator()(const Wall& wall) const { add(wall.image); }
  void operator()(const Emitter& emitter) const { add(emitter.image); }
  void operator()(const Decal& decal) const { add(decal.image); }
  void operator()(const Sectors& sectors) const {
    for (const Sectors::Area& area : sectors.areas()) {
      add(area.floor);
      add(area.ceiling);
    }
    for (const Sectors::Line& line : sectors.lines()) {
      for (const Sectors::Side& side : {line.front.value_or(Sectors::Side{}), line.back.value_or(Sectors::Side{})}) {
        for (const Sectors::Face* face : {&side.upper, &side.middle, &side.lower}) add(face->art);
      }
    }
  }
};

std::size_t art_bytes(const Scene& scene) {
  std::set<const Image*> sheets;
  const auto add = [&](const Art& art) {
    for (const Frame& frame : art.frames()) sheets.insert(&frame.image.sheet_image());
  };
  add(scene.settings().environment.floor);
  add(scene.settings().environment.ceiling);
  scene.walk([&](NodeId id, const Affine&, int) { std::visit(ArtVisitor{add}, scene.node(id).drawable); });
  std::size_t bytes = 0;
  for (const Image* sheet : sheets) bytes += bytes_of(sheet->size());
  return bytes;
}

}  // namespace

Race diorama_race(Scene scene, const Setup& setup, std::function<Camera(Scene&, int frame)> advance, Filter filter,
                  double seconds_a_frame) {
  struct State {
    Scene scene;
    Renderer renderer;
    Image frame;
    std::vector<float> depth{};
    std::vector<std::uint32_t> ids{};
  };
  const auto state = std::make_shared<State>(State{std::move(scene), Renderer{setup.renderer()}, Image{setup.size}});
  state->depth.resize(setup.labels ? bytes_of(setup.size) / 4 : 0);
  state->ids.resize(state->depth.size());
  state->scene.update(0);
  const auto step = [state, filter, seconds_a_frame, advance = std::move(advance)](int frame) {
    const Camera camera = advance(state->scene, frame);
    state->scene.update(frame * seconds_a_frame);
    state->renderer
        .draw(state->scene, camera, state->frame, {.filter = filter, .depth = state->depth, .ids = state->ids})
        .value();
  };
  return {.diorama = {.name = "Diorama",
                      .step = step,
                      .picture = [state] { return state->frame; },
                      .threads = setup.threads},
          .image_bytes = art_bytes(state->scene) + bytes_of(setup.size)};
}

Contender as_rival(const Race& race, std::string name, bool same_picture) {
  Contender rival = race.diorama;
  rival.name = std::move(name);
  if (!same_picture) rival.picture = nullptr;
  return rival;
}

Contender frame_copy(Size size) {
  const auto from = std::make_shared<Image>(size), to = std::make_shared<Image>(size);
  std::memset(from->row(0), 1, bytes_of(size));  // Pages that were never written are all one page, and stay in cache.
  return {"frame copy", [=](int) { std::memcpy(to->row(0), from->row(0), bytes_of(size)); }};
}

}  // namespace diorama::bench

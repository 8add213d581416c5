#include "bindings.hpp"
#include "placed.hpp"
#include "structs.hpp"

namespace diorama::python {
namespace {

template <class T>
Attribute<Placed<T>> node_member(const char* name, NodeId T::*member, const char* doc) {
  const auto get = [member](const Placed<T>& self) { return nb::cast(node_or_none(self.scene, self.*member)); };
  const auto set = [=](Placed<T>& self, nb::handle given) {
    const MaybeNode node = Convert<MaybeNode>::in(given, name);
    Placed<T> changed = self;
    changed.*member = {};
    if (node) enter(changed, *node->scene).*member = node->id();
    self = changed;
  };
  return {{name, Convert<MaybeNode>::names(), doc}, get, set};
}

template <class T>
void add_filters(Attributes<Placed<T>>& attributes) {
  attributes.push_back(
      member_attribute<Placed<T>>("mask", &T::mask, "It meets only the nodes in one of these groups."));
  attributes.push_back(node_member("ignore", &T::ignore, "It passes through this node and its descendants."));
  attributes.push_back(node_member("node", &T::node, "What shows it, which `advance` keeps at its feet."));
}

nb::object contacts_of(const Placed<Body>& body) {
  const Contacts& met = body.contacts;
  const auto node = [&](NodeId id) { return node_or_none(body.scene, id); };
  return record<"Contacts">(node(met.ground), node(met.ceiling), node(met.left), node(met.right), met.ground_normal)
      .object;
}

void bind_body(nb::module_& module) {
  using Self = Placed<Body>;
  Attributes<Self> attributes{
      member_attribute<Self>("box", &Body::box, "In the world."),
      member_attribute<Self>("velocity", &Body::velocity, "Pixels a second. Gravity and jumps are the game's to add."),
      member_attribute<Self>("max_slope", &Body::max_slope, "Degrees. Steeper ground is a wall."),
      member_attribute<Self>("step", &Body::step, "The tallest ledge that it walks up or down without a jump."),
      member_attribute<Self>("drop_through", &Body::drop_through, "One-way platforms do not hold it."),
      {{"contacts", names_in("diorama._tuples.Contacts"), "What it ran into on its last move."}, contacts_of, {}}};
  attributes.front().is_required = true;
  add_filters(attributes);
  bind_struct(module, "Body", "An upright box in a side-view level.", attributes, Changes::in_place)
      .def_prop_ro(
          "feet", [](const Self& body) { return body.feet(); }, "The middle of the box's bottom edge.");
}

nb::object ground_of(const Placed<Walker>& walker) {
  return walker.ground ? level_part_record(walker.scene, LevelPart{*walker.ground}).object : nb::none();
}

void bind_walker(nb::module_& module) {
  using Self = Placed<Walker>;
  Attributes<Self> attributes{
      member_attribute<Self>("position", &Walker::position, "In the world."),
      member_attribute<Self>("feet", &Walker::feet, "A height."),
      member_attribute<Self>("velocity", &Walker::velocity, "Pixels a second. It is what the walker tries to do."),
      member_attribute<Self>("rise", &Walker::rise,
                             "Pixels a second, upward. To jump, set it while there is a `ground`."),
      member_attribute<Self>("radius", &Walker::radius, "In pixels."),
      member_attribute<Self>("height", &Walker::height, "From its feet to the top of its head."),
      member_attribute<Self>("step", &Walker::step, "The tallest ledge that it walks up or down without a jump."),
      member_attribute<Self>("gravity", &Walker::gravity, "Pixels a second, each second."),
      {{"ground", or_none(names_in("diorama._tuples.LevelPart")), "What it stood on after its last move."},
       ground_of,
       {}}};
  attributes.front().is_required = true;
  add_filters(attributes);
  bind_struct(module, "Walker", "An upright cylinder that walks in a first-person level.", attributes,
              Changes::in_place);
}

LevelPart level_part_in(nb::handle given, const SharedScene& scene) {
  MaybeNode node;
  LevelPart part;
  if (!unpack(given, 1, node, part.cell, part.area, part.line)) refuse_value("part", names_in("LevelPart"), given);
  if (node) part.node = node->id_in(scene);
  return part;
}

void bind_movers(nb::module_& module) {
  const DoorOptions usual;
  nb::class_<Movers> type{module, "Movers",
                          "Works the doors, lifts, push walls and triggers of one scene. `advance` runs it."};
  type.def(
          "__init__",
          [](Movers* self, double slide_seconds, double wait_seconds, double push_seconds, int push_cells) {
            new (self) Movers{{slide_seconds, wait_seconds, push_seconds, push_cells}};
          },
          nb::kw_only(), "slide_seconds"_a = usual.slide_seconds, "wait_seconds"_a = usual.wait_seconds,
          "push_seconds"_a = usual.push_seconds, "push_cells"_a = usual.push_cells,
          "The options are for push walls, and for sliding doors that have no Mover.")
      .def(
          "use",
          [](Movers& movers, SharedScene& scene, nb::handle given, Vec2 from) {
            const LevelPart part = level_part_in(given, scene);
            scene.read();
            return movers.use(scene.edit(), part, from);
          },
          "scene"_a, "part"_a.none(), "from_"_a,
          nb::sig(
              "def use(self, scene: Scene, part: diorama._tuples.LevelPart, from_: diorama._tuples.Numbers) -> bool"),
          "Flips a switch, pushes a wall away from a point, or starts a door or a lift or sends it back.")
      .def(
          "open",
          [](Movers& movers, SharedScene& scene, nb::handle given) {
            const LevelPart part = level_part_in(given, scene);
            scene.read();
            return movers.open(scene.edit(), part);
          },
          "scene"_a, "part"_a.none(), nb::sig("def open(self, scene: Scene, part: diorama._tuples.LevelPart) -> bool"),
          "As `use`, but it pushes no wall and sends nothing back, so it may be called on every frame.")
      .def(
          "start",
          [](Movers& movers, SharedScene& scene, const std::string& tag) { return movers.start(scene.read(), tag); },
          "scene"_a, "tag"_a, "Starts every mover with this tag that is at rest, as a trigger does.")
      .def_prop_ro("busy", &Movers::busy, "True while anything moves or waits.");
  bind_copying(type, [](const Movers& movers) { return movers; });
  module.def(
      "usable_part",
      [](SharedScene& scene, Placed<Walker>& walker, double angle, double reach) {
        const Walker& entered = enter(walker, scene);
        const auto part = usable_part(scene.read(), entered, angle, reach);
        return part ? std::optional{level_part_record(scene, *part)} : std::nullopt;
      },
      "scene"_a, "walker"_a, "angle"_a, "reach"_a = 1.5,
      "The switch, door, lift or push wall that a walker looks at within `reach` cells, or the lift that it stands "
      "on.");
}

/// Calls `run(Scene&, span)` with copies of them, which then go back.
template <class T, class Run>
void advance_all(SharedScene& scene, const std::vector<Placed<T>*>& all, const Run& run) {
  std::vector<T> copies;
  for (Placed<T>* one : all) {
    if (one == nullptr) throw nb::type_error("None cannot move");
    copies.push_back(enter(*one, scene));
  }
  scene.read();
  run(scene.edit_and_update(), std::span{copies});
  for (std::size_t i = 0; i < all.size(); ++i) static_cast<T&>(*all[i]) = copies[i];
}

void bind_advance(nb::module_& module) {
  module.def(
      "advance",
      [](SharedScene& scene, const std::vector<Placed<Body>*>& bodies, double seconds) {
        require_finite(seconds);
        advance_all(scene, bodies, [&](Scene& edited, std::span<Body> all) { advance(edited, all, seconds); });
      },
      "scene"_a, "bodies"_a, "seconds"_a,
      "One frame of a game: the scene moves, then the bodies, and then their nodes.");
  module.def(
      "advance",
      [](SharedScene& scene, Movers& movers, const std::vector<Placed<Walker>*>& walkers, double seconds) {
        require_finite(seconds);
        advance_all(scene, walkers,
                    [&](Scene& edited, std::span<Walker> all) { advance(edited, movers, all, seconds); });
      },
      "scene"_a, "movers"_a, "walkers"_a, "seconds"_a, "The same in first person, with the movers and their triggers.");
}

std::vector<Record<"Waypoint">> waypoints_of(const Placed<Route>& given) {
  const Placed<Route> route = given;
  std::vector<Record<"Waypoint">> points;
  points.reserve(route.points.size());
  for (const Waypoint& point : route.points) {
    const auto door = point.door ? std::optional{level_part_record(route.scene, *point.door)} : std::nullopt;
    points.push_back(record<"Waypoint">(point.position, point.height, door));
  }
  return points;
}

using Locked = nb::typed<nb::callable, bool(Record<"LevelPart">)>;

template <class T>
std::optional<Placed<Route>> route_for(SharedScene& scene, Placed<T>& placed, Vec2 to, std::optional<double> to_height,
                                       double range, std::uint32_t mask, const std::optional<Locked>& locked,
                                       int effort) {
  const T mover = enter(placed, scene);
  RouteOptions options{.to_height = to_height, .range = range, .mask = mask, .effort = effort};
  if (locked) {
    options.locked = [&](const LevelPart& door) {
      return bool{nb::bool_{call_python(*locked, level_part_record(scene, door))}};
    };
  }
  const SharedScene::Reading reading{scene};
  auto route = find_route(reading.scene, mover, to, options);
  return route ? std::optional{Placed<Route>{std::move(*route), scene}} : std::nullopt;
}

template <class T>
void bind_moving(nb::module_& module, const char* what) {
  module.def(
      "move",
      [](SharedScene& scene, Placed<T>& placed, double seconds) {
        require_finite(seconds);
        T& entered = enter(placed, scene);
        move(scene.read(), entered, seconds);
      },
      "scene"_a, nb::arg(what), "seconds"_a,
      "Moves it through the scene as that stands. It passes through nothing at any speed.");
  module.def("find_route", route_for<T>, "scene"_a, nb::arg(what), "to"_a, nb::kw_only(), "to_height"_a = nb::none(),
             "range"_a = RouteOptions{}.range, "mask"_a = all_groups, "locked"_a = nb::none(),
             "effort"_a = RouteOptions{}.effort,
             "A short way to a point; None if there is none. `locked` says which doors stay shut.");
  module.def(
      "steer",
      [](Placed<Route>& route, Placed<T>& placed, double speed, double seconds) {
        return steer(route, placed, speed, seconds);
      },
      "route"_a, nb::arg(what), "speed"_a, "seconds"_a, "Sets its velocity along a route. False once it has arrived.");
}

}  // namespace

void bind_bodies(nb::module_& module) {
  bind_body(module);
  bind_walker(module);
  bind_movers(module);
  nb::class_<Placed<Route>>{module, "Route", collectable<Placed<Route>>(),
                            "Straight lines from where something is to where it wants to be."}
      .def_prop_ro("points", waypoints_of, "Those that `steer` has not yet dropped.")
      .def_prop_ro(
          "length", [](const Placed<Route>& route) { return route.length; }, "Over the ground, when it was found.");
  bind_moving<Body>(module, "body");
  bind_moving<Walker>(module, "walker");
  bind_advance(module);
}

}  // namespace diorama::python

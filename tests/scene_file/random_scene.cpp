#include "scene_file/random_scene.hpp"

#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

class SceneDice : public Dice {
 public:
  SceneDice(unsigned seed, bool odd) : Dice(seed), odd_(odd) {}

  // In an odd scene, these often leave their bounds. Each is for the keys that take such numbers.
  double finite(double low, double high) {
    return strays() ? among(std::array{0.0, -1.0, -high, 2.5 * high, 1e-300, 1e300, -1e300}) : between(low, high);
  }
  double any(double low, double high) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    return strays() ? among(std::array{endless, -endless, std::nan("")}) : finite(low, high);
  }
  int whole(int usual) { return strays() ? among(std::array{0, -3, 11, 1 << 30, -(1 << 30)}) : usual; }
  Vec2 finite2(double low, double high) { return {finite(low, high), finite(low, high)}; }
  Vec2 any2(double low, double high) { return {any(low, high), any(low, high)}; }

  Vec2 vec2(double low, double high) { return {between(low, high), between(low, high)}; }

  template <class Enum>
  Enum up_to(Enum last) {
    return static_cast<Enum>(below(static_cast<int>(last) + 1));
  }
  template <class T>
  std::optional<T> maybe(T value) {
    return one_in(3) ? std::optional{std::move(value)} : std::nullopt;
  }
  template <class Make>
  std::vector<std::invoke_result_t<Make>> several(int least, int most, const Make& make) {
    std::vector<std::invoke_result_t<Make>> items;
    for (int left = from_to(least, most); left > 0; --left) items.push_back(make());
    return items;
  }

  Color color() {
    Color any = Dice::color();
    if (one_in(2)) any.a = below(256);
    return any;
  }
  std::string word() { return std::array{"", "plain", "\"é\\\n\x1b[0m", "../../雪"}[below(4)]; }
  Value value() {
    if (one_in(2)) return {};
    return Value::Object{{word(), Value::Array{below(9), 2.0, between(-1e30, 1e30), word(), one_in(2), Value{}}}};
  }
  Affine matrix() {
    return {between(.5, 2), between(-1, 1), between(-1, 1), between(.5, 2), between(-9, 9), between(-9, 9)};
  }

  Texture picture() { return one_in(3) ? sheet_ : sheet_.crop({below(4), below(4), 1 + below(4), 1 + below(4)}); }
  Art clip() {
    const auto frame = [this] {
      return one_in(2) ? Frame{picture(), strays() ? any(-1, 0) : below(4) / 3.0}
                       : Frame{one_in(4) ? Texture{} : picture(), 0.1, {whole(1), 2}, {whole(9), whole(10)}};
    };
    const std::vector<Frame> frames = several(1, 3, frame);
    return Art::clip(frames, up_to(Loop::ping_pong));
  }
  Art art() {
    switch (below(5)) {
      case 0: return {};
      case 1: return color();
      case 2: return picture();
      case 3: return clip();
      default: return Art::directional(several(1, 3, [this] { return art(); }));
    }
  }

  std::vector<Shape> shapes() {
    return several(0, 2, [this] {
      return Shape{up_to(Shape::Form::point),
                   {any(0, 9), 1, 2, any(0, 9)},
                   several(0, 3, [this] { return any2(-9, 9); }),
                   one_in(2),
                   word(),
                   word(),
                   value()};
    });
  }
  std::vector<Track> tracks() {
    return several(0, 3, [this] {
      double time = 0;
      const auto key = [&] { return Keyframe{time += between(0, 1), finite(0.1, 1.5), up_to(Easing::sine)}; };
      return Track{up_to(Channel::visible_characters),
                   several(0, 3, key),
                   up_to(Loop::ping_pong),
                   {below(3), below(3)},
                   word(),
                   one_in(3) ? word() : ""};
    });
  }
  Animation animation() {
    if (one_in(2)) return {};
    return {tracks(), vec2(-4, 4), between(-30, 30), maybe(finite(0, 1)), between(0.5, 2)};
  }
  NamedAnimation named_animation() {
    return {word(), tracks(), several(0, 2, [this] { return NamedAnimation::Clip{art(), word()}; })};
  }
  Emitter emitter() {
    const auto spread = [this](double high) {
      return one_in(3) ? Spread{between(0, high)} : Spread{between(0, high), between(0, high)};
    };
    return {art(),
            between(0, 9),
            below(5),
            maybe(between(0.3, 1)),
            maybe(finite(-1, 1)),
            maybe(finite(0, 3)),
            whole(below(9)),
            spread(2),
            vec2(0, 9),
            spread(360),
            spread(9),
            between(0, 1),
            vec2(-9, 9),
            spread(9),
            between(-9, 9),
            spread(2),
            between(0, 2),
            spread(90),
            spread(90),
            several(0, 3, [this] { return color(); })};
  }

  TileLayer tile_layer() {
    TileLayer layer{{vec2(2, 6), up_to(Lattice::Kind::staggered_columns), one_in(2) ? any2(0, 1) : Vec2{}, any(2, 5),
                     any(0, 3), one_in(2), one_in(2), one_in(2)},
                    tiles_};
    const auto bit = [this] { return static_cast<std::uint32_t>(below(2)); };
    for (int left = below(20); left > 0; --left) {
      const int reach = one_in(30) ? 1'000'000 : 4;
      const Point at{below(2 * reach) - reach, below(2 * reach) - reach};
      if (layer.at(at).tile != 0) continue;  // A layer's bounds remember the tiles that were painted over.
      layer.set(at, {static_cast<std::uint32_t>(1 + below(12)), bit(), bit(), bit(), bit() * below(odd_ ? 8 : 6)});
    }
    layer.set_repeat(up_to(Repeat::xy), {-2, -1, 5, 4});
    return layer;
  }
  std::vector<Mover> movers() {
    return several(0, 1, [this] {
      return Mover{up_to(Mover::Moves::door), between(0, 9), between(1, 9), maybe(between(0, 3)), word(), one_in(2)};
    });
  }
  Trigger trigger() {
    return {several(0, 2, [this] { return word(); }), up_to(Trigger::When::crossed), one_in(2)};
  }
  Sectors::Face face() {
    if (one_in(2)) return {art()};
    return {art(), vec2(-9, 9), up_to(Sectors::Anchor::far_ceiling), maybe(vec2(1, 9)), art()};
  }
  Sectors::Area area() {
    const auto flag = [this] { return maybe(one_in(2)); };
    Sectors::Area area{word(),
                       several(3, 5, [this] { return vec2(-30, 30); }),
                       maybe(between(-4, 4)),
                       maybe(between(2, 20)),
                       art(),
                       art(),
                       art(),
                       art(),
                       art(),
                       maybe(finite(-1, 1)),
                       flag(),
                       flag(),
                       flag(),
                       !one_in(4),
                       {},
                       movers(),
                       word(),
                       value()};
    area.edges[below(3)] = {face(), face(), face(), vec2(0, 2), flag(), flag(), maybe(trigger()), word(), value()};
    return area;
  }
  Sectors sectors() {
    const auto side = [this] {
      return one_in(4) ? std::nullopt
                       : std::optional{Sectors::Side{maybe(below(2)), face(), face(), face(), vec2(0, 2)}};
    };
    const auto line = [&] {
      return Sectors::Line{vec2(-30, 30), vec2(-30, 30),    side(), side(), one_in(4),
                           one_in(2),     maybe(trigger()), word(), value()};
    };
    return Sectors{{art(), several(2, 3, [this] { return area(); }), several(0, 3, line), between(-0.2, 0.2)}};
  }
  Grid grid() {
    Grid grid{one_in(4) ? Size{12, 11} : Size{3, 2}};
    for (int n = 0; n < grid.size().width * grid.size().height; ++n) {
      if (one_in(6)) continue;
      grid.set({n % grid.size().width, n / grid.size().width}, {one_in(3) ? art() : Art{},
                                                                art(),
                                                                art(),
                                                                art(),
                                                                art(),
                                                                art(),
                                                                maybe(any(0, 20)),
                                                                one_in(2),
                                                                one_in(2),
                                                                art(),
                                                                art(),
                                                                any(0, 1),
                                                                up_to(DoorAxis::north_south),
                                                                art(),
                                                                art(),
                                                                any(0, 1),
                                                                word(),
                                                                value(),
                                                                one_in(2) ? 0 : any(-4, 4),
                                                                maybe(any(4, 20)),
                                                                art(),
                                                                art(),
                                                                movers(),
                                                                maybe(trigger())});
    }
    return grid;
  }
  Font font() {
    const Size cell{strays() ? from_to(-2, 12) : 2, strays() ? 0 : 4};
    return {strays() ? Texture{} : sheet_, cell,      word(),   {strays() ? -(1 << 30) : 1, -1}, {},
            maybe(between(1, 12)),         one_in(2), one_in(2)};
  }
  Text text() {
    return {
        word(),  one_in(2) ? Font{} : font(), color(), vec2(0, 1), up_to(Align::right), between(0, 30), from_to(0, 2),
        color(), maybe(finite(-1, 5))};
  }
  Drawable drawable() {
    switch (below(11)) {
      case 0:
        return Sprite{art(),        finite2(0, 1), up_to(Repeat::xy), one_in(2),      one_in(2),
                      finite(0, 4), finite(-1, 1), vec2(-2, 2),       between(0.5, 2)};
      case 1: return Rectangle{finite2(-2, 20), color(), vec2(0, 1)};
      case 2: return text();
      case 3: return tile_layer();
      case 4: return Ground{art(), between(0.01, 0.1), between(2, 5), maybe(between(0.1, 3)), maybe(between(1, 90))};
      case 5: return grid();
      case 6: return Wall{vec2(-20, 20), finite2(-20, 20), art(), maybe(finite(0, 20))};
      case 7: return sectors();
      case 8: return emitter();
      case 9: return Decal{art(), finite(0, 1)};
      default: return {};
    }
  }
  Node node() {
    return {word(),
            word(),
            value(),
            vec2(-9, 9),
            between(-40, 40),
            one_in(2) ? Vec2{1.5, 1.5} : vec2(0.5, 1.5),
            maybe(matrix()),
            maybe(between(0.5, 3)),
            maybe(finite2(0, 2)),
            maybe(between(0, 2)),
            maybe(between(0, 2)),
            maybe(up_to(Blend::screen)),
            finite(0.7, 1),
            one_in(4) ? color() : white,
            !one_in(12),
            one_in(12),
            one_in(4),
            one_in(4),
            finite(0, 4),
            drawable(),
            shapes(),
            animation(),
            maybe(matrix()),
            one_in(3) ? between(-4, 9) : 0,
            maybe(trigger()),
            maybe(Light{color(), between(0, 40), between(0, 2)}),
            one_in(4),
            one_in(6) ? color() : Node{}.flash,
            maybe(static_cast<std::uint32_t>(below(4)) << 30),
            several(0, 2, [this] { return named_animation(); }),
            {word(), finite(0, 1), between(0.5, 2)}};
  }
  Settings settings() {
    return {color(),
            {between(4, 12),
             art(),
             art(),
             {art(), any(1, 4), any(0, 1), between(0.5, 2)},
             any(0, 1),
             maybe(Fog{color(), any(0, 9), any(10, 99)}),
             one_in(2) ? 0 : between(0, 40)},
            up_to(View::first_person),
            {vec2(-4, 4), between(0.5, 2), between(-1, 0.3), between(-9, 9), one_in(2), maybe(Size{20, 12}), one_in(2)},
            {vec2(-30, -10), between(20, 70), between(40, 100), maybe(between(1, 9)), between(-9, 9), one_in(2),
             up_to(Marcher::unit_step), maybe(between(30, 60)), between(1, 2), maybe(Size{20, 12}),
             maybe(between(-2, 9)), one_in(2)},
            animation(),
            maybe(Canvas{{any(-9, 0), -3, 30, 20}, color()}),
            one_in(2) ? white : color()};
  }

 private:
  bool strays() { return odd_ && one_in(6); }

  bool odd_;
  Texture sheet_{paint({8, 8}, [this](int, int) { return color(); })};
  TileSet tiles_ = std::make_shared<std::vector<Tile>>(several(12, 12, [this] {
    return Tile{art(), any2(-1, 1), maybe(any2(1, 6)), any(0, 1), below(99), word(), word(), value(), shapes()};
  }));
};

Scene build_scene(unsigned seed, bool odd) {
  SceneDice dice{seed, odd};
  Scene scene;
  scene.settings() = dice.settings();
  if (dice.one_in(3)) scene.set_node(Scene::root(), dice.node()).value();
  std::vector<NodeId> ids{Scene::root()};
  for (int n = 0; n < 12; ++n) {
    const NodeId parent = dice.among(ids);
    ids.push_back(scene.add(parent, dice.node()).value());
  }
  scene.update(dice.between(0, 2));
  return scene;
}

}  // namespace

Scene random_scene(unsigned seed) { return build_scene(seed, false); }
Scene random_odd_scene(unsigned seed) { return build_scene(seed, true); }

}  // namespace diorama::test

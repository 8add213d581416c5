#include <gtest/gtest.h>

#include <diorama/diorama.hpp>
#include <diorama/input.hpp>

// Programs list a struct's members in order. These name every member of each struct that no other test lists whole.
namespace {

using namespace diorama;

TEST(MemberOrder, ANodeKeepsAllThatItWasGiven) {
  const Track track{.channel = Channel::light,
                    .keys = {{0, 1}},
                    .loop = Loop::once,
                    .cell = {1, 2},
                    .area = "hall",
                    .target = "level"};
  const Animation animation{.tracks = {track}, .velocity = {1, 0}, .spin = 2, .start = 3, .speed = 4};
  const NamedAnimation::Clip clip{.image = white, .target = "arm"};
  const NamedAnimation wave{.name = "wave", .tracks = {track}, .clips = {clip}};
  const Playback playback{.name = "wave", .start = 1, .speed = 2};
  const Trigger trigger{.tags = {"gate"}, .when = Trigger::When::crossed, .once = true};
  Scene scene;
  const NodeId id = *scene.add({.animation = animation,
                                .flat_matrix = {},
                                .base = 8,
                                .trigger = trigger,
                                .light = Light{},
                                .full_bright = true,
                                .flash = black,
                                .groups = 6,
                                .animations = {wave},
                                .playback = playback});
  const Node node = scene.node(id);
  EXPECT_TRUE(node.animation == animation && node.base == 8 && node.trigger == trigger && node.light == Light{});
  EXPECT_TRUE(node.full_bright && node.flash == black && node.groups == 6U && node.playback == playback);
  EXPECT_TRUE(node.animations.at(0) == wave && node.animations.at(0).clips.at(0) == clip);
}

template <class T>
bool comes_back_from_a_scene(const T& drawable) {
  Scene scene;
  return *scene.get<T>(scene.add({.drawable = drawable}).value()) == drawable;
}

TEST(MemberOrder, Drawables) {
  EXPECT_TRUE(comes_back_from_a_scene(Sprite{.image = white,
                                             .anchor = {},
                                             .repeat = Repeat::none,
                                             .keep_size = false,
                                             .full_bright = true,
                                             .radius = 1,
                                             .start = 2,
                                             .offset = {3, 4},
                                             .speed = 5}));
  const Font font{.sheet = {},
                  .cell = {},
                  .characters = "",
                  .spacing = {1, 1},
                  .typeface = {},
                  .size = 20,
                  .crisp = true,
                  .proportional = true};
  EXPECT_TRUE(comes_back_from_a_scene(Text{.text = "Hi",
                                           .font = font,
                                           .color = white,
                                           .anchor = {},
                                           .align = Align::right,
                                           .wrap_width = 90,
                                           .outline_width = 1,
                                           .outline_color = white,
                                           .visible_characters = 1}));
  EXPECT_TRUE(comes_back_from_a_scene(Ground{.image = white, .near = 1, .far = 3, .period = 0.5, .width = 64}));
  EXPECT_TRUE(comes_back_from_a_scene(Decal{.image = white, .start = 1}));
  EXPECT_TRUE(Spread{3} == Spread(3, 3) && Spread{} == Spread{0} && Spread(1, 2).from == 1 && Spread(1, 2).to == 2);
}

TEST(MemberOrder, PartsOfLevels) {
  const Mover mover{.moves = Mover::Moves::ceiling, .to = 90};
  const Cell cell{.properties = 1,
                  .floor_height = 2,
                  .ceiling_height = 70,
                  .upper = white,
                  .lower = black,
                  .movers = {mover},
                  .trigger = Trigger{}};
  Grid grid{Size{1, 1}};
  EXPECT_TRUE(grid.set({0, 0}, cell) && grid.at({0, 0}) == cell && grid.at({0, 0}).movers.at(0) == mover);

  const Sectors::Face face{.art = white};
  const Sectors::Edge edge{.middle = face};
  const Sectors::Area area{.inherits = false, .edges = {{0, edge}}, .movers = {mover}, .class_name = "pit"};
  EXPECT_TRUE(area != Sectors::Area{} && area.edges.at(0) == edge && edge.middle == face);
  EXPECT_TRUE(Sectors::Side{.middle = face} != Sectors::Side{});
  EXPECT_TRUE((Tile{.shapes = {}, .collision = TileCollision::solid}) == Tile{});
}

TEST(MemberOrder, CamerasAndSettings) {
  const SideCamera side{.snap = true, .resolution = Size{4, 4}, .fit = true, .snap_offset = {}};
  const FirstPersonCamera eye{.pixel_aspect = 1, .resolution = Size{4, 4}, .feet = 0, .fit = true};
  const Sky sky{.image = {}, .repeats = 1, .horizon = 1, .stretch = 2};
  Scene scene;
  scene.settings() = {.background = white,
                      .environment = {.sky = sky, .shade = 1, .fog = {}, .glow = 3},
                      .canvas = {},
                      .ambient = black};
  scene.update();

  // A whole factor would leave bars round the picture.
  const DrawOptions options{.hud = true, .overlay = false, .depth = {}, .ids = {}};
  for (const Camera& camera : {Camera{side}, Camera{eye}}) {
    Image frame{7, 7};
    Renderer{{.threads = 1}}.draw(scene, camera, frame, options).value();
    EXPECT_TRUE(frame.at(0, 0) == white && frame.at(6, 6) == white);
  }
}

// The library fills in most of these, but a game's own tests make them up.
[[maybe_unused]] void list_the_members_of_options_and_answers() {
  const auto use = [](const auto&... /*values*/) {};
  use(Limits{.frame_pixels = 1, .overdraw = 1, .generated_bytes = 1},
      LoadOptions{.limits = {}, .check_other_levels = false, .bases = {"doom2.wad"}},
      LoadReport{.format = "",
                 .levels = {},
                 .level = 0,
                 .errors = {},
                 .warnings = {},
                 .notes = {},
                 .files = {},
                 .other_levels_checked = false},
      LevelInfo{.name = "",
                .id = "",
                .world = "",
                .area = {},
                .depth = 0,
                .properties = {},
                .neighbours = {{.level = 0, .direction = {1, 0}}}},
      SavedGame{.scene = {}, .state = {}}, WholeView{.camera = {}, .size = {}},
      TextMetrics{.size = {}, .lines = 0, .characters = 0, .missing = ""}, Voice{.id = 0});
  use(Inherited{.depth = 1,
                .parallax = {},
                .layer = 0,
                .order = 0,
                .opacity = 1,
                .tint = white,
                .blend = Blend::normal,
                .visible = true,
                .screen = false,
                .sort_by_foot = false,
                .solid = false,
                .base = 0,
                .full_bright = false,
                .groups = 1});
  use(Body{.ignore = {}, .contacts = {}, .mask = 1, .node = {}},
      Contacts{.ground = {}, .ceiling = {}, .left = {}, .right = {}, .ground_normal = {}, .ground_world = {}},
      Walker{.ignore = {}, .ground = {}, .mask = 1, .node = {}}, Storey{.floor = 0, .ceiling = {}, .part = {}},
      Waypoint{.position = {}, .height = 0, .door = {}},
      Overlap{.node = {}, .shape = nullptr, .tile = nullptr, .cell = {}},
      SideHit{.node = {}, .point = {}, .normal = {}, .distance = 0, .shape = nullptr, .tile = nullptr, .cell = {}});
  use(PickOptions{.hud = true, .ignore = {}, .mask = 1},
      Pick{.node = {},
           .cell = {},
           .texel = {},
           .point = {},
           .height = 0,
           .area = {},
           .line = {},
           .surface = {},
           .distance = 0,
           .face = Face::north,
           .normal = {},
           .normal_up = 0},
      RayOptions{.holes = true, .ignore = {}, .pitch = 0, .to_height = {}, .mask = 1},
      RayHit{.node = {},
             .surface = Surface::wall,
             .distance = 0,
             .point = {},
             .normal = {},
             .cell = {},
             .face = Face::north,
             .uv = {},
             .texel = {},
             .height = 0,
             .normal_up = 0,
             .area = {},
             .line = {}},
      Projection{.pixel = {}, .distance = 0, .scale = 0});
  use(Input{.mouse_motion = {},
            .mouse_drag = {},
            .wheel = 0,
            .quit = false,
            .pads = {},
            .repeated = {},
            .text = "",
            .erased = 0,
            .focused = true,
            .focus_lost = false});
}

}  // namespace

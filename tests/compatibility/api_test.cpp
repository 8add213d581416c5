#include <gtest/gtest.h>

#include <array>
#include <concepts>
#include <diorama/diorama.hpp>
#include <diorama/window.hpp>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "support/files.hpp"

// Outside the library's namespace, as a game's code is. Structs name every member in order, since callers rely on both.
namespace {

using namespace diorama;

constexpr Color red{.r = 255, .g = 0, .b = 0, .a = 255};

template <class T>
T got(const std::optional<T>& value) {
  if (!value) throw std::runtime_error{"expected a value, and there is none"};
  return *value;
}

// Red on the left and white on the right, 8 by 4.
Texture flag() {
  Image image{8, 4};
  for (int i = 0; i < 32; ++i) image.set(i % 8, i / 8, i % 8 < 4 ? red : white);
  return Texture{std::move(image)};
}

TEST(Api, Geometry) {
  Vec2 v{.x = 3, .y = 4};
  v += Vec2{1, 1};
  v -= Vec2{1, 1};
  EXPECT_EQ(-(v + v - v) * 2 / 4 * (Vec2{2, 1}), (Vec2{-3, -2}));
  EXPECT_EQ(length(v) + dot(v, {1, 0}) + cross(v, {0, 1}), 11);
  EXPECT_EQ(heading(direction(90)), 90);
  EXPECT_EQ((Point{.x = 1, .y = 2}), (Point{1, 2}));
  EXPECT_EQ((Size{.width = 1, .height = 2}), (Size{1, 2}));
  EXPECT_TRUE(intersection({.x = 0, .y = 0, .width = 2, .height = 2}, Region{2, 0, 2, 2}).empty());

  const Rect rect{.x = 1, .y = 2, .width = 4, .height = 6};
  EXPECT_EQ((Vec2{rect.right(), rect.bottom()}), (Vec2{5, 8}));
  EXPECT_TRUE(rect.contains(rect.center()) && rect.overlaps(rect));
  EXPECT_EQ(united(rect, {0, 0, 1, 1}), (Rect{0, 0, 5, 8}));

  const Affine m = Affine::from({10, 20}, 90, {2, 1});
  EXPECT_EQ(m, (Affine{.a = 0, .b = 2, .c = -1, .d = 0, .tx = 10, .ty = 20}));
  EXPECT_EQ(m * v, m.turn(v) + m.origin());
  EXPECT_EQ(m * got(m.inverse()), Affine{});
  EXPECT_EQ(m.bounds(rect), (Rect{2, 22, 6, 8}));
}

TEST(Api, ColorsValuesAndResults) {
  EXPECT_EQ(parse_color("#ff0000"), rgb(0xff0000));
  EXPECT_EQ(to_string(black) + to_string(white) + to_string(transparent), "#000000#ffffff#00000000");

  Value value{Value::Object{{"flag", true}, {"list", Value::Array{1, std::int64_t{2}, 2.5, "a", std::string{"b"}}}}};
  value.set("none", {});
  EXPECT_TRUE(value["flag"].boolean() && value["none"].is_null() && value["gone"].boolean(true));
  EXPECT_EQ(value.object().size(), 3U);
  const Value::Array& list = value["list"].array();
  EXPECT_EQ(list.at(1).integer(0) + list.at(2).number(0), 4.5);
  EXPECT_EQ(list.at(4).string("?"), "b");
  using Type = Value::Type;
  for (const auto& [sample, type] : {std::pair{Value{}, Type::null},
                                     {true, Type::boolean},
                                     {1, Type::integer},
                                     {1.5, Type::number},
                                     {"", Type::string},
                                     {list, Type::array},
                                     {value, Type::object}}) {
    EXPECT_EQ(sample.type(), type);
  }

  const Problem problem{.place = Place{.file = "a.json", .line = 2, .column = 3, .offset = {}}, .message = "bad"};
  const Result<int> failed = problem;
  EXPECT_EQ(to_string(failed.error()), "a.json:2:3: bad");
  EXPECT_THROW(static_cast<void>(failed.value()), std::runtime_error);
  EXPECT_THROW(Result<>{problem}.value(), std::runtime_error);
  Result<std::string> text = std::string{"ok"};
  EXPECT_TRUE(text && Result<>{} && text->size() == 2 && *text == text.value());
}

TEST(Api, ImagesTexturesAndArt) {
  Image image{Size{4, 2}};
  image.set(3, 1, red);
  const ImageView whole = image;
  EXPECT_EQ(whole.part({0, 1, 4, 1}).row(0), image.row(1));
  EXPECT_EQ((Size{image.width(), image.height()}), image.size());
  EXPECT_EQ(Image{image}, image);
  const ImageView swapped{.pixels = image.view().pixels, .size = {4, 2}, .stride = 16, .order = PixelOrder::bgra};
  EXPECT_EQ(Texture(swapped, Alpha::straight).at(3, 1), rgb(0x0000ff));
  EXPECT_EQ(whole.order, PixelOrder::rgba);
  EXPECT_EQ(Texture(whole, Alpha::premultiplied).sheet_image(), image);
  EXPECT_EQ(Texture(image, "dot.png").file(), "dot.png");

  const Texture sheet = flag(), half = sheet.crop({4, 0, 4, 4});
  EXPECT_TRUE(half && half.opaque() && half.sheet() == sheet && !Texture{});
  EXPECT_EQ(half.region(), (Region{4, 0, half.size().width, 4}));

  const Frame trimmed{.image = half, .seconds = 1, .offset = {1, 0}, .untrimmed = {6, 4}};
  const Art clip = Art::clip({trimmed, {sheet, 1}}, Loop::ping_pong);
  EXPECT_EQ(clip.at(0.5), trimmed);
  EXPECT_EQ(clip.frames().front().size(), (Size{6, 4}));
  EXPECT_EQ(clip.loop(), Loop::ping_pong);
  EXPECT_EQ(Art::from_sheet(sheet, {4, 4}, 0.5, {1, 0}, Loop::once).at(9).image.at(0, 0), red);
  EXPECT_EQ(Art::directional({clip, sheet}).views().front(), clip);
  EXPECT_TRUE(Art{red}.color() == red && !Art{});

  EXPECT_EQ(Font{}.measure("ab"), (Size{12, 10}));
  EXPECT_EQ((Font{.sheet = sheet, .cell = {4, 4}, .characters = "ab", .spacing = {1, 0}}.measure("ab")), (Size{9, 4}));
}

TEST(Api, NodesKeepAllTheySay) {
  const Shape shape{.form = Shape::Form::rectangle,
                    .box = {0, 0, 2, 3},
                    .points = {},
                    .one_way = true,
                    .name = "top",
                    .class_name = "ledge",
                    .properties = 1};
  const Sprite sprite{.image = flag(),
                      .anchor = {0, 1},
                      .repeat = Repeat::y,
                      .keep_size = true,
                      .full_bright = true,
                      .radius = 3,
                      .start = 1};
  Scene scene;
  const NodeId id = *scene.add({.name = "n",
                                .class_name = "c",
                                .properties = 5,
                                .position = {1, 2},
                                .rotation = 90,
                                .scale = {2, 2},
                                .matrix = {},
                                .depth = 2,
                                .parallax = Vec2{0.5, 1},
                                .layer = 3,
                                .order = 4,
                                .blend = Blend::add,
                                .opacity = 0.5,
                                .tint = red,
                                .visible = true,
                                .screen = false,
                                .sort_by_foot = true,
                                .solid = true,
                                .elevation = 7,
                                .drawable = Drawable{sprite},
                                .shapes = {shape},
                                .animation = {},
                                .flat_matrix = Affine{}});
  scene.update();
  EXPECT_EQ(scene.name(id) + scene.class_name(id), "nc");
  EXPECT_EQ(scene.properties(id).number() + scene.rotation(id) + scene.elevation(id), 102);
  EXPECT_EQ(scene.position(id) * scene.scale(id), (Vec2{2, 4}));
  EXPECT_EQ(scene.shapes(id).at(0).bounds(), shape.box);
  EXPECT_EQ(*scene.get<Sprite>(id), sprite);
  const Inherited has = scene.inherited(id);
  EXPECT_EQ(has.depth + has.layer + has.order + has.opacity + got(has.parallax).x, 10);
  EXPECT_TRUE(has.tint == red && has.blend == Blend::add && has.visible && !has.screen && has.sort_by_foot &&
              has.solid);

  EXPECT_TRUE(scene.set_name(id, "m") && scene.set_properties(id, {}) && scene.set_matrix(id, {}) &&
              scene.set_position(id, {5, 6}) && scene.set_rotation(id, 0) && scene.set_scale(id, {1, 3}) &&
              scene.set_depth(id, {}) && scene.set_parallax(id, {}) && scene.set_layer(id, 1) &&
              scene.set_order(id, {}) && scene.set_opacity(id, 1) && scene.set_tint(id, white) &&
              scene.set_visible(id, false) && scene.set_solid(id, false) && scene.set_elevation(id, 0));
  scene.update();
  EXPECT_EQ(scene.local(id), Affine::from({5, 6}, 0, {1, 3}));

  const Text text{.text = "Hi", .font = {}, .color = red, .anchor = {}, .align = Align::center};
  EXPECT_TRUE(scene.set_drawable(id, text));
  scene.edit<Text>(id)->align = Align::right;
  Node copy = scene.node(id);
  EXPECT_EQ(std::get<Text>(copy.drawable).align, Align::right);
  copy.drawable = Ground{.image = red, .near = 1, .far = 3};
  EXPECT_TRUE(scene.set_node(id, copy));
  EXPECT_EQ(scene.get<Ground>(id)->far, 3);
}

TEST(Api, TheTree) {
  Scene scene;
  const NodeId car = *scene.add({.name = "car", .position = {10, 0}});
  const Rectangle tyre{.size = {2, 2}, .color = black, .anchor = {}};
  const NodeId wheel = *scene.add(car, {.name = "wheel", .class_name = "part", .position = {1, 2}, .drawable = tyre});
  const NodeId spare = *scene.clone(wheel, car);
  scene.update();
  EXPECT_EQ(scene.children(car), (std::vector{wheel, spare}));
  EXPECT_EQ(scene.find_all("wheel", car), scene.find_class("part", Scene::root()));
  EXPECT_EQ(scene.find_path("car/wheel"), scene.find("wheel", car));
  EXPECT_EQ(scene.convert_point({}, wheel, Scene::root()), scene.world(wheel).origin());
  EXPECT_EQ(scene.bounds(car), (Rect{11, 2, 2, 2}));
  EXPECT_EQ(got(scene.model_view(wheel, {}, {100, 100})).origin(), (Vec2{61, 52}));
  double sum = 0;
  scene.walk([&](NodeId /*id*/, const Affine& world, int level) { sum += world.tx * level; }, car);
  EXPECT_EQ(sum, 22);

  EXPECT_TRUE(scene.reparent(spare, Scene::root(), Keep::world) && !scene.reparent(car, wheel, Keep::local));
  EXPECT_EQ(scene.parent(spare), Scene::root());
  Scene other = scene;
  EXPECT_TRUE(other.clone(scene, car, Scene::root()));
  EXPECT_TRUE(scene.remove(car) && wheel && !scene.contains(wheel) && !(NodeId{.slot = 0, .generation = 0}));
  scene = std::move(other);
  EXPECT_EQ(scene.size(), 5U);
}

TEST(Api, Animation) {
  const Track track{.channel = Channel::y,
                    .keys = {Keyframe{.time = 0, .value = 0, .easing = Easing::linear}, {2, 10}},
                    .loop = Loop::repeat,
                    .cell = {}};
  EXPECT_EQ(track.at(3), 5);
  const Animation animation{.tracks = {track}, .velocity = {4, 0}, .spin = 90};
  Scene scene;
  const NodeId id = *scene.add({});
  EXPECT_TRUE(scene.set_animation(id, animation) && !animation.empty());
  scene.settings().camera_animation = animation;
  scene.update(1);
  EXPECT_TRUE(scene.animated() && scene.time() == 1);
  EXPECT_EQ(scene.world(id), Affine::from({4, 5}, 90));
  EXPECT_EQ(std::get<SideCamera>(scene.camera()).position, (Vec2{4, 5}));
}

TEST(Api, TileLayersAndGrids) {
  const Tile tile{.image = flag(),
                  .offset = {},
                  .size = Vec2{8, 4},
                  .opacity = 1,
                  .id = 7,
                  .name = "flag",
                  .class_name = "prop",
                  .properties = {},
                  .shapes = {}};
  const Lattice lattice{.cell = {8, 4},
                        .kind = Lattice::Kind::orthogonal,
                        .skew = {},
                        .pitch = 0,
                        .stagger = 0,
                        .stagger_even = false,
                        .right_to_left = false,
                        .bottom_to_top = false};
  EXPECT_EQ(lattice.cell_at(lattice.corner({2, -3})), (Point{2, -3}));
  EXPECT_EQ(lattice.cells_in({9, 1, 8, 1}), (Region{1, 0, 2, 1}));
  const TileSet tiles = std::make_shared<const std::vector<Tile>>(1, tile);
  TileLayer layer{lattice, tiles};
  const TileRef ref{.tile = 1, .flip_diagonal = 0, .flip_x = 1, .flip_y = 0, .sixths = 0};
  EXPECT_TRUE(layer.set({1, 0}, ref) && !layer.set({TileLayer::max_cell + 1, 0}, ref));
  EXPECT_TRUE(layer.lattice() == lattice && layer.tiles() == tiles && *layer.tile(layer.at({1, 0})) == tile);
  std::vector<Vec2> corners;
  layer.for_each(layer.extent(),
                 [&](Point cell, TileRef found) { corners.push_back(layer.placement(cell, found).origin()); });
  EXPECT_EQ(corners, (std::vector<Vec2>{{16, 0}}));
  layer.set_repeat(Repeat::xy, {0, 0, 2, 1});
  EXPECT_TRUE(layer.repeat() == Repeat::xy && layer.period().width == 2);

  const Cell wall{.wall = white,
                  .north = red,
                  .south = {},
                  .east = {},
                  .west = {},
                  .top = {},
                  .height = {},
                  .see_through = false,
                  .pushable = false,
                  .door = {},
                  .jamb = {},
                  .open = 0,
                  .axis = DoorAxis::automatic,
                  .floor = {},
                  .ceiling = {},
                  .light = 1,
                  .class_name = {},
                  .properties = {}};
  EXPECT_TRUE(wall.is_wall() && wall.face(Face::north).color() == red);
  for (const Face face : {Face::south, Face::east, Face::west}) EXPECT_EQ(wall.face(face).color(), white);
  Grid grid{{"#D "}, {{'#', wall}, {'D', {.door = red}}}};
  EXPECT_EQ(grid.door_axis({1, 0}), DoorAxis::north_south);
  EXPECT_TRUE(grid.set({2, 0}, wall) && grid.set_open({1, 0}, 0.5) && grid.set_light({1, 0}, 0.25) &&
              grid.set_height({0, 0}, 9));
  EXPECT_EQ(grid.door_axis({1, 0}), DoorAxis::west_east);
  EXPECT_TRUE(grid.at({1, 0}).is_door() && grid.contains({2, 0}) && Grid{grid.size()}.at({2, 0}) == Grid{}.at({}));
}

TEST(Api, SideCameras) {
  const SideCamera camera{.position = {10, 0}, .zoom = 2, .dolly = 0, .angle = 0, .snap = false, .resolution = {}};
  const Size frame{200, 100};
  const Plane far{.depth = 4, .parallax = {}};
  EXPECT_EQ(project(camera, frame, {30, 0}, far), (Vec2{110, 50}));
  EXPECT_EQ(unproject(camera, frame, got(view_transform(camera, frame)) * Vec2{3, 4}), (Vec2{3, 4}));
  EXPECT_EQ(visible_rect(camera, frame), (Rect{-40, -25, 100, 50}));

  EXPECT_EQ(confine(camera, frame, {0, 0, 500, 500}).position, (Vec2{50, 25}));
  const FollowOptions following{.dead_zone = {20, 20}, .half_life = 1, .limits = {}};
  EXPECT_EQ(follow(camera, frame, {120, 0}, 1, following).position, (Vec2{60, 0}));
  const FramingOptions framing{.margin = {50, 0}, .min_zoom = 0.1, .max_zoom = 9, .half_life = 0, .limits = {}};
  EXPECT_EQ(frame_targets(camera, frame, std::array{Vec2{0, 0}, Vec2{300, 0}}, 1, framing).zoom, 0.5);
  EXPECT_NE(shake(camera, 4, 0.3, ShakeOptions{.frequency = 10, .roll = 2}), camera);
}

TEST(Api, Drawing) {
  Scene scene;
  const FirstPersonCamera eye{.position = {-40, 0},
                              .angle = 0,
                              .fov = 90,
                              .eye = 2,
                              .pitch = 0,
                              .fisheye = false,
                              .marcher = Marcher::dda,
                              .vertical_fov = {},
                              .pixel_aspect = 1,
                              .resolution = {}};
  const Environment environment{.unit = 64,
                                .floor = rgb(0x00ff00),
                                .ceiling = {},
                                .sky = Sky{.image = rgb(0x0000ff), .repeats = 1, .horizon = 1},
                                .shade = 1,
                                .fog = Fog{.color = black, .start = 5000, .end = 9000}};
  scene.settings() = Settings{.background = black,
                              .environment = environment,
                              .view = View::first_person,
                              .side_camera = {},
                              .first_person_camera = eye,
                              .camera_animation = {},
                              .canvas = Canvas{.area = {-8, -4, 16, 8}, .background = transparent}};
  const NodeId id = *scene.add({.drawable = Sprite{flag()}});
  scene.update();

  Renderer renderer{RendererOptions{.threads = 2, .simd = Simd::best, .limits = {}}};
  EXPECT_TRUE(renderer.threads() == 2 && !renderer.instruction_set().empty());
  Image frame{80, 40};
  renderer.draw(scene, scene.camera(), frame).value();
  EXPECT_EQ((std::array{frame.at(0, 0), frame.at(37, 20), frame.at(0, 39)}),
            (std::array{rgb(0x0000ff), red, rgb(0x00ff00)}));
  const Projection seen = got(project(scene, eye, frame.size(), {0, -2.5}, 1.5));
  EXPECT_NEAR(length(seen.pixel - Vec2{37.5, 20.5}) + seen.distance * seen.scale, 40, 1e-9);
  const Pick picked = got(pick(scene, Camera{eye}, frame.size(), {37, 20}, PickOptions{.hud = true, .ignore = {}}));
  EXPECT_TRUE(picked.node == id && !picked.cell && picked.texel == (Point{1, 2}));
  EXPECT_NEAR(picked.point.y + picked.height, -1, 1e-9);

  renderer = Renderer{{.simd = Simd::none}};
  const WholeView view = *lay_flat(scene);
  Image whole{view.size};
  const DrawOptions options{.filter = Filter::linear, .background = black, .hud = false, .overlay = false};
  renderer.draw(scene, view.camera, whole, options).value();
  EXPECT_EQ((std::array{whole.at(0, 0), whole.at(5, 3), whole.at(10, 3)}), (std::array{black, red, white}));
}

TEST(Api, FirstPersonQueries) {
  Scene scene;
  const NodeId level = *scene.add({.drawable = Grid{{" D"}, {{'D', {.door = flag()}}}}});
  scene.add({.drawable = Wall{.from = {200, 0}, .to = {200, 64}, .image = white, .height = {}}}).value();
  scene.update();
  const Vec2 from{32, 20};
  const RayHit hit = got(
      cast_ray(scene, from, 0, RayOptions{.range = 99, .height = 40, .sprites = true, .holes = true, .ignore = {}}));
  EXPECT_TRUE(hit.node == level && hit.surface == Surface::door && hit.cell == (Point{1, 0}) && hit.face == Face::west);
  EXPECT_EQ(hit.point + hit.normal * hit.distance, from);
  EXPECT_TRUE(hit.uv == (Vec2{0.3125, 0.375}) && hit.texel == (Point{2, 1}));
  EXPECT_FALSE(line_of_sight(scene, from, {150, 20}));

  Doors doors{DoorOptions{.slide_seconds = 1, .wait_seconds = 5, .push_seconds = 1, .push_cells = 2}};
  const Circle body{.center = from, .radius = 10};
  EXPECT_EQ(usable_cell(scene, from, 0, 2), (GridCell{.node = level, .cell = {1, 0}}));
  EXPECT_TRUE(doors.use(scene, {level, {1, 0}}, from) && doors.advance(scene, 1, std::array{body}) && doors.busy());
  scene.update();
  EXPECT_NEAR(slide(scene, body, {500, 0}, NodeId{}).x, 190, 1e-6);
}

TEST(Api, SideQueries) {
  Scene scene;
  const NodeId floor = *scene.add({.position = {0, 20}, .solid = true, .drawable = Rectangle{{100, 10}}});
  scene.update();
  Body body{.box = {0, 0, 4, 8},
            .velocity = {10, 100},
            .max_slope = 45,
            .step = 0,
            .drop_through = false,
            .ignore = {},
            .contacts = Contacts{}};
  move(scene, body, 1);
  EXPECT_NEAR(length(body.feet() - Vec2{12, 20}), 0, 1e-6);
  const Contacts& met = body.contacts;
  EXPECT_TRUE(met.ground == floor && !met.ceiling && !met.left && !met.right);
  EXPECT_EQ(met.ground_world * met.ground_normal, (Vec2{0, 19}));
  const Overlap found = overlaps(scene, {0, 0, 50, 50}, Scene::root()).at(0);
  EXPECT_TRUE(found.node == floor && found.shape == nullptr && found.tile == nullptr && found.cell == Point{});
}

// A source of the game's own, which must never have to override more than this.
class Archive : public FileSource {
 public:
  MemoryFiles files;

  [[nodiscard]] Kind kind(const std::filesystem::path& path) const override { return files.kind(path); }
  [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t max_bytes) const override {
    return files.read(file, max_bytes);
  }
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override {
    return files.list(folder);
  }
};

TEST(Api, LoadingAndSaving) {
  Archive archive;
  archive.files.add("a.json", R"({"diorama": 1, "nodes": [{"name": "lost", "sprite": {"image": "lost.png"}}]})");
  const Limits limits{.file_bytes = 1 << 20,
                      .image_pixels = 1 << 20,
                      .total_pixels = 1 << 20,
                      .decompressed_bytes = 1 << 20,
                      .cells = 100,
                      .nodes = 100,
                      .nesting = 20,
                      .frame_pixels = 1 << 20};
  const LoadOptions options{.level = {},
                            .view = View::side,
                            .roles = {},
                            .skill = Skill::easy,
                            .placeholders = true,
                            .root = {},
                            .files = &archive,
                            .limits = limits,
                            .check_other_levels = false};
  LoadReport report;
  const Scene scene = load("a.json", options, &report).value();
  EXPECT_TRUE(!report.format.empty() && report.level == 0 && report.levels.size() <= 1 && report.notes.empty());
  EXPECT_FALSE(report.other_levels_checked);
  EXPECT_TRUE(report.errors.empty() && report.warnings.size() == 1 && report.files.size() >= 2);

  const test::Folder folder;
  save_scene(scene, folder / "b.json").value();
  EXPECT_TRUE(load(folder / "b.json")->find("lost"));
  save_png(flag().sheet_image(), folder / "flag.png").value();
  EXPECT_EQ(load_texture(folder / "flag.png", {})->at(0, 0), red);
  EXPECT_EQ(load_clip(DIORAMA_SOURCE_DIR "/tests/compatibility/scenes/coin.aseprite.json", "turn", {})->frames().size(),
            2U);

  const DiskFiles disk;
  EXPECT_EQ(disk.kind(disk.canonical(folder / "flag.png")), FileSource::Kind::file);
  EXPECT_EQ(disk.kind(folder.path()), FileSource::Kind::folder);
  EXPECT_TRUE(!disk.list(folder.path()).empty() && !disk.read(folder / "flag.png", 1));
}

TEST(Api, Input) {
  Input input{.seconds = 0.1,
              .held = {Key::left, Key::pad_a},
              .pressed = {},
              .released = Keys{},
              .mouse = {},
              .mouse_motion = {},
              .wheel = 0,
              .left_stick = {},
              .right_stick = {},
              .dropped_file = {},
              .resized = false,
              .quit = false};
  input.pressed.set(Key::mouse_left, true);
  EXPECT_TRUE(input.pressed(Key::space, Key::mouse_left) && input.released.empty() && input.held != input.pressed);
  EXPECT_EQ(input.axis(Key::left, Key::right), -1);
}

// A window needs a display and a library of its own, so this only has to compile.
template <class W>
concept OpensAndPresents = requires(W window, const W fixed) {
  { W::open(WindowOptions{.title = "Game", .size = {640, 360}, .fullscreen = false}) } -> std::same_as<Result<W>>;
  { window.read_input(0.5) } -> std::same_as<Input>;
  { window.frame() } -> std::same_as<Image&>;
  { window.present() } -> std::same_as<Result<>>;
  { fixed.density() } -> std::same_as<double>;
  {fixed.fullscreen() && fixed.mouse_captured()};
  window.set_title("Game");
  window.set_fullscreen(true);
  window.capture_mouse(true);
};
static_assert(OpensAndPresents<Window> && std::is_move_assignable_v<Window>);

// The enumerators that nothing above names.
template <auto...>
constexpr bool named = true;
using C = Channel;
static_assert(named<C::x, C::rotation, C::scale_x, C::scale_y, C::depth, C::parallax_x, C::parallax_y, C::layer,
                    C::order, C::opacity, C::elevation, C::tint_r, C::tint_g, C::tint_b, C::tint_a, C::anchor_x,
                    C::anchor_y, C::width, C::height, C::ground_near, C::ground_far, C::from_x, C::from_y, C::to_x,
                    C::to_y, C::open, C::light, C::zoom, C::dolly, C::fov, C::eye, C::pitch>);
static_assert(
    named<Easing::step, Easing::in, Easing::out, Easing::in_out, Easing::sine, Repeat::none, Repeat::x, Align::left,
          Blend::normal, Blend::multiply, Blend::screen, Marcher::unit_step, Filter::nearest, Skill::medium,
          Skill::hard, Surface::wall, Surface::segment, Surface::sprite, Shape::Form::ellipse, Shape::Form::polygon,
          Shape::Form::polyline, Shape::Form::point, Lattice::Kind::isometric, Lattice::Kind::staggered_rows,
          Lattice::Kind::staggered_columns, FileSource::Kind::missing, FileSource::Kind::special>);
using K = Key;
static_assert(named<K::a, K::b, K::c, K::d, K::e, K::f, K::g, K::h, K::i, K::j, K::k, K::l, K::m, K::n, K::o, K::p,
                    K::q, K::r, K::s, K::t, K::u, K::v, K::w, K::x, K::y, K::z, K::digit1, K::digit2, K::digit3,
                    K::digit4, K::digit5, K::digit6, K::digit7, K::digit8, K::digit9, K::digit0, K::f1, K::f2, K::f3,
                    K::f4, K::f5, K::f6, K::f7, K::f8, K::f9, K::f10, K::f11, K::f12, K::left, K::right, K::up, K::down,
                    K::page_up, K::page_down, K::home, K::end, K::space, K::enter, K::escape, K::tab, K::backspace,
                    K::shift, K::control, K::alt, K::minus, K::equals, K::left_bracket, K::right_bracket, K::comma,
                    K::period, K::slash, K::mouse_left, K::mouse_middle, K::mouse_right, K::pad_a, K::pad_b, K::pad_x,
                    K::pad_y, K::pad_back, K::pad_start, K::pad_left, K::pad_right, K::pad_up, K::pad_down,
                    K::pad_left_shoulder, K::pad_right_shoulder, K::pad_left_trigger, K::pad_right_trigger>);

}  // namespace

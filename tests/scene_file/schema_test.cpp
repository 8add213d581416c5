// The schema and the manual against the table of properties.

#include <gmock/gmock.h>

#include <fstream>

#include "formats/scene_file/spelling.hpp"
#include "scene_file/schema_generator.hpp"
#include "support/files.hpp"

namespace diorama::test {
namespace {

constexpr const char* schema_file = DIORAMA_SOURCE_DIR "/schema/scene.schema.json";

TEST(Schema, IsWhatTheTableGenerates) {
  const std::string generated = generate_schema();
  if (read_file(schema_file) == generated) return;
  const std::filesystem::path fresh = std::filesystem::absolute("scene.schema.json");
  std::ofstream{fresh, std::ios::binary} << generated;
  ADD_FAILURE() << "The schema is stale. To regenerate it:\n  cp " << fresh << " \"" << schema_file << '"';
}

/// Adds `schema`, and all that it stands for: what it refers to, its alternatives, and the items of a list or a map.
void expand(const Value& root, const Value& schema, std::vector<const Value*>& all) {
  if (schema.type() != Value::Type::object) return;
  all.push_back(&schema);
  const std::string_view reference = schema["$ref"].string();
  if (!reference.empty()) expand(root, root["definitions"][reference.substr(reference.rfind('/') + 1)], all);
  for (const char* list : {"anyOf", "allOf"}) {
    for (const Value& alternative : schema[list].array()) expand(root, alternative, all);
  }
  for (const char* inner : {"items", "additionalProperties"}) expand(root, schema[inner], all);
}

using Path = std::vector<std::string_view>;

/// True if the committed schema lets a file have each of these keys inside the one before.
bool schema_allows(const Path& path) {
  static const Value root = Value::from_json(read_file(schema_file)).value();
  std::vector<const Value*> here{&root};
  for (const std::string_view key : path) {
    std::vector<const Value*> inside;
    for (const Value* schema : here) expand(root, (*schema)["properties"][key], inside);
    here = inside;
  }
  return !here.empty();
}

/// The manual from a heading to the next.
std::string manual_section(const std::string& heading) {
  const std::string manual = '\n' + read_file(DIORAMA_SOURCE_DIR "/docs/scene-file.md");
  const std::size_t start = manual.find("# " + heading + '\n');
  return start != std::string::npos ? manual.substr(start, manual.find("\n#", start) - start) : "";
}

std::string as_code(std::string_view word) { return '`' + std::string{word} + '`'; }

template <class T>
void expect_keys_at(const Path& place, const std::string& heading) {
  const std::string section = manual_section(heading);
  for_each_property<T>([&](const auto& property) {
    Path path = place;
    path.push_back(property.name);
    EXPECT_TRUE(schema_allows(path)) << "the schema lacks " << testing::PrintToString(path);
    EXPECT_TRUE(section.find(as_code(property.name)) != std::string::npos) << heading << " lacks " << property.name;
  });
}

TEST(Schema, AllowsAKeyOnlyInItsPlace) {
  EXPECT_TRUE(schema_allows({"nodes", "children", "sprite", "radius"}));
  EXPECT_FALSE(schema_allows({"nodes", "wall", "radius"}));
  EXPECT_FALSE(schema_allows({"radius"}));
}

TEST(Schema, ItAndTheManualHaveEveryKeyInItsPlace) {
  expect_keys_at<Settings>({}, "The scene file");
  expect_keys_at<Canvas>({"canvas"}, "The scene file");
  expect_keys_at<Node>({"nodes"}, "Nodes");
  expect_keys_at<SideCamera>({"camera"}, "The side camera");
  expect_keys_at<FirstPersonCamera>({"camera"}, "The first-person camera");
  expect_keys_at<Environment>({"environment"}, "The environment");
  expect_keys_at<Sky>({"environment", "sky"}, "The environment");
  expect_keys_at<Fog>({"environment", "fog"}, "The environment");
  expect_keys_at<Frame>({"art", "frames"}, "Art");
  expect_keys_at<Sprite>({"nodes", "sprite"}, "`sprite`");
  expect_keys_at<Rectangle>({"nodes", "rectangle"}, "`rectangle` and `text`");
  expect_keys_at<Text>({"nodes", "text"}, "`rectangle` and `text`");
  expect_keys_at<Font>({"nodes", "text", "font"}, "`rectangle` and `text`");
  expect_keys_at<Lattice>({"nodes", "tiles"}, "`tiles`");
  expect_keys_at<Tile>({"nodes", "tiles", "set"}, "`tiles`");
  expect_keys_at<Ground>({"nodes", "ground"}, "`ground`");
  expect_keys_at<Cell>({"nodes", "grid", "legend"}, "`grid`");
  expect_keys_at<Sectors::Plan>({"nodes", "sectors"}, "`sectors`");
  expect_keys_at<Sectors::Area>({"nodes", "sectors", "areas"}, "`sectors`");
  expect_keys_at<Sectors::Edge>({"nodes", "sectors", "areas", "edges"}, "`sectors`");
  expect_keys_at<Sectors::Line>({"nodes", "sectors", "lines"}, "`sectors`");
  expect_keys_at<Sectors::Side>({"nodes", "sectors", "lines", "front"}, "`sectors`");
  expect_keys_at<Sectors::Face>({"nodes", "sectors", "lines", "back", "upper"}, "`sectors`");
  expect_keys_at<Mover>({"nodes", "sectors", "areas", "movers"}, "Doors, lifts and switches");
  expect_keys_at<Mover>({"nodes", "grid", "legend", "movers"}, "Doors, lifts and switches");
  expect_keys_at<Trigger>({"nodes", "trigger"}, "Doors, lifts and switches");
  expect_keys_at<Wall>({"nodes", "wall"}, "`wall`");
  expect_keys_at<Shape>({"nodes", "shapes"}, "Shapes");
  expect_keys_at<Animation>({"nodes", "animation"}, "Animation");
  expect_keys_at<Track>({"nodes", "animation", "tracks"}, "Animation");
  expect_keys_at<NamedAnimation>({"nodes", "animations"}, "Animation");
  expect_keys_at<NamedAnimation::Clip>({"nodes", "animations", "clips"}, "Animation");
  expect_keys_at<Playback>({"nodes", "playback"}, "Animation");
  expect_keys_at<Light>({"nodes", "light"}, "Nodes");
  expect_keys_at<Emitter>({"nodes", "emitter"}, "`emitter`");
  expect_keys_at<Decal>({"nodes", "decal"}, "`decal`");
}

TEST(Schema, TheManualHasEveryDrawableAndEveryChannel) {
  for (const DrawableKind& kind : drawable_kinds())
    EXPECT_THAT(manual_section("Nodes"), testing::HasSubstr(as_code(kind.name)));
  for (const std::string_view channel : enum_words<Channel>)
    EXPECT_THAT(manual_section("Animation"), testing::HasSubstr(as_code(channel)));
}

}  // namespace
}  // namespace diorama::test

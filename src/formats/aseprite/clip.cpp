#include <fmt/core.h>

#include "formats/aseprite/document.hpp"
#include "formats/aseprite/format.hpp"
#include "formats/common/syntax.hpp"
#include "formats/formats.hpp"

namespace diorama {
namespace aseprite {
namespace {

constexpr Range pixel_count{.min = 0, .max = 1 << 28};

Art clip_of_document(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  const Document document = read_document(file, context);
  const auto frame_at = [&](int index) {
    return Frame{Texture{flatten(document, index, context)}, document.frames[index].milliseconds / 1000.0};
  };
  const int frame_count = static_cast<int>(document.frames.size());
  return make_clip(choose_tag(document.tags, tag, frame_count, from), frame_at, context.limits());
}

Tag read_exported_tag(const Json& json) {
  Tag tag{.name = json["name"].string(),
          .first = json["from"].integer(not_negative),
          .last = json["to"].integer(not_negative),
          .place = json.place()};
  tag.direction = json["direction"].choice_or(Direction::forward, {{"forward", Direction::forward},
                                                                   {"reverse", Direction::reverse},
                                                                   {"pingpong", Direction::ping_pong},
                                                                   {"pingpong_reverse", Direction::ping_pong_reverse}});
  if (const Json repeat = json["repeat"]) {
    // Aseprite writes this number as a string.
    const std::optional<std::int64_t> passes = parse_integer(repeat.text());
    if (!passes || *passes < 0 || *passes > UINT16_MAX) repeat.expected("a count from 0 to 65535");
    tag.passes = static_cast<int>(*passes);
  }
  return tag;
}

Size read_exported_size(const Json& json) { return {json["w"].integer(pixel_count), json["h"].integer(pixel_count)}; }

Region read_exported_region(const Json& json) {
  const Size size = read_exported_size(json.object());
  return {json["x"].integer(pixel_count), json["y"].integer(pixel_count), size.width, size.height};
}

void expect_inside(Region region, Size whole, std::string_view what, const Json& json) {
  if (region.x + region.width <= whole.width && region.y + region.height <= whole.height) return;
  fail(json.place(), fmt::format("this frame does not fit in {}, which is {}x{}", what, whole.width, whole.height));
}

Frame read_exported_frame(const Json& json, const Texture& sheet, LoadContext& context) {
  if (json["rotated"].boolean_or(false)) json["rotated"].expected("false", "pack the sheet without turning frames");
  Frame frame{.seconds = json["duration"].number_or(100, not_negative) / 1000};
  Region region = read_exported_region(json["frame"]);
  if (json["spriteSourceSize"] && json["sourceSize"]) {
    const Region kept = read_exported_region(json["spriteSourceSize"]);
    const Size untrimmed = read_exported_size(json["sourceSize"]);
    expect_inside(kept, untrimmed, R"(its "sourceSize")", json["spriteSourceSize"]);
    // The export's inner padding is part of the frame's box.
    const int padding = std::max(0, std::min(region.width - kept.width, region.height - kept.height) / 2);
    region = intersection(region, {region.x + padding, region.y + padding, kept.width, kept.height});
    if (untrimmed != Size{region.width, region.height}) {
      frame.offset = {kept.x, kept.y};
      frame.untrimmed = untrimmed;
    }
  }
  if (!context.is_placeholder(sheet)) expect_inside(region, sheet.size(), "the sheet", json["frame"]);
  frame.image = context.crop(sheet, region);
  return frame;
}

Art clip_of_export(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  const JsonDocument document{file, context};
  const Json list = document.root()["frames"], meta = document.root()["meta"];
  if (list.size() == 0) list.expected("the frames of an Aseprite sprite sheet");
  std::vector<Json> frames;
  for (const Json frame : list.is_array() ? list.items() : list.members()) frames.push_back(frame);
  std::vector<Tag> tags;
  for (const Json each : meta["frameTags"].items()) tags.push_back(read_exported_tag(each));

  const Tag chosen = choose_tag(tags, tag, static_cast<int>(frames.size()), from);
  const Texture sheet = context.texture(meta["image"]);
  return make_clip(
      chosen, [&](int index) { return read_exported_frame(frames[index], sheet, context); }, context.limits());
}

}  // namespace
}  // namespace aseprite

bool is_aseprite_sheet(const Json& root) { return root.has("frames") && root.has("meta"); }

void refuse_aseprite_sheet(const Json& root, LoadContext& /*context*/, Scene& /*scene*/) {
  fail(root.place(), R"(this is an Aseprite sheet, not a level; a scene file can play it as {"aseprite": FILE})",
       Problem::Code::unknown_format);
}

Art read_aseprite_clip(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  if (aseprite::is_document(file)) return aseprite::clip_of_document(file, tag, from, context);
  if (syntax_of(file) == Syntax::json) return aseprite::clip_of_export(file, tag, from, context);
  fail(file.place(0), "this is neither an Aseprite file nor the JSON of a sprite sheet", Problem::Code::unknown_format);
}

Result<Art> load_clip(const std::filesystem::path& file, std::string_view tag, const LoadOptions& options) {
  LoadReport report;
  LoadContext context{options, report};
  Art clip;
  const Result<> done = context.run(file, [&] {
    const File input = context.read_input(file);
    clip = read_aseprite_clip(input, tag, input.place(), context);
  });
  if (!done) return done.error();
  return clip;
}

}  // namespace diorama

#include <fmt/core.h>

#include "formats/aseprite/document.hpp"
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
Point read_exported_point(const Json& json) { return {json["x"].integer(pixel_count), json["y"].integer(pixel_count)}; }

Frame read_exported_frame(const Json& json, const Texture& sheet, LoadContext& context) {
  if (json["rotated"].boolean_or(false)) json["rotated"].expected("false", "pack the sheet without turning frames");
  const Json box = json["frame"].object();
  const Point corner = read_exported_point(box);
  const Size size = read_exported_size(box);
  const Region region{corner.x, corner.y, size.width, size.height};

  Frame frame{.seconds = json["duration"].number_or(100, not_negative) / 1000};
  if (context.is_placeholder(sheet)) {
    frame.image = context.placeholder(size);
  } else if (!region.empty()) {
    if (intersection(region, sheet.region()) != region) {
      fail(box.place(), fmt::format("this frame does not fit in the sheet, which is {}x{}", sheet.size().width,
                                    sheet.size().height));
    }
    frame.image = context.crop(sheet, region);
  }
  if (json["spriteSourceSize"] && json["sourceSize"] && read_exported_size(json["sourceSize"]) != size) {
    frame.offset = read_exported_point(json["spriteSourceSize"]);
    frame.untrimmed = read_exported_size(json["sourceSize"]);
  }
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

Art read_aseprite_clip(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  if (aseprite::is_document(file)) return aseprite::clip_of_document(file, tag, from, context);
  if (syntax_of(file) == Syntax::json) return aseprite::clip_of_export(file, tag, from, context);
  fail(file.place(), "this is neither an Aseprite file nor the JSON of a sprite sheet");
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

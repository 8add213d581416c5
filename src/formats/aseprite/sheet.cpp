#include "formats/aseprite/sheet.hpp"

#include <fmt/core.h>

#include <memory>

#include "formats/aseprite/sheet_tags.hpp"
#include "formats/common/json.hpp"
#include "formats/common/tolerate.hpp"
#include "formats/images/codecs.hpp"

namespace diorama::aseprite {
namespace {

constexpr Range pixel_count{.min = 0, .max = 1 << 28}, frame_number = pixel_count;

Tag read_exported_tag(const Json& json, LoadContext& context) {
  Tag tag{.name = json["name"].string(),
          .first = json["from"].integer(frame_number),
          .last = json["to"].integer(frame_number),
          .place = json.place()};
  tolerate(context, "the tag plays forward", [&] {
    tag.direction =
        json["direction"].choice_or(Direction::forward, {{"forward", Direction::forward},
                                                         {"reverse", Direction::reverse},
                                                         {"pingpong", Direction::ping_pong},
                                                         {"pingpong_reverse", Direction::ping_pong_reverse}});
  });
  tolerate(context, "the tag plays for ever", [&] {
    // Aseprite writes this number as a string.
    const Json repeat = json["repeat"];
    const std::optional<std::int64_t> passes = repeat ? parse_integer(repeat.text()) : 0;
    if (!passes || *passes < 0 || *passes > UINT16_MAX) repeat.expected("a count from 0 to 65535");
    tag.passes = static_cast<int>(*passes);
  });
  return tag;
}

std::vector<Tag> read_exported_tags(const Json& list, LoadContext& context) {
  std::vector<Tag> tags;
  tolerate(context, "the tags are left out", [&] {
    for (const Json json : list.items()) {
      tolerate(context, "the tag is left out", [&] { tags.push_back(read_exported_tag(json, context)); });
    }
  });
  return tags;
}

Size read_exported_size(const Json& json) { return {json["w"].integer(pixel_count), json["h"].integer(pixel_count)}; }

Region read_exported_region(const Json& json) {
  const Size size = read_exported_size(json.object());
  return {json["x"].integer(pixel_count), json["y"].integer(pixel_count), size.width, size.height};
}

bool fits_in(Region region, Size whole) {
  return region.x + region.width <= whole.width && region.y + region.height <= whole.height;
}

/// Gives `frame` its place in the untrimmed picture, and returns the part of its `box` that is not padding.
Region read_trimming(const Json& json, Size box, Frame& frame) {
  const Region kept = read_exported_region(json["spriteSourceSize"]);
  const Size untrimmed = read_exported_size(json["sourceSize"]);
  // A sprite that was split by its grid gives each cell's size, but the cell's place in the whole sprite.
  const bool is_grid_cell = untrimmed == Size{kept.width, kept.height};
  if (!is_grid_cell && !fits_in(kept, untrimmed)) {
    fail(json["spriteSourceSize"].place(), fmt::format(R"(this frame does not fit in its "sourceSize", which is {}x{})",
                                                       untrimmed.width, untrimmed.height));
  }
  if (!is_grid_cell) frame.offset = {kept.x, kept.y};
  frame.untrimmed = untrimmed;
  const int padding = std::max(0, std::min(box.width - kept.width, box.height - kept.height) / 2);
  return intersection({0, 0, box.width, box.height}, {padding, padding, kept.width, kept.height});
}

/// A packer lays a frame down by a quarter turn clockwise. `box` is its corner in the sheet and its upright size.
Texture stood_up(const Texture& sheet, Region box, Region part, const Place& place, LoadContext& context) {
  Image upright = allocate_image(part.width, part.height, place, context);
  const Image& packed = sheet.sheet_image();
  for (int y = 0; y < part.height; ++y) {
    const int column = box.x + box.height - 1 - (part.y + y), first_row = box.y + part.x;
    if (column >= packed.width()) continue;
    for (int x = 0; x < part.width && first_row + x < packed.height(); ++x) {
      upright.row(y)[x] = packed.row(first_row + x)[column];
    }
  }
  return Texture{std::move(upright)};
}

Frame read_exported_frame(const Json& json, const Texture& sheet, LoadContext& context) {
  const Region box = read_exported_region(json["frame"]);
  const bool rotated = json["rotated"].boolean_or(false), missing = context.is_placeholder(sheet);
  Frame frame{.untrimmed = {box.width, box.height}};
  tolerate(context, "the frame lasts 100 ms",
           [&] { frame.seconds = json["duration"].number_or(100, not_negative) / 1000; });
  Region part{0, 0, box.width, box.height};
  if (json["spriteSourceSize"] && json["sourceSize"]) {
    tolerate(context, "the frame is taken as untrimmed", [&] {
      part = read_trimming(json, {box.width, box.height}, frame);
    });
  }

  if (!missing && !fits_in(rotated ? Region{box.x, box.y, box.height, box.width} : box, sheet.size())) {
    context.warn(json["frame"].place(), fmt::format("this frame does not fit in the sheet, which is {}x{}; the rest of "
                                                    "it is left clear",
                                                    sheet.size().width, sheet.size().height));
  }
  frame.image = rotated && !missing && !part.empty()
                    ? stood_up(sheet, box, part, json.place(), context)
                    : context.crop(sheet, {box.x + part.x, box.y + part.y, part.width, part.height});
  if (frame.untrimmed == frame.image.size()) frame.untrimmed = {};
  return frame;
}

/// Aseprite names no image if it exported the data alone.
Texture load_sheet(const Json& name, const File& file, LoadContext& context) {
  if (name) return context.texture(name);
  const std::string likely = file.path.stem().string() + ".png";
  context.warn(name.place(), fmt::format(R"("image" is missing; looking for {})", quote(likely)));
  return context.texture(likely, name.place());
}

File with_spaces_for_control_characters(File file) {
  bool in_string = false, escaped = false;
  for (char& c : file.bytes) {
    if (c == '"' && !escaped) in_string = !in_string;
    if (in_string && static_cast<unsigned char>(c) < ' ') c = ' ';
    escaped = c == '\\' && !escaped;
  }
  return file;
}

/// Aseprite does not escape the tabs and line breaks in user data, which JSON forbids.
std::unique_ptr<JsonDocument> parse_export(const File& file, LoadContext& context) {
  try {
    return std::make_unique<JsonDocument>(file, context);
  } catch (const Failure& failure) {
    if (failure.fatal) throw;
    auto mended = unless_broken(
        [&] { return std::make_unique<JsonDocument>(with_spaces_for_control_characters(file), context); });
    if (!mended) throw;
    context.warn(failure.problem.place, failure.problem.message + "; each is read as a space");
    return std::move(*mended);
  }
}

}  // namespace

Art clip_of_sheet(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  const std::unique_ptr<JsonDocument> document = parse_export(file, context);
  const Json list = document->root()["frames"], meta = document->root()["meta"];
  if (list.size() == 0) list.expected("the frames of an Aseprite sprite sheet");
  std::vector<Json> frames;
  std::vector<std::string_view> names;
  for (const Json frame : list.is_array() ? list.items() : list.members()) {
    frames.push_back(frame);
    names.push_back(list.is_array() ? frame["filename"].text() : frame.key());
  }
  const std::vector<Tag> tags = read_exported_tags(meta["frameTags"], context);

  const Tag chosen = choose_tag(tags, tag, static_cast<int>(frames.size()), from, context);
  const std::vector<int> indices = frames_in_sheet(chosen, tags, names, context);
  const Texture sheet = load_sheet(meta["image"], file, context);
  return make_clip(
      chosen, indices, [&](int index) { return read_exported_frame(frames[index], sheet, context); }, context);
}

}  // namespace diorama::aseprite

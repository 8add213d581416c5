#include <fmt/core.h>

#include "formats/formats.hpp"
#include "formats/scene_file/reader.hpp"

namespace diorama::scene_file {
namespace {

constexpr std::string_view forms_of_art =
    R"(a colour, an image's file, "@name", or an object with "image", "frames", "sheet", "aseprite", "tileset" or "views")";

constexpr Range seconds_range = property_of<Frame, &Frame::seconds>.range;

/// How many cells of `side`, with `spacing` between them, fit after `margin`.
std::int64_t cells_along(int length, int side, int margin, int spacing) {
  return std::max<std::int64_t>(0, (std::int64_t{length} - margin + spacing) / (std::int64_t{side} + spacing));
}

}  // namespace

void Reader::read_into(const Json& json, Art& out) {
  if (json.is_string()) {
    Art& shared = art_by_spelling_[json.text()];
    // A missing image is looked up each time, so that each place that names it is reported.
    if (!shared || context_.is_placeholder(shared.at(0).image)) shared = read_named_art(json);
    out = shared;
    return;
  }
  const auto scope = context_.nest(json.place());
  if (json.has("frames")) {
    out = read_frames(json);
  } else if (json.has("sheet")) {
    out = read_sheet_clip(json);
  } else if (json.has("aseprite") || json.has("tileset")) {
    out = read_foreign_clip(json);
  } else if (json.has("views")) {
    out = read_views(json);
  } else if (json.has("image")) {
    json.expect_keys({"image", "region", "color_key"});
    out = read_picture(json);
  } else {
    json.expected(forms_of_art);
  }
}

void Reader::read_into(const Json& json, Texture& out) {
  const Art art = read<Art>(json);
  if (art.frames().size() != 1 || !art.views().empty()) json.expected("a single picture");
  out = art.at(0).image;
}

Art Reader::read_named_art(const Json& json) {
  const std::string_view text = json.text();
  const bool like_a_file = text.find('.') != text.npos;
  if (text.starts_with('#') && !like_a_file) return json.color();
  if (text.starts_with('@')) {
    if (const auto named = art_.find(text.substr(1)); named != art_.end()) return named->second;
    if (!like_a_file) fail_undefined(json, text.substr(1), art_, "art");
  }
  return context_.texture(json);
}

/// The "image" of an object, under its "color_key" and "region".
Texture Reader::read_picture(const Json& json) {
  const Json image = json["image"], key = json["color_key"];
  const Texture picture =
      given(key) ? context_.texture(image.string(), image.place(), key.color()) : read<Texture>(image);
  return given(json["region"]) ? cut(picture, json["region"]) : picture;
}

Texture Reader::cut(const Texture& picture, const Json& region) {
  const Region part = region.region();
  const Size size = picture.size();
  if (part.empty()) fail(region.place(), R"("region" must have a width and a height above 0)");
  if (!context_.is_placeholder(picture) && intersection(part, {0, 0, size.width, size.height}) != part) {
    fail(region.place(), fmt::format(R"("region" must lie inside the image, which is {}x{})", size.width, size.height));
  }
  return context_.crop(picture, part);
}

Art Reader::read_frames(const Json& json) {
  json.expect_keys({"frames", "seconds", "loop"});
  const double seconds = json["seconds"].number_or(Frame{}.seconds, seconds_range);
  std::vector<Frame> frames;
  for (const Json& item : json["frames"].array().items()) {
    Frame& frame = frames.emplace_back(Frame{.seconds = seconds});
    if (item.is_object()) {
      read_keys(item, frame, words("image", "region", "color_key"));
      if (given(item["image"])) frame.image = read_picture(item);
    } else {
      frame.image = read<Texture>(item);
    }
  }
  return Art::clip(std::move(frames), given(json["loop"]) ? read<Loop>(json["loop"]) : Loop::repeat);
}

/// Cuts the "cells" of a "sheet", or all of them.
std::vector<Texture> Reader::read_sheet_cells(const Json& json) {
  const Texture sheet = read<Texture>(json["sheet"]);
  const Size size = sheet.size(), cell = json["cell"].dimensions();
  const int margin = json["margin"].integer_or(0, not_negative), spacing = json["spacing"].integer_or(0, not_negative);
  const Json chosen = json["cells"];
  if (context_.is_placeholder(sheet)) {
    constexpr std::size_t likely_enough = 1024;
    return {chosen.size() > 0 ? chosen.size() : likely_enough, context_.placeholder(cell)};
  }

  const std::int64_t columns = cells_along(size.width, cell.width, margin, spacing);
  const std::int64_t count = columns * cells_along(size.height, cell.height, margin, spacing);
  if (count == 0) {
    fail(json["cell"].place(),
         fmt::format("a cell does not fit in the sheet, which is {}x{}", size.width, size.height));
  }
  context_.spend_nodes(chosen.size() > 0 ? chosen.size() : count, json.place());
  std::vector<Texture> cells;
  const auto add = [&](std::int64_t index) {
    const auto x = static_cast<int>(margin + index % columns * (std::int64_t{cell.width} + spacing));
    const auto y = static_cast<int>(margin + index / columns * (std::int64_t{cell.height} + spacing));
    cells.push_back(context_.crop(sheet, {x, y, cell.width, cell.height}));
  };
  for (const Json& index : chosen.items()) add(index.integer64({0, static_cast<double>(count - 1)}));
  for (std::int64_t index = 0; index < count && chosen.size() == 0; ++index) add(index);
  return cells;
}

Art Reader::read_sheet_clip(const Json& json) {
  json.expect_keys({"sheet", "cell", "margin", "spacing", "cells", "seconds", "loop"});
  const double seconds = json["seconds"].number_or(Frame{}.seconds, seconds_range);
  std::vector<Frame> frames;
  for (Texture& cell : read_sheet_cells(json)) frames.push_back({std::move(cell), seconds});
  return Art::clip(std::move(frames), given(json["loop"]) ? read<Loop>(json["loop"]) : Loop::repeat);
}

Art Reader::read_foreign_clip(const Json& json) {
  const bool aseprite = json.has("aseprite");
  const Json file = json[aseprite ? "aseprite" : "tileset"], part = json[aseprite ? "tag" : "tile"];
  json.expect_keys({file.key(), part.key(), "loop"});
  const std::string tag = aseprite ? part.string_or() : "";
  const int tile = aseprite ? -1 : part.integer(not_negative);

  const std::filesystem::path path = context_.resolve(file);
  Art& clip = foreign_clips_[{path, fmt::format("{} {}", tile, tag)}];
  if (!clip) {
    const File source = context_.read(path, file.place());
    clip = aseprite ? read_aseprite_clip(source, tag, part.place(), context_)
                    : read_tiled_clip(source, tile, part.place(), context_);
  }
  if (!given(json["loop"])) return clip;
  context_.spend_nodes(clip.frames().size(), json.place());
  return Art::clip({clip.frames().begin(), clip.frames().end()}, read<Loop>(json["loop"]));
}

Art Reader::read_views(const Json& json) {
  json.expect_keys({"views"});
  std::vector<Art> views;
  for (const Json& item : json["views"].array().items()) {
    views.push_back(read<Art>(item));
    if (!views.back().views().empty()) fail(item.place(), "a view cannot have views of its own");
  }
  if (!views.empty()) context_.spend_nodes(views.front().frames().size(), json.place());
  return Art::directional(std::move(views));
}

}  // namespace diorama::scene_file

#include <algorithm>

#include "formats/scene_file/writer.hpp"

namespace diorama::scene_file {
namespace {

bool is_whole_sheet(const Texture& picture) { return picture.size() == picture.sheet_image().size(); }

bool is_still(const Art& art) {
  return art.views().empty() && art.frames().size() == 1 && art.at(0).image && art.at(0).offset == Point{} &&
         art.at(0).untrimmed == Size{};
}

std::string hint_for(const Texture& sheet) {
  std::string hint = std::filesystem::path{sheet.file()}.stem().string();
  const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '.'; };
  std::replace_if(hint.begin(), hint.end(), std::not_fn(is_plain), '_');
  return hint.empty() ? "sheet" : hint;
}

}  // namespace

std::string Writer::write(const Art& art) {
  if (!art) return R"({"frames": []})";
  if (art.color()) return write(*art.color());
  if (is_still(art)) return write(art.at(0).image);

  const bool directional = !art.views().empty();
  std::string& name =
      art_.name_by_address[directional ? static_cast<const void*>(art.views().data()) : art.frames().data()];
  if (name.empty() && directional) {
    Parts views;
    for (const Art& view : art.views()) views.push_back(write(view));
    name = art_.define("views", in_line("{}", {member("views", in_block("[]", views))}));
  } else if (name.empty()) {
    name = art_.define("clip", write_clip(art));
  }
  return json_string('@' + name);
}

std::string Writer::write(const Texture& picture) {
  return is_whole_sheet(picture) ? json_string(images_.name(picture)) : in_line("{}", picture_members(picture));
}

/// A sheet that is cut up gets a name, so that its file is spelled once.
Parts Writer::picture_members(const Texture& picture) {
  if (!picture) return {};
  if (is_whole_sheet(picture)) return {member("image", write(picture))};
  std::string& name = art_.name_by_address[&picture.sheet_image()];
  if (name.empty()) name = art_.define(hint_for(picture), json_string(images_.name(picture)));
  return {member("image", json_string('@' + name)), member("region", write(picture.region()))};
}

std::string Writer::write_clip(const Art& art) {
  const Frame usual{.seconds = art.frames().front().seconds};
  Parts frames;
  for (const Frame& frame : art.frames()) {
    Parts parts = picture_members(frame.image);
    for (std::string& part : members(frame, usual)) parts.push_back(std::move(part));
    frames.push_back(in_line("{}", parts));
  }
  Parts parts = members(usual);
  if (art.loop() != Loop::repeat) parts.push_back(member("loop", write(art.loop())));
  parts.push_back(member("frames", in_block("[]", frames)));
  return in_line("{}", parts);
}

}  // namespace diorama::scene_file

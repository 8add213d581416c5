#include "formats/cub3d/surfaces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diorama::cub3d {
namespace {

Color read_color(const Setting& setting) {
  std::array<std::uint8_t, 3> channels{};
  std::string_view rest = setting.value;
  for (std::size_t i = 0; i < channels.size(); ++i) {
    const std::string_view field = i + 1 < channels.size() ? rest.substr(0, rest.find(',')) : rest;
    const std::optional<std::int64_t> number = parse_integer(field);
    if (!number || *number < 0 || *number > 255) {
      fail(setting.place, fmt::format("{} must be an image, or three numbers from 0 to 255 as in 220,100,0, not {}",
                                      quote(setting.key), quote(setting.value)));
    }
    channels[i] = *number;
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  }
  return {channels[0], channels[1], channels[2]};
}

}  // namespace

Art Surfaces::read(std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    const auto setting = file_.settings.find(std::string{key});
    if (setting == file_.settings.end()) continue;
    Art art;
    return context_.attempt([&] { art = read(setting->second); }) ? art : context_.placeholder();
  }
  return {};
}

Art Surfaces::read(const Setting& setting) {
  const std::string& value = setting.value;
  if (image_name_length(value)) return read_image(setting);
  const bool has_words = value.find_first_not_of("0123456789+- \t") != std::string::npos;
  if (value.find(',') != std::string::npos || !has_words) return read_color(setting);
  return read_image(setting);
}

/// The programs run from their project's top folder, so paths start there and not beside the map.
Texture Surfaces::read_image(const Setting& setting) {
  std::string name = setting.value.substr(0, image_name_length(setting.value).value_or(std::string::npos));
  std::erase(name, '"');
  constexpr int most_steps_up = 4;
  std::string path = name;
  for (int steps = 0; steps <= most_steps_up && !name.starts_with('/'); ++steps) {
    if (context_.find(path, setting.place)) return context_.texture(path, setting.place);
    path.insert(0, "../");
  }
  const LoadOptions& options = context_.options();
  if (options.placeholders || !options.root.empty() || name.starts_with('/'))
    return context_.texture(name, setting.place);
  fail(setting.place,
       fmt::format("cannot find {}: looked from this file's folder and from the {} above it", quote(name),
                   most_steps_up),
       Problem::Code::unreadable);
}

void Surfaces::warn_of_unknown_keys() const {
  constexpr std::array<std::string_view, 9> known{"NO", "SO", "WE", "EA", "DO", "DR", "DOOR", "SP", "SPRITE"};
  // A key of one character is the floor's, the ceiling's or a cell's.
  for (const auto& entry : file_.settings) {
    const Setting& setting = entry.second;
    const auto is_this = [&](std::string_view key) { return equal_ignoring_case(key, setting.key); };
    if (setting.key.size() == 1 || std::any_of(known.begin(), known.end(), is_this)) continue;
    context_.warn_unknown(setting.place, "key", setting.key, known);
  }
}

}  // namespace diorama::cub3d

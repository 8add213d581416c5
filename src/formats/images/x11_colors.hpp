#pragma once

#include <diorama/color.hpp>
#include <optional>
#include <string_view>

namespace diorama {

/// Reads an X11 colour: a name such as "Dark Slate Grey", or '#' and one to four hexadecimal digits a channel.
std::optional<Color> parse_x11_color(std::string_view text);

}  // namespace diorama

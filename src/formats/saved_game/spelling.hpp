#pragma once

#include <diorama/saved_game.hpp>

#include "formats/scene_file/spelling.hpp"
#include "query/machinery_access.hpp"

// A saved game is a scene file with two more keys: "game", and last of all "checksum". In "game" a node is its number
// in tree order, from 0 for the root, null for none and -1 for one that was removed. These tables leave out the members
// that hold nodes.

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<DoorOptions> = Table{"options",
    Property{"slide_seconds", &DoorOptions::slide_seconds}.within(any_number),
    Property{"wait_seconds", &DoorOptions::wait_seconds}.within(any_number),
    Property{"push_seconds", &DoorOptions::push_seconds}.within(any_number),
    Property{"push_cells", &DoorOptions::push_cells}};

template <> inline constexpr auto property_table<Walker> = Table{"walker",
    Property{"position", &Walker::position}.within(any_number),
    Property{"feet", &Walker::feet}.within(any_number),
    Property{"velocity", &Walker::velocity}.within(any_number),
    Property{"rise", &Walker::rise}.within(any_number),
    Property{"radius", &Walker::radius}.within(any_number),
    Property{"height", &Walker::height}.within(any_number),
    Property{"step", &Walker::step}.within(any_number),
    Property{"gravity", &Walker::gravity}.within(any_number),
    Property{"mask", &Walker::mask}.within({0, 0xffffffff})};

template <> inline constexpr auto property_table<Body> = Table{"body",
    Property{"box", &Body::box}.within(any_number),
    Property{"velocity", &Body::velocity}.within(any_number),
    Property{"max_slope", &Body::max_slope}.within(any_number),
    Property{"step", &Body::step}.within(any_number),
    Property{"drop_through", &Body::drop_through},
    Property{"mask", &Body::mask}.within({0, 0xffffffff})};

template <> inline constexpr auto property_table<Contacts> = Table{"contacts",
    Property{"ground_normal", &Contacts::ground_normal}.within(any_number),
    Property{"ground_world", &Contacts::ground_world}};
// clang-format on

namespace saved_game {

inline constexpr std::string_view checksum_key = "checksum";

inline constexpr std::array<std::pair<std::string_view, NodeId Contacts::*>, 4> contact_sides{
    {{"ground", &Contacts::ground},
     {"ceiling", &Contacts::ceiling},
     {"left", &Contacts::left},
     {"right", &Contacts::right}}};

/// FNV-1a of all that comes before the checksum's key. It passes over the spacing, which a copy between systems may
/// change.
inline std::string checksum_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  text = text.substr(0, text.rfind(std::string{'"'}.append(checksum_key) + '"'));
  for (const char byte : text.substr(std::min(text.find('{'), text.size()))) {
    if (static_cast<unsigned char>(byte) > ' ') hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return std::to_string(hash);
}

}  // namespace saved_game
}  // namespace diorama

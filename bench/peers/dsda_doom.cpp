#include <fmt/core.h>

#include <cmath>
#include <cstring>

#include "guest.hpp"
#include "support/files.hpp"
#include "works/doom.hpp"

// Debian's dsda-doom plays a demo of the turn as fast as it can, with its software renderer and no display. Its time
// is that of a tic, the drawing, and SDL's conversion of the 8-bit frame to 32 bits.

namespace diorama::bench {
namespace {

constexpr const char* port = "/usr/games/dsda-doom";

/// The world alone, over the whole frame, with 90 degrees across it and the original's light.
constexpr const char* port_settings =
    "videomode \"Software\"\n render_aspect 3\n render_doom_lightmaps 1\n boom_translucent_sprites 0\n"
    "screenblocks 11\n hud_displayed 0\n dsda_hide_weapon 1\n dsda_strict_mode 0\n show_messages 0\n"
    "dsda_show_demo_attempts 0\n hudadd_demoprogressbar 0\n palette_ondamage 0\n palette_onbonus 0\n"
    "render_wipescreen 0\n render_vsync 0\n uncapped_framerate 0\n dsda_auto_key_frame_depth 0\n";

/// A WAD's bytes, to be changed in place.
class WadEditor {
 public:
  explicit WadEditor(const std::filesystem::path& file) : bytes(test::read_file(file)) {}

  /// Calls `edit(fields)` for each record of a map's lump. A record is `Count` fields of 16 bits.
  template <std::size_t Count, class Edit>
  void edit_each(const std::string& map, const std::string& lump, const Edit& edit) {
    const std::size_t entry = entry_of(lump, entry_of(map, number_at(8))), start = number_at(entry);
    std::array<std::int16_t, Count> fields{};
    for (std::size_t at = start; at < start + number_at(entry + 4); at += sizeof fields) {
      std::memcpy(fields.data(), &bytes.at(at), sizeof fields);
      edit(fields);
      std::memcpy(&bytes.at(at), fields.data(), sizeof fields);
    }
  }

  std::string bytes;

 private:
  [[nodiscard]] std::size_t number_at(std::size_t at) const {
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes.at(at), sizeof number);
    return number;
  }

  [[nodiscard]] std::size_t entry_of(std::string name, std::size_t entry) const {
    name.resize(8);
    while (bytes.compare(entry + 8, 8, name) != 0) entry += 16;
    return entry;
  }
};

/// With the player in place, and no special to move a wall or flicker a light.
std::string stilled_wad(const DoomTurn& turn) {
  WadEditor wad{turn.wad};
  wad.edit_each<7>(turn.map, "LINEDEFS", [](auto& line) { line[3] = 0; });
  wad.edit_each<13>(turn.map, "SECTORS", [](auto& sector) { sector[11] = 0; });
  wad.edit_each<5>(turn.map, "THINGS", [&](auto& thing) {
    auto& [x, y, angle, type, flags] = thing;
    if (type != 1 || !turn.place) return;
    x = static_cast<std::int16_t>(turn.place->x);
    y = static_cast<std::int16_t>(-turn.place->y);
    angle = 0;
  });
  return wad.bytes;
}

/// A DeHackEd patch in which each of DOOM's states lasts for ever.
std::string endless_states() {
  std::string patch;
  for (int state = 1; state < 967; ++state) patch += fmt::format("Frame {}\nDuration = -1\n\n", state);
  return patch;
}

/// For one player on the hard skill, in the version whose turns have 16 bits.
std::string demo_of(const DoomTurn& turn) {
  const bool in_episode = turn.map[0] == 'E';
  const auto episode = static_cast<char>(in_episode ? turn.map[1] - '0' : 1);
  const auto map = static_cast<char>(std::stoi(turn.map.substr(3)));
  std::string demo{111, 3, episode, map, 0, 0, 0, 0, 0, 1, 0, 0, 0};
  const auto heading = [](int frame) { return std::lround(std::max(frame, 0) * 65536.0 / DoomTurn::views); };
  for (int frame = -DoomTurn::idle_tics; frame < 1000 * DoomTurn::views; ++frame) {
    const long step = heading(frame) - heading(frame - 1);
    demo += {0, 0, static_cast<char>(step), static_cast<char>(step >> 8), 0};
  }
  return demo + '\x80';
}

Image from_xrgb(Image image) {
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) image.set(x, y, rgb(image.row(y)[x] & 0xffffffU));
  }
  return image;
}

}  // namespace

Contender dsda_doom(const DoomTurn& turn, Size frame) {
  if (!std::filesystem::exists(port)) throw Unavailable{"dsda-doom is not installed"};
  const auto home = std::make_shared<test::Folder>();
  const std::string no_animations(23, '\xff');
  // LD_PRELOAD cannot name a path that has a space.
  std::filesystem::copy_file(DSDA_DOOM_HOOK, *home / "hook.so");
  std::vector<std::string> command{"env",
                                   "--ignore-environment",
                                   "--chdir=" + home->path().string(),
                                   "HOME=.",
                                   "SDL_VIDEODRIVER=dummy",
                                   "LD_PRELOAD=./hook.so",
                                   port,
                                   "-nosound",
                                   "-nojoy",
                                   "-nomouse",
                                   "-no_message_box"};
  const auto give = [&](const std::string& option, const std::string& value) {
    command.insert(command.end(), {option, value});
  };
  give("-iwad", home->write(turn.wad.filename(), stilled_wad(turn)));
  give("-file", home->write("animated.lmp", no_animations));
  give("-deh", home->write("endless.deh", endless_states()));
  give("-config", home->write("settings.cfg", port_settings));
  give("-timedemo", home->write("turn.lmp", demo_of(turn)));
  give("-geometry", fmt::format("{}x{}w", frame.width, frame.height));

  Contender doom = guest("dsda-doom", command, frame);
  doom.picture = [home, raw = doom.picture] { return from_xrgb(raw()); };
  return doom;
}

}  // namespace diorama::bench

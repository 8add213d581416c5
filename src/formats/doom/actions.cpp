#include "formats/doom/actions.hpp"

#include <algorithm>

namespace diorama::doom {
namespace {

using enum Goal;
constexpr double door_wait = 150, lift_wait = 105, long_wait = 1050;

constexpr Movement floor_to(Goal goal, double beyond = 0, double speed = 1, double wait = 0) {
  return {Mover::Moves::floor, goal, beyond, speed, wait};
}
constexpr Movement ceiling_to(Goal goal, double beyond = 0, double speed = 1, double wait = 0) {
  return {Mover::Moves::ceiling, goal, beyond, speed, wait};
}
constexpr Movement door_opens(double speed, double wait = 0) { return ceiling_to(lowest_ceiling, -4, speed, wait); }
constexpr Movement door_shuts(double speed, double wait = 0) { return ceiling_to(own_floor, 0, speed, wait); }
constexpr Movement stairs(double rise, double speed) { return {.beyond = rise, .speed = speed, .stairs = true}; }

/// In the order of the lowest three bits of Boom's generalised specials. Each works once, and then again and again.
enum Way : std::uint8_t { w1, wr, s1, sr, g1, gr, d1, dr };

std::optional<Action> set_off(const Movement& movement, Way way, const Linedef& line) {
  const bool manual = way >= d1;
  if (!manual && line.tag == 0) return std::nullopt;
  return Action{.movement = movement,
                .tag = manual ? std::nullopt : std::optional{line.tag},
                .when = way <= wr ? Trigger::When::crossed : Trigger::When::used,
                .once = way % 2 == 0};
}

std::optional<Action> original_action(const Linedef& line) {
  struct Row {
    Movement movement;
    std::vector<std::pair<int, Way>> specials;
  };
  // clang-format off
  static const std::vector<Row> rows{
      {door_opens(2, door_wait), {{1, dr}, {26, dr}, {27, dr}, {28, dr}, {4, w1}, {90, wr}, {29, s1}, {63, sr}}},
      {door_opens(8, door_wait), {{117, dr}, {108, w1}, {105, wr}, {111, s1}, {114, sr}}},
      {door_opens(2), {{31, d1}, {32, d1}, {33, d1}, {34, d1}, {2, w1}, {86, wr}, {103, s1}, {61, sr}, {46, gr}}},
      {door_opens(8), {{118, d1}, {109, w1}, {106, wr}, {112, s1}, {115, sr}}},
      {door_opens(8), {{133, s1}, {135, s1}, {137, s1}, {99, sr}, {134, sr}, {136, sr}}},
      {door_shuts(2), {{3, w1}, {75, wr}, {50, s1}, {42, sr}}},
      {door_shuts(8), {{110, w1}, {107, wr}, {113, s1}, {116, sr}}},
      {door_shuts(2, long_wait), {{16, w1}, {76, wr}, {175, s1}, {196, sr}}},
      {floor_to(lowest_floor, 0, 4, lift_wait), {{10, w1}, {88, wr}, {21, s1}, {62, sr}}},
      {floor_to(lowest_floor, 0, 8, lift_wait), {{121, w1}, {120, wr}, {122, s1}, {123, sr}}},
      {floor_to(lowest_floor), {{38, w1}, {82, wr}, {23, s1}, {60, sr}, {37, w1}, {84, wr}, {159, s1}, {177, sr}}},
      {floor_to(highest_floor), {{19, w1}, {83, wr}, {102, s1}, {45, sr}}},
      {floor_to(highest_floor, 8, 4), {{36, w1}, {98, wr}, {71, s1}, {70, sr}}},
      {floor_to(next_floor_down), {{219, w1}, {220, wr}, {221, s1}, {222, sr}}},
      {floor_to(lowest_ceiling), {{5, w1}, {91, wr}, {101, s1}, {64, sr}, {24, g1}}},
      {floor_to(lowest_ceiling, -8), {{56, w1}, {94, wr}, {55, s1}, {65, sr}}},
      {floor_to(next_floor_up), {{119, w1}, {128, wr}, {18, s1}, {69, sr}}},
      {floor_to(next_floor_up, 0, 4), {{130, w1}, {129, wr}, {131, s1}, {132, sr}}},
      {floor_to(next_floor_up, 0, 0.5), {{22, w1}, {95, wr}, {20, s1}, {68, sr}, {47, g1}}},
      {floor_to(own_floor, 24), {{58, w1}, {92, wr}, {59, w1}, {93, wr}, {161, s1}, {180, sr}}},
      {floor_to(own_floor, 24, 0.5), {{143, w1}, {148, wr}, {15, s1}, {66, sr}}},
      {floor_to(own_floor, 32, 0.5), {{144, w1}, {149, wr}, {14, s1}, {67, sr}}},
      {floor_to(own_floor, 512), {{142, w1}, {147, wr}, {140, s1}, {178, sr}}},
      {ceiling_to(own_floor), {{145, w1}, {152, wr}, {41, s1}, {43, sr}}},
      {ceiling_to(own_floor, 8), {{44, w1}, {72, wr}, {167, s1}, {187, sr}}},
      {ceiling_to(highest_ceiling), {{40, w1}, {151, wr}, {166, s1}, {186, sr}}},
      {stairs(8, 0.25), {{8, w1}, {256, wr}, {7, s1}, {258, sr}}},
      {stairs(16, 4), {{100, w1}, {257, wr}, {127, s1}, {259, sr}}},
  };
  // clang-format on
  for (const Row& row : rows) {
    for (const auto& [special, way] : row.specials) {
      if (special == line.special) return set_off(row.movement, way, line);
    }
  }
  return std::nullopt;
}

/// Boom packs a kind, a speed and a goal into the bits of a special.
std::optional<Movement> generalised_movement(int special) {
  const auto bits = [&](int first, int count) {
    return static_cast<std::size_t>(special >> first & ((1 << count) - 1));
  };
  const double speed = 1 << bits(3, 2), sign = bits(6, 1) != 0 ? 1 : -1;
  const std::size_t goal = bits(7, 3);
  const double beyond = sign * std::array{0, 0, 0, 0, 0, 0, 24, 32}[goal];
  constexpr std::size_t to_next = 2, by_a_texture = 5;

  if (special >= 0x8000 || special < 0x3000) return std::nullopt;
  if (special >= 0x6000) {
    const Goal next = sign > 0 ? next_floor_up : next_floor_down;
    const std::array goals{highest_floor, lowest_floor, next,      lowest_ceiling,
                           own_ceiling,   own_floor,    own_floor, own_floor};
    return goal != by_a_texture ? std::optional{floor_to(goals[goal], beyond, speed)} : std::nullopt;
  }
  if (special >= 0x4000) {
    constexpr std::array goals{highest_ceiling, lowest_ceiling, own_ceiling, highest_floor,
                               own_floor,       own_ceiling,    own_ceiling, own_ceiling};
    if (goal == to_next || goal == by_a_texture) return std::nullopt;
    return ceiling_to(goals[goal], beyond, speed);
  }
  if (special >= 0x3c00) {
    const double wait = bits(5, 1) == 0 ? std::array{35.0, door_wait, 300.0, long_wait}[bits(8, 2)] : 0;
    return bits(6, 1) == 0 ? door_opens(2 * speed, wait) : door_shuts(2 * speed, wait);
  }
  if (special >= 0x3800) return door_opens(2 * speed, bits(5, 1) == 0 ? door_wait : 0);
  if (special >= 0x3400) {
    constexpr std::array goals{lowest_floor, next_floor_down, lowest_ceiling, lowest_floor};
    return floor_to(goals[bits(8, 2)], 0, 2 * speed, std::array{35.0, lift_wait, 175.0, 350.0}[bits(6, 2)]);
  }
  const double rise = std::array{4, 8, 16, 24}[bits(6, 2)];
  return stairs(bits(8, 1) != 0 ? rise : -rise, std::array{0.25, 0.5, 2.0, 4.0}[bits(3, 2)]);
}

std::optional<Movement> hexen_movement(const Linedef& line) {
  const auto arg = [&](std::size_t index) { return std::clamp<double>(line.args[index], 0, 0xffff); };
  const double speed = std::max(arg(1), 1.0) / 8, third = arg(2), fourth = arg(3);
  const double lift_delay = std::max(third, 1.0);
  switch (line.special) {
    case 10: return door_shuts(speed);
    case 11: return door_opens(speed);
    case 12:
    case 13: return door_opens(speed, third);
    case 20: return floor_to(own_floor, -third, speed);
    case 21: return floor_to(lowest_floor, 0, speed);
    case 22: return floor_to(next_floor_down, 0, speed);
    case 23: return floor_to(own_floor, third, speed);
    case 24: return floor_to(highest_floor, 0, speed);
    case 25: return floor_to(next_floor_up, 0, speed);
    case 35: return floor_to(own_floor, 8 * third, speed);
    case 36: return floor_to(own_floor, -8 * third, speed);
    case 40: return ceiling_to(own_ceiling, -third, speed);
    case 41: return ceiling_to(own_ceiling, third, speed);
    case 62: return floor_to(lowest_floor, 8, speed, lift_delay);
    case 63: return floor_to(own_floor, -8 * fourth, speed, lift_delay);
    case 64: return floor_to(highest_floor, 0, speed, lift_delay);
    case 65: return floor_to(own_floor, 8 * fourth, speed, lift_delay);
    case 202: {
      const double wait = (line.args[2] & 1) == 0 ? fourth * tics_a_second / 8 : 0;
      return (line.args[2] & 2) == 0 ? door_opens(speed, wait) : door_shuts(speed, wait);
    }
    case 206: return floor_to(lowest_floor, fourth, speed, lift_delay);
    case 217: return stairs(third, speed);
    case 238: return floor_to(lowest_ceiling, 0, speed);
    case 242: return floor_to(highest_floor, third - 128, speed);
    default: return std::nullopt;
  }
}

std::optional<Action> hexen_action(const Linedef& line) {
  const std::optional<Movement> movement = hexen_movement(line);
  const int activation = line.flags & Linedef::activation;
  if (!movement || activation == Linedef::by_monster || activation == Linedef::by_projectile) return std::nullopt;
  return Action{.movement = *movement,
                .tag = line.args[0] != 0 ? std::optional{line.args[0]} : std::nullopt,
                .when = activation == 0 ? Trigger::When::crossed : Trigger::When::used,
                .once = (line.flags & Linedef::repeats) == 0};
}

}  // namespace

std::optional<Action> action_of(const Linedef& line, bool hexen_specials) {
  if (line.special == 0) return std::nullopt;
  if (hexen_specials) return hexen_action(line);
  const std::optional<Movement> generalised = generalised_movement(line.special);
  return generalised ? set_off(*generalised, static_cast<Way>(line.special & 7), line) : original_action(line);
}

}  // namespace diorama::doom

#include "scene/drawables/grid.hpp"

#include <array>
#include <functional>
#include <utility>

#include "core/allocatable.hpp"
#include "core/numbers.hpp"
#include "scene/art_facts.hpp"
#include "scene/map_view.hpp"
#include "scene/property_numbers.hpp"

namespace diorama {
namespace {

void mix(std::size_t& hash, std::size_t part) { hash = (hash ^ part) * 0x9e3779b97f4a7c15U + (hash >> 29); }

std::size_t hash_of(const Art& art) {
  if (const auto color = art.color()) return std::bit_cast<std::uint32_t>(*color);
  const TextureData* texture = texture_at(art, 0);
  return texture != nullptr ? std::hash<const void*>{}(texture->texels.data) : 0;
}

std::size_t hash_of(const Cell& cell) {
  std::size_t hash = std::hash<std::string>{}(cell.class_name);
  for_each_art(cell, [&](const Art& art) { mix(hash, hash_of(art)); });
  for_each_property<Cell>([&]<class Row>(const Row& property) {
    if constexpr (std::is_assignable_v<std::optional<double>&, typename Row::Type>) {
      mix(hash, std::hash<typename Row::Type>{}(cell.*property.member));
    }
  });
  for (const auto& member : cell.properties.object()) {
    mix(hash, std::hash<double>{}(member.second.number()) + std::hash<std::string_view>{}(member.second.string()));
  }
  return hash;
}

bool in_range(const Cell& cell) {
  bool all = true;
  for_each_property<Cell>([&](const auto& property) { all = all && is_within(cell.*property.member, property.range); });
  return all;
}

Cell clamped(Cell cell) {
  for_each_property<Cell>([&](const auto& property) { clamp_to_range(property, cell.*property.member); });
  return cell;
}

Size size_of(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  return {static_cast<int>(width), static_cast<int>(rows.size())};
}

}  // namespace

const Art& Cell::face(Face side) const {
  const Art& own = *std::array{&north, &south, &east, &west}[static_cast<std::size_t>(side)];
  return own ? own : wall;
}

Grid::Grid(Size size)
    : size_(size.width > 0 && size.height > 0 ? size : Size{}),
      cells_(allocatable<std::uint32_t>(static_cast<std::uint64_t>(size_.width) * size_.height)),
      kinds_(1) {
  kinds_.front().hash = hash_of(Cell{});
  by_hash_.emplace(*kinds_.front().hash, 0);
}

Grid::Grid(const std::vector<std::string>& rows, const std::unordered_map<char, Cell>& legend) : Grid(size_of(rows)) {
  std::array<std::optional<std::uint32_t>, 256> kind_of_character;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      std::optional<std::uint32_t>& kind = kind_of_character[static_cast<unsigned char>(rows[y][x])];
      if (kind) {
        assign({x, y}, *kind);
        continue;
      }
      if (const auto entry = legend.find(rows[y][x]); entry != legend.end()) set({x, y}, entry->second);
      kind = cells_[index({x, y})];
    }
  }
}

DoorAxis Grid::door_axis(Point cell) const {
  if (!contains(cell)) return DoorAxis::north_south;
  if (at(cell).axis != DoorAxis::automatic) return at(cell).axis;
  const bool flanked = at({cell.x - 1, cell.y}).is_wall() && at({cell.x + 1, cell.y}).is_wall();
  return flanked ? DoorAxis::west_east : DoorAxis::north_south;
}

bool Grid::set(Point at, const Cell& cell) {
  if (!contains(at)) return false;
  if (!in_range(cell)) return set(at, clamped(cell));
  // Sharing only saves memory, so a crowd of cells with one hash is not searched to its end.
  constexpr int most_compared = 8;
  const std::size_t hash = hash_of(cell);
  auto candidate = by_hash_.find(hash);
  for (int i = 0; i < most_compared && candidate != by_hash_.end() && candidate->first == hash; ++i, ++candidate) {
    if (kinds_[candidate->second].cell != cell) continue;
    assign(at, candidate->second);
    return true;
  }
  const bool crowded = candidate != by_hash_.end() && candidate->first == hash;
  note(cell);
  const std::uint32_t kind = add_kind(cell);
  if (!crowded) {
    kinds_[kind].hash = hash;
    by_hash_.emplace(hash, kind);
  }
  assign(at, kind);
  return true;
}

bool Grid::set_open(Point at, double open) {
  if (contains(at)) own(at).open = property_of<Cell, &Cell::open>.range.clamp(open);
  return contains(at);
}

bool Grid::set_light(Point at, double light) {
  if (contains(at)) own(at).light = property_of<Cell, &Cell::light>.range.clamp(light);
  dimmed_ = true;
  return contains(at);
}

bool Grid::set_height(Point at, double height) { return GridAccess::drive_cell(*this, at, Channel::height, height); }

bool Grid::set_floor_height(Point at, double height) {
  return GridAccess::drive_cell(*this, at, Channel::floor_height, height);
}

bool Grid::set_ceiling_height(Point at, double height) {
  return GridAccess::drive_cell(*this, at, Channel::ceiling_height, height);
}

std::uint32_t Grid::add_kind(Cell cell) {
  if (free_kinds_.empty()) {
    kinds_.push_back({std::move(cell)});
    return static_cast<std::uint32_t>(kinds_.size() - 1);
  }
  const std::uint32_t number = free_kinds_.back();
  free_kinds_.pop_back();
  kinds_[number] = {std::move(cell)};
  return number;
}

void Grid::assign(Point at, std::uint32_t kind) {
  ++kinds_[kind].users;
  const std::uint32_t old = std::exchange(cells_[index(at)], kind);
  if (old == 0 || --kinds_[old].users > 0) return;
  unshare(kinds_[old], old);
  kinds_[old] = {};
  free_kinds_.push_back(old);
}

void Grid::unshare(Kind& kind, std::uint32_t number) {
  if (!kind.hash) return;
  auto entry = by_hash_.equal_range(*kind.hash).first;
  while (entry->second != number) ++entry;
  by_hash_.erase(entry);
  kind.hash.reset();
}

Cell& Grid::own(Point at) {
  const std::uint32_t shared = cells_[index(at)];
  if (shared == 0 || kinds_[shared].users > 1) assign(at, add_kind(kinds_[shared].cell));
  const std::uint32_t number = cells_[index(at)];
  unshare(kinds_[number], number);
  return kinds_[number].cell;
}

void Grid::note(const Cell& cell) {
  lowest_ = std::min({lowest_, cell.floor_height, cell.ceiling_height.value_or(0)});
  highest_floor_ = std::max(highest_floor_, cell.floor_height);
  tallest_ =
      std::max({tallest_, std::max(cell.floor_height, 0.0) + cell.height.value_or(0), cell.ceiling_height.value_or(0)});
  stepped_ = stepped_ || cell.floor_height != 0 || cell.ceiling_height;
  roofed_ = roofed_ || cell.ceiling;
  dimmed_ = dimmed_ || cell.light < 1;
  for_each_art(cell, [this](const Art& art) { animated_ = animated_ || is_animated(art); });
}

bool GridAccess::drive_cell(Grid& grid, Point at, Channel channel, double number) {
  if (!grid.contains(at) || !channel_range<Cell>(channel)) return false;
  Cell& cell = grid.own(at);
  drive(cell, channel, number);
  grid.note(cell);
  return true;
}

DrawableBounds bounds_of(const Grid& grid, double unit) {
  return {.local = rect_at({}, to_vec(grid.size()) * unit),
          .bottom = GridAccess::lowest(grid),
          .top = GridAccess::tallest(grid, unit)};
}

void note_features(const Grid& grid, SceneData& scene) {
  scene.has_clips |= GridAccess::animated(grid);
  scene.has_cell_ceilings |= GridAccess::roofed(grid);
  scene.has_cell_lights |= GridAccess::dimmed(grid);
  scene.has_storeys |= GridAccess::stepped(grid);
}

Affine door_strip(const Grid& grid, Point at) {
  const double open = grid.at(at).open;
  return grid.door_axis(at) == DoorAxis::west_east ? strip_along({open, 0.5}, {1, 0.5}, panel_thickness)
                                                   : strip_along({0.5, open}, {0.5, 1}, panel_thickness);
}

}  // namespace diorama

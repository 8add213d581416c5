#include "scene/drawables/grid.hpp"

#include <array>
#include <bit>
#include <functional>
#include <tuple>
#include <utility>

#include "core/allocatable.hpp"
#include "core/numbers.hpp"
#include "scene/art_facts.hpp"
#include "scene/map_view.hpp"
#include "scene/property_numbers.hpp"

namespace diorama {
namespace {

/// Sharing only saves memory, so a crowd of kinds with one hash is not listed to its end.
constexpr int most_in_bucket = 8;

void mix(std::uint64_t& hash, std::uint64_t part) { hash = (hash ^ part) * 0x9e3779b97f4a7c15U + (hash >> 29); }

std::size_t hash_of(const Art& art) {
  if (const auto color = art.color()) return std::bit_cast<std::uint32_t>(*color);
  const TextureData* texture = texture_at(art, 0);
  return texture != nullptr ? std::hash<const void*>{}(texture->texels.data) : 0;
}

/// What setters and tracks change without replacing the cell.
template <class AnyCell>
auto numbers_of(AnyCell& cell) {
  return std::tie(cell.open, cell.light, cell.height, cell.floor_height, cell.ceiling_height);
}
using CellNumbers = std::tuple<double, double, std::optional<double>, double, std::optional<double>>;

std::uint64_t fixed_hash_of(const Cell& cell) {
  const std::hash<std::string_view> of_text;
  std::uint64_t hash = of_text(cell.class_name);
  for_each_art(cell, [&](const Art& art) { mix(hash, hash_of(art)); });
  for (const auto& member : cell.properties.object()) {
    mix(hash, std::hash<double>{}(member.second.number()) + of_text(member.second.string()));
  }
  for (const Mover& mover : cell.movers) mix(hash, std::hash<double>{}(mover.to) + of_text(mover.tag));
  if (!cell.trigger) return hash;
  for (const std::string& tag : cell.trigger->tags) mix(hash, of_text(tag));
  return hash;
}

std::uint64_t hash_of(const Cell& cell, std::uint64_t fixed_hash) {
  std::uint64_t hash = fixed_hash;
  const auto add = [&](std::optional<double> number) {
    mix(hash, std::bit_cast<std::uint64_t>(number.value_or(infinity) + 0.0));  // Adding zero turns -0 into 0.
  };
  std::apply([&](const auto&... numbers) { (add(numbers), ...); }, numbers_of(cell));
  mix(hash, 0);  // Spreads the last number too.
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
      buckets_(1, no_kind) {
  const Cell open;
  add_kind(open, fixed_hash_of(open));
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

Grid::Grid(Grid&& other) noexcept : Grid() { swap(other); }

Grid& Grid::operator=(Grid other) noexcept {
  swap(other);
  return *this;
}

void Grid::swap(Grid& other) noexcept {
  std::swap(size_, other.size_);
  std::swap(cells_, other.cells_);
  std::swap(kinds_, other.kinds_);
  std::swap(free_kinds_, other.free_kinds_);
  std::swap(buckets_, other.buckets_);
  std::swap(history_, other.history_);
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
  const std::uint64_t fixed_hash = fixed_hash_of(cell);
  std::uint32_t kind = find_kind(cell, hash_of(cell, fixed_hash));
  if (kind == no_kind) {
    history_.floored |= static_cast<bool>(cell.floor);
    history_.holed |= has_holes(cell.floor) || has_holes(cell.ceiling);
    history_.roofed |= static_cast<bool>(cell.ceiling);
    for_each_art(cell, [this](const Art& art) { history_.animated |= is_animated(art); });
    note_numbers(cell);
    kind = add_kind(cell, fixed_hash);
  }
  const std::uint32_t old = cells_[index(at)];
  assign(at, kind);
  if (kinds_[old].users == 0 && old != 0) kinds_[old].cell = {};  // Lets go of its art.
  return true;
}

bool Grid::set_open(Point at, double open) { return GridAccess::drive_cell(*this, at, Channel::open, open); }

bool Grid::set_light(Point at, double light) {
  history_.dimmed = true;
  return GridAccess::drive_cell(*this, at, Channel::light, light);
}

bool Grid::set_height(Point at, double height) { return GridAccess::drive_cell(*this, at, Channel::height, height); }

bool Grid::set_floor_height(Point at, double height) {
  return GridAccess::drive_cell(*this, at, Channel::floor_height, height);
}

bool Grid::set_ceiling_height(Point at, double height) {
  return GridAccess::drive_cell(*this, at, Channel::ceiling_height, height);
}

std::size_t Grid::bucket_of(std::uint64_t hash) const {
  return static_cast<std::size_t>(hash >> 32) & (buckets_.size() - 1);
}

std::uint32_t Grid::find_kind(const Cell& cell, std::uint64_t hash) const {
  std::uint32_t number = buckets_[bucket_of(hash)];
  while (number != no_kind && (kinds_[number].hash != hash || kinds_[number].cell != cell)) {
    number = kinds_[number].next;
  }
  return number;
}

/// A free kind is assigned to, rather than replaced, so that a door that opens again and again allocates only once.
std::uint32_t Grid::add_kind(const Cell& cell, std::uint64_t fixed_hash) {
  auto number = static_cast<std::uint32_t>(kinds_.size());
  if (free_kinds_.empty()) {
    kinds_.push_back({cell});
    free_kinds_.reserve(kinds_.capacity());
  } else {
    number = free_kinds_.back();
    free_kinds_.pop_back();
    kinds_[number].cell = cell;
  }
  Kind& kind = kinds_[number];
  kind.fixed_hash = fixed_hash;
  kind.hash = hash_of(kind.cell, fixed_hash);
  if (kinds_.size() > buckets_.size()) {  // Then none is free.
    buckets_.assign(2 * buckets_.size(), no_kind);
    for (std::uint32_t other = 0; other < number; ++other) list_kind(other);
  }
  list_kind(number);
  return number;
}

void Grid::list_kind(std::uint32_t number) {
  std::uint32_t& first = buckets_[bucket_of(kinds_[number].hash)];
  int listed = 0;
  for (std::uint32_t other = first; other != no_kind; other = kinds_[other].next) ++listed;
  if (listed < most_in_bucket) kinds_[number].next = std::exchange(first, number);
}

void Grid::unlist_kind(std::uint32_t number) {
  std::uint32_t* link = &buckets_[bucket_of(kinds_[number].hash)];
  while (*link != no_kind && *link != number) link = &kinds_[*link].next;
  if (*link == number) *link = kinds_[number].next;
}

void Grid::assign(Point at, std::uint32_t kind) {
  ++kinds_[kind].users;
  const std::uint32_t old = std::exchange(cells_[index(at)], kind);
  if (old == 0 || --kinds_[old].users > 0) return;
  unlist_kind(old);
  free_kinds_.push_back(old);
}

void Grid::note_numbers(const Cell& cell) {
  const double ceiling = cell.ceiling_height.value_or(0);
  history_.lowest = std::min({history_.lowest, cell.floor_height, ceiling});
  history_.highest_floor = std::max(history_.highest_floor, cell.floor_height);
  history_.tallest = std::max({history_.tallest, std::max(cell.floor_height, 0.0) + cell.height.value_or(0), ceiling});
  history_.stepped |= cell.floor_height != 0 || cell.ceiling_height;
  history_.dimmed |= cell.light < 1;
}

bool GridAccess::drive_cell(Grid& grid, Point at, Channel channel, double number) {
  if (!grid.contains(at) || !channel_range<Cell>(channel)) return false;
  // A cell is costly to copy, so the change is tried on the kind itself, and taken back if other cells have that kind.
  const std::uint32_t old = grid.cells_[grid.index(at)];
  Grid::Kind& kind = grid.kinds_[old];
  const CellNumbers before = numbers_of(kind.cell);
  drive(kind.cell, channel, number);
  if (numbers_of(kind.cell) == before) {
    // A door that is held shut will open: its kind is made ready now, so that the frame in which it does is steady.
    if (grid.free_kinds_.empty()) {
      const std::uint32_t spare = grid.add_kind(kind.cell, kind.fixed_hash);
      grid.unlist_kind(spare);
      grid.free_kinds_.push_back(spare);
    }
    return true;
  }
  grid.note_numbers(kind.cell);

  const std::uint64_t hash = hash_of(kind.cell, kind.fixed_hash);
  std::uint32_t changed = hash != kind.hash ? grid.find_kind(kind.cell, hash) : Grid::no_kind;
  if (changed == Grid::no_kind && old != 0 && kind.users == 1) {
    grid.unlist_kind(old);
    kind.hash = hash;
    grid.list_kind(old);
    return true;
  }
  if (changed == Grid::no_kind) changed = grid.add_kind(kind.cell, kind.fixed_hash);
  numbers_of(grid.kinds_[old].cell) = before;
  grid.assign(at, changed);
  return true;
}

DrawableBounds bounds_of(const Grid& grid, double unit) {
  return {.local = rect_at({}, to_vec(grid.size()) * unit),
          .bottom = GridAccess::lowest(grid),
          .top = GridAccess::tallest(grid, unit)};
}

void note_features(const Grid& grid, SceneData& scene) {
  scene.has_clips |= GridAccess::animated(grid);
  scene.has_cell_floors |= GridAccess::floored(grid);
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

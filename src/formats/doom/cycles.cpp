#include "formats/doom/cycles.hpp"

#include <algorithm>

namespace diorama::doom {
namespace {

struct NameRange {
  bool is_flat;
  std::string first, last;
  int tics = 8;
};

std::vector<NameRange> original_ranges() {
  return {{true, "NUKAGE1", "NUKAGE3"},    {true, "FWATER1", "FWATER4"},    {true, "SWATER1", "SWATER4"},
          {true, "LAVA1", "LAVA4"},        {true, "BLOOD1", "BLOOD3"},      {true, "RROCK05", "RROCK08"},
          {true, "SLIME01", "SLIME04"},    {true, "SLIME05", "SLIME08"},    {true, "SLIME09", "SLIME12"},
          {false, "BLODGR1", "BLODGR4"},   {false, "SLADRIP1", "SLADRIP3"}, {false, "BLODRIP1", "BLODRIP4"},
          {false, "FIREWALA", "FIREWALL"}, {false, "GSTFONT1", "GSTFONT3"}, {false, "FIRELAV3", "FIRELAVA"},
          {false, "FIREMAG1", "FIREMAG3"}, {false, "FIREBLU1", "FIREBLU2"}, {false, "ROCKRED1", "ROCKRED3"},
          {false, "BFALL1", "BFALL4"},     {false, "SFALL1", "SFALL4"},     {false, "WFALL1", "WFALL4"},
          {false, "DBRAIN1", "DBRAIN4"}};
}

/// Boom's lists give a name a ninth byte, which is zero.
std::string read_ended_name(ByteReader& reader) { return name_from(reader.bytes(9).substr(0, 8)); }

std::vector<NameRange> read_animated(const Lump& lump) {
  constexpr std::size_t record_size = 23;
  constexpr int end_of_list = 255;
  std::vector<NameRange> ranges;
  for (ByteReader reader = lump.reader(); reader.remaining() >= record_size;) {
    const int kind = reader.u8();
    if (kind == end_of_list) break;
    const std::string last = read_ended_name(reader), first = read_ended_name(reader);
    ranges.push_back({(kind & 1) == 0, first, last, std::max(reader.i32(), 1)});
  }
  return ranges;
}

/// Names as a directory or a texture list has them.
class NameOrder {
 public:
  void add(const std::string& name) {
    index_[name] = std::ssize(names_);
    names_.push_back(name);
  }

  /// Empty unless it has both ends, the right way round.
  [[nodiscard]] std::vector<std::string> within(const NameRange& range) const {
    const auto first = index_.find(range.first), last = index_.find(range.last);
    if (first == index_.end() || last == index_.end() || first->second >= last->second) return {};
    return {names_.begin() + first->second, names_.begin() + last->second + 1};
  }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::ptrdiff_t> index_;
};

/// One for each WAD, the highest first.
std::vector<NameOrder> orders_of_flats(const WadStack& stack) {
  std::vector<NameOrder> orders;
  for (const Wad& wad : stack.wads()) {
    NameOrder& order = *orders.emplace(orders.begin());
    for (const Lump& lump : wad) {
      if (lump.section == Section::flats) order.add(lump.name);
    }
  }
  return orders;
}

}  // namespace

Cycles::Cycles(const WadStack& stack, std::span<const std::string> texture_names, LoadContext& context) {
  const std::vector<NameOrder> flats = orders_of_flats(stack);
  std::vector<NameOrder> textures(1);
  for (const std::string& name : texture_names) textures[0].add(name);

  const Lump* animated = stack.find("ANIMATED");
  for (const NameRange& range : animated != nullptr ? read_animated(*animated) : original_ranges()) {
    for (const NameOrder& order : range.is_flat ? flats : textures) {
      std::vector<std::string> names = order.within(range);
      if (names.empty()) continue;
      if (animated != nullptr) context.spend_copies(names.size(), sizeof(std::string), animated->place());
      for (const std::string& name : names) (range.is_flat ? of_flat_ : of_texture_)[name] = cycles_.size();
      cycles_.push_back({std::move(names), range.tics / tics_a_second});
      break;
    }
  }

  if (const Lump* lump = stack.find("SWITCHES")) {
    constexpr std::size_t record_size = 20;
    for (ByteReader reader = lump->reader(); reader.remaining() >= record_size;) {
      const std::string off = read_ended_name(reader), on = read_ended_name(reader);
      if (reader.u16() == 0) break;
      switches_[off] = on;
      switches_[on] = off;
    }
  }
}

Cycle Cycles::from(const std::string& name, bool is_flat) const {
  const auto& known = is_flat ? of_flat_ : of_texture_;
  const auto found = known.find(name);
  if (found == known.end()) return {{name}};
  Cycle cycle = cycles_[found->second];
  std::rotate(cycle.names.begin(), std::ranges::find(cycle.names, name), cycle.names.end());
  return cycle;
}

std::string Cycles::flipped(const std::string& name) const {
  if (const auto found = switches_.find(name); found != switches_.end()) return found->second;
  if (name.starts_with("SW1")) return "SW2" + name.substr(3);
  return name.starts_with("SW2") ? "SW1" + name.substr(3) : "";
}

}  // namespace diorama::doom

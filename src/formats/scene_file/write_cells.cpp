#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include "formats/scene_file/tile_words.hpp"
#include "formats/scene_file/writer.hpp"

namespace diorama::scene_file {
namespace {

/// One block for a layer that is small or well filled, else one for each patch of it that holds a tile.
std::vector<Region> blocks_of(const TileLayer& layer) {
  constexpr int patch_bits = 4, patch = 1 << patch_bits;
  constexpr std::int64_t small = 128 * 128, emptiest = 4;
  std::set<std::pair<int, int>> patches;
  std::optional<std::pair<int, int>> last;
  layer.for_each(layer.extent(), [&](Point at, TileRef /*ref*/) {
    const std::pair key{at.y >> patch_bits, at.x >> patch_bits};
    if (key != last) patches.insert(key);
    last = key;
  });
  if (patches.empty()) return {};

  const Region all = layer.extent();
  if (std::int64_t{all.width} * all.height <= small + emptiest * std::ssize(patches) * patch * patch) return {all};
  std::vector<Region> blocks;
  blocks.reserve(patches.size());
  for (const auto& [y, x] : patches) blocks.push_back(intersection(all, {x * patch, y * patch, patch, patch}));
  return blocks;
}

/// Its columns line up, and a row stops at its last tile.
Parts block_members(const TileLayer& layer, Region block) {
  std::size_t widest = 0;
  layer.for_each(block, [&](Point /*at*/, TileRef ref) { widest = std::max(widest, to_word(ref).size()); });
  Parts rows(block.height);
  layer.for_each(block, [&](Point at, TileRef ref) {
    std::string& row = rows[at.y - block.y];
    const std::uint64_t start = static_cast<std::uint64_t>(at.x - block.x) * (widest + 1);
    while (row.size() < start) row.append(widest - 1, ' ').append(". ");
    const std::string word = to_word(ref);
    row.append(widest - word.size(), ' ').append(word).append(" ");
  });
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  for (std::string& row : rows) row = '"' + row.substr(0, row.size() - 1) + '"';

  Parts parts;
  if (block.x != 0 || block.y != 0) parts.push_back(member("origin", Writer::write(Point{block.x, block.y})));
  parts.push_back(member("rows", in_block("[]", rows)));
  return parts;
}

/// The distinct cells of a grid.
struct Kinds {
  struct Kind {
    Parts members{};
    bool wall = false;
    std::size_t count = 0;
    char letter = 0;  ///< 0 for one that the legend has no room for.
  };

  Kinds(const Grid& grid, Writer& writer) {
    std::map<Parts, std::size_t> by_members;
    for (int y = 0; y < grid.size().height; ++y) {
      for (int x = 0; x < grid.size().width; ++x) {
        const Cell& cell = grid.at({x, y});
        const auto [known, is_new] = by_address.try_emplace(&cell);
        if (is_new) {
          Parts members = writer.members(cell);
          known->second = by_members.try_emplace(members, all.size()).first->second;
          if (known->second == all.size()) all.push_back({std::move(members), cell.is_wall()});
        }
        ++all[known->second].count;
      }
    }
  }

  /// Gives the commonest kinds a letter each, walls the heavier ones, and returns the legend.
  Parts choose_letters() {
    std::string letters = "#ABCDEFGHIJKLMNOPQRSTUVWXYZ@$%&0123456789?![]{}()<>|/abcdefghijklmnopqrstuvwxyz*^=+_~';:-,";
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return all[a].count > all[b].count; });
    Parts legend;
    for (const std::size_t index : order) {
      Kind& kind = all[index];
      if (kind.members.empty()) kind.letter = '.';
      if (kind.members.empty() || letters.empty()) continue;
      const std::size_t taken = kind.wall ? 0 : letters.size() - 1;
      kind.letter = letters[taken];
      letters.erase(taken, 1);
      legend.push_back(member({&kind.letter, 1}, in_line("{}", kind.members)));
    }
    return legend;
  }

  std::vector<Kind> all;
  std::unordered_map<const Cell*, std::size_t> by_address;
};

}  // namespace

std::string Writer::name_tile_set(const TileSet& tiles) {
  std::string& name = tile_sets_.name_by_address[tiles.get()];
  if (name.empty()) name = tile_sets_.define("tiles", tiles ? write(*tiles) : "[]");
  return name;
}

std::string Writer::write(const TileLayer& layer) {
  Parts parts = members(layer.lattice());
  parts.insert(parts.begin(), member("set", json_string(name_tile_set(layer.tiles()))));
  if (is_staggered(layer.lattice()) && layer.lattice().pitch == 0) parts.push_back(member("pitch", write(0)));
  if (layer.repeat() != Repeat::none) {
    parts.push_back(member("repeat", write(layer.repeat())));
    parts.push_back(member("period", write(layer.period())));
  }
  const std::vector<Region> blocks = blocks_of(layer);
  if (blocks.size() == 1) {
    for (std::string& part : block_members(layer, blocks.front())) parts.push_back(std::move(part));
  } else if (!blocks.empty()) {
    Parts written;
    for (const Region& block : blocks) written.push_back(in_line("{}", block_members(layer, block)));
    parts.push_back(member("blocks", in_block("[]", written)));
  }
  return in_line("{}", parts);
}

std::string Writer::write(const Grid& grid) {
  Kinds kinds{grid, *this};
  const Parts legend = kinds.choose_letters();
  Parts rows, rare_cells;
  for (int y = 0; y < grid.size().height; ++y) {
    std::string row;
    for (int x = 0; x < grid.size().width; ++x) {
      const Kinds::Kind& kind = kinds.all[kinds.by_address[&grid.at({x, y})]];
      row += kind.letter != 0 ? kind.letter : ' ';
      if (kind.letter != 0) continue;
      Parts parts = kind.members;
      parts.insert(parts.begin(), member("at", write(Point{x, y})));
      rare_cells.push_back(in_line("{}", parts));
    }
    rows.push_back(json_string(row));
  }
  Parts parts{member("rows", in_block("[]", rows)), member("legend", in_block("{}", legend))};
  if (!rare_cells.empty()) parts.push_back(member("cells", in_block("[]", rare_cells)));
  return in_line("{}", parts);
}

}  // namespace diorama::scene_file

#include <fmt/core.h>

#include <unordered_map>

#include "core/utf8.hpp"
#include "formats/scene_file/reader.hpp"
#include "formats/scene_file/tile_words.hpp"

namespace diorama::scene_file {
namespace {

using Legend = std::map<char32_t, Cell>;

std::string_view text_of_row(const Json& row) {
  if (!row.is_string()) row.expected("a list of strings");
  return row.text();
}

/// Takes the next word off the front of `text`; empty at its end.
std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && text[start] == ' ') ++start;
  std::size_t end = start;
  while (end < text.size() && text[end] != ' ') ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

void spend_words(const Json& rows, LoadContext& context) {
  std::uint64_t count = 0;
  for (const Json& row : rows.array().items()) {
    for (std::string_view text = text_of_row(row); !take_word(text).empty();) ++count;
  }
  context.spend_cells(count, rows.place());
}

void fill_block(const Json& block, TileLayer& layer, LoadContext& context) {
  constexpr Range cell_range{-TileLayer::max_cell, TileLayer::max_cell};
  const Point origin = given(block["origin"]) ? block["origin"].point(cell_range) : Point{};
  spend_words(block["rows"], context);
  Point at = origin;
  for (const Json& row : block["rows"].items()) {
    std::string_view text = row.text();
    at.x = origin.x;
    for (std::string_view word; !(word = take_word(text)).empty(); ++at.x) {
      const std::optional<TileRef> ref = parse_word(word);
      if (!ref)
        fail(row.place(), quote(word) + R"( is not a tile: expected ".", or a number and any of d, x, y and r1 to r5)");
      if (ref->tile > layer.tiles()->size()) {
        fail(row.place(), fmt::format("there is no tile {}: the set has {}", +ref->tile, layer.tiles()->size()));
      }
      if (ref->tile != 0 && !layer.set(at, *ref)) fail(row.place(), "this row lies too far from the origin");
    }
    ++at.y;
  }
}

Size measure_rows(const Json& rows) {
  Size size{0, static_cast<int>(rows.size())};
  for (const Json& row : rows.array().items()) {
    int width = 0;
    for (std::string_view text = text_of_row(row); !text.empty(); take_character(text)) ++width;
    size.width = std::max(size.width, width);
  }
  return size;
}

/// `Grid` is quickest to build from rows of bytes, so the legend's first entries go that way, and any others by `set`.
Grid build_grid(const Json& rows, const Legend& legend) {
  constexpr std::size_t most_codes = 255;
  std::unordered_map<char32_t, char> codes;
  std::unordered_map<char, Cell> coded_cells;
  for (auto entry = legend.begin(); entry != legend.end() && codes.size() < most_codes; ++entry) {
    const auto code = static_cast<char>(codes.size() + 1);
    codes.emplace(entry->first, code);
    coded_cells.emplace(code, entry->second);
  }

  std::vector<std::string> coded_rows;
  std::vector<std::pair<Point, const Cell*>> others;
  for (const Json& row : rows.items()) {
    std::string& coded = coded_rows.emplace_back();
    for (std::string_view text = row.text(); !text.empty();) {
      const char32_t character = take_character(text);
      const auto code = codes.find(character);
      if (code == codes.end() && legend.size() > most_codes && legend.contains(character)) {
        const Point at{static_cast<int>(coded.size()), static_cast<int>(coded_rows.size() - 1)};
        others.emplace_back(at, &legend.at(character));
      }
      coded += code != codes.end() ? code->second : '\0';
    }
  }
  Grid grid{coded_rows, coded_cells};
  for (const auto& [at, cell] : others) grid.set(at, *cell);
  return grid;
}

}  // namespace

TileSet Reader::read_tile_set(const Json& json) {
  std::vector<Tile> tiles;
  const auto add = [&](const Json& entry) {
    if (!entry.has("sheet")) return tiles.push_back(read<Tile>(entry));
    Tile tile;
    read_keys(entry, tile, words("sheet", "cell", "margin", "spacing", "cells"));
    const std::vector<Texture> cells = read_sheet_cells(entry);
    context_.spend_copies(cells.size(), entry.length(), entry.place());
    for (const Texture& cell : cells) {
      tile.image = cell;
      tiles.push_back(tile);
      if (tile.id < std::numeric_limits<int>::max()) ++tile.id;
    }
  };
  if (json.has("sheet")) {
    add(json);
  } else {
    if (!json.is_array()) json.expected(R"(a list of tiles, or an object with "sheet" and "cell")");
    context_.spend_nodes(json.size(), json.place());
    for (const Json& entry : json.items()) add(entry);
  }
  return std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

void Reader::read_into(const Json& json, TileLayer& out) {
  Lattice lattice;
  if (!read_keys(json, lattice, words("set", "origin", "rows", "blocks", "repeat", "period"))) return;
  if (is_staggered(lattice) && !given(json["pitch"])) json["pitch"].expected("a number above 0");
  if (is_staggered(lattice) && lattice.pitch == 0) warn_outside(json["pitch"], positive);

  const Json set = json["set"];
  if (set.is_string() && !tile_sets_.contains(set.text())) fail_undefined(set, set.text(), tile_sets_, "tile_sets");
  out = {lattice, set.is_string() ? tile_sets_[set.text()] : read_tile_set(set)};
  if (!out.tiles()) return;  // Its definition was already refused.

  if (given(json["rows"])) fill_block(json, out, context_);
  for (const Json& block : json["blocks"].items()) {
    block.object().expect_keys({"origin", "rows"});
    fill_block(block, out, context_);
  }

  const Repeat repeat = given(json["repeat"]) ? read<Repeat>(json["repeat"]) : Repeat::none;
  if (repeat == Repeat::none) return;
  if (lattice.kind != Lattice::Kind::orthogonal) fail(json["repeat"].place(), "only an orthogonal layer can repeat");
  out.set_repeat(repeat, given(json["period"]) ? json["period"].region() : out.extent());
}

Cell Reader::read_cell(const Json& json, std::span<const std::string_view> other_keys) {
  Cell cell;
  if (read_keys(json, cell, other_keys) && !cell.door) warn_of_door_movers(json);
  return cell;
}

void Reader::read_into(const Json& json, Grid& out) {
  json.object().expect_keys({"rows", "legend", "cells"});
  Legend legend;
  for (const Json& entry : (given(json["legend"]) ? json["legend"].object() : Json{}).members()) {
    context_.attempt([&] {
      std::string_view rest = entry.key();
      const char32_t character = rest.empty() ? 0 : take_character(rest);
      if (entry.key().empty() || !rest.empty()) {
        fail(entry.place(), "a key of the legend must be one character, not " + quote(entry.key()));
      }
      legend.emplace(character, read_cell(entry));
    });
  }

  const Size size = measure_rows(json["rows"]);
  context_.spend_cells(std::uint64_t{1} * size.width * size.height, json["rows"].place());
  out = build_grid(json["rows"], legend);

  for (const Json& entry : json["cells"].items()) {
    const Cell cell = read_cell(entry, words("at"));
    if (!out.set(entry["at"].point(), cell)) {
      fail(entry["at"].place(), fmt::format("this cell is outside the grid, which is {}x{}", size.width, size.height));
    }
  }
}

}  // namespace diorama::scene_file

#include "formats/tiled/layer_data.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstring>

#include "formats/common/compression.hpp"
#include "formats/common/context.hpp"

namespace diorama::tiled {
namespace {

constexpr Range cell_coordinate{-TileLayer::max_cell / 4.0, TileLayer::max_cell / 4.0};
constexpr Range cell_count{0, TileLayer::max_cell / 4.0};

struct Encoding {
  enum class Kind { list, csv, base64 };
  Kind kind = Kind::list;
  std::optional<Compression> compression{};
};

Encoding read_encoding(const Element& element) {
  Encoding encoding;
  if (const Field kind = element["encoding"]; !kind.string_or().empty()) {
    encoding.kind = kind.choice<Encoding::Kind>({{"csv", Encoding::Kind::csv}, {"base64", Encoding::Kind::base64}});
  }
  if (const Field method = element["compression"]; !method.string_or().empty()) {
    encoding.compression = method.choice<Compression>(
        {{"zlib", Compression::zlib}, {"gzip", Compression::gzip}, {"zstd", Compression::zstd}});
  }
  return encoding;
}

std::vector<Gid> decode_csv(const Field& data, std::uint64_t count) {
  std::string_view text = trim(data.text());
  std::vector<Gid> gids;
  gids.reserve(std::min<std::uint64_t>(count, text.size() / 2 + 1));
  while (!text.empty()) {
    const std::string_view entry = text.substr(0, text.find(','));
    text.remove_prefix(std::min(entry.size() + 1, text.size()));
    const std::string_view digits = trim(entry);
    Gid gid;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), gid.bits);
    if (error != std::errc{} || end != digits.data() + digits.size()) {
      fail(data.place(), fmt::format("cell {} of the layer's data must be a whole number from 0 to {}, not {}",
                                     gids.size() + 1, Gid::max, quote(digits)));
    }
    gids.push_back(gid);
  }
  return gids;
}

std::vector<Gid> decode_binary(const Field& data, const Encoding& encoding, std::uint64_t count, const Limits& limits) {
  const Place place = data.place();
  const std::uint64_t size = count * sizeof(Gid);
  std::string bytes = decode_base64(data.string_or(), place);
  if (encoding.compression) bytes = decompress(bytes, *encoding.compression, size, limits, place);
  if (bytes.size() != size) {
    fail(place, fmt::format("the layer's data has {} bytes, where its {} cells take {}", bytes.size(), count, size));
  }
  std::vector<Gid> gids(count);
  std::memcpy(static_cast<void*>(gids.data()), bytes.data(), size);
  return gids;
}

/// `holder` is XML's `<data>` or `<chunk>`, or the JSON object that has the "data".
std::vector<Gid> decode(const Element& holder, const Encoding& encoding, std::uint64_t count, const Limits& limits) {
  if (encoding.kind == Encoding::Kind::base64) {
    return decode_binary(holder.is_xml() ? holder.xml().content() : holder["data"], encoding, count, limits);
  }
  std::vector<Gid> gids;
  if (!holder.is_xml()) {
    const Json data = holder.json()["data"].array();
    gids.reserve(data.size());
    for (const Json& gid : data.items()) gids.push_back(read_gid(gid));
  } else if (encoding.kind == Encoding::Kind::csv) {
    gids = decode_csv(holder.xml().content(), count);
  } else {
    for (const Xml& tile : holder.xml().children("tile")) gids.push_back(read_gid(tile["gid"]));
  }
  return gids;
}

Chunk read_chunk(const Element& holder, const Encoding& encoding, Region region, LoadContext& context) {
  Chunk chunk{.region = region, .place = holder.place()};
  const std::uint64_t count = static_cast<std::uint64_t>(region.width) * region.height;
  if (count == 0) return chunk;
  context.spend_cells(count, chunk.place);
  chunk.gids = decode(holder, encoding, count, context.limits());
  if (chunk.gids.size() != count) {
    fail(chunk.place, fmt::format("the layer's data has {} cells, where {} by {} needs {}", chunk.gids.size(),
                                  region.width, region.height, count));
  }
  return chunk;
}

Region read_region(const Element& element, Point origin) {
  return {origin.x + element["x"].integer_or(0, cell_coordinate),
          origin.y + element["y"].integer_or(0, cell_coordinate), element["width"].integer(cell_count),
          element["height"].integer(cell_count)};
}

/// An infinite layer with nothing painted on it has a size, but no cells.
bool is_blank(const Element& data) {
  if (!data.is_xml()) return !data["data"];
  return trim(data.xml().content().text()).empty() && !data.child("tile");
}

}  // namespace

Gid read_gid(const Field& field) {
  // Some exporters write a mirrored tile as a signed number.
  return {field ? static_cast<std::uint32_t>(field.integer64({std::numeric_limits<int>::min(), Gid::max})) : 0};
}

std::uint64_t count_cells(const Element& layer, bool infinite) {
  const Element data = layer.is_xml() ? layer.child("data") : layer;
  std::vector<Element> holders = data.list("chunk", "chunks");
  if (holders.empty() && !(infinite && is_blank(data))) holders.push_back(layer);
  std::uint64_t count = 0;
  for (const Element& holder : holders) {
    const Region region = read_region(holder, {});
    count = std::min(count + std::uint64_t{1} * region.width * region.height, std::uint64_t{1} << 62);
  }
  return count;
}

std::vector<Chunk> read_chunks(const Element& layer, bool infinite, LoadContext& context) {
  const Element data = layer.is_xml() ? layer.child("data") : layer;
  if (layer.is_xml()) data.expect({"encoding", "compression", "tile", "chunk"});
  const Encoding encoding = read_encoding(data);
  const std::vector<Element> elements = data.list("chunk", "chunks");
  std::vector<Chunk> chunks;
  for (const Element& element : elements) {
    const Point origin{layer["x"].integer_or(0, cell_coordinate), layer["y"].integer_or(0, cell_coordinate)};
    chunks.push_back(read_chunk(element, encoding, read_region(element, origin), context));
  }
  if (!elements.empty() || (infinite && is_blank(data)) || (layer.is_xml() && !data)) return chunks;

  const Point start{layer["startx"].integer_or(0, cell_coordinate), layer["starty"].integer_or(0, cell_coordinate)};
  chunks.push_back(read_chunk(data, encoding, read_region(layer, start), context));
  return chunks;
}

}  // namespace diorama::tiled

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
// Some exporters write a mirrored tile as a signed number.
constexpr Range any_gid{std::numeric_limits<int>::min(), Gid::max};

struct Encoding {
  enum class Kind { list, csv, base64 };
  Kind kind = Kind::list;
  std::optional<Compression> compression{};
};

Encoding read_encoding(const Element& element) {
  Encoding encoding;
  if (const Attribute kind = element["encoding"]; !kind.string_or().empty()) {
    encoding.kind = kind.choice<Encoding::Kind>({{"csv", Encoding::Kind::csv}, {"base64", Encoding::Kind::base64}});
  }
  if (const Attribute method = element["compression"];
      encoding.kind == Encoding::Kind::base64 && !method.string_or().empty()) {
    encoding.compression = method.choice<Compression>(
        {{"zlib", Compression::zlib}, {"gzip", Compression::gzip}, {"zstd", Compression::zstd}});
  }
  return encoding;
}

/// For an entry that is not simply a gid. The editor skips spaces, even between digits, and refuses other signs.
Gid decode_odd_entry(std::string_view entry, std::size_t index, const Field& data, LoadContext& context) {
  std::string digits{entry};
  std::erase_if(digits, [](char c) { return trim({&c, 1}).empty(); });
  const std::string cause = fmt::format("cell {} of the layer's data must be a whole number from 0 to {}, not {}",
                                        index + 1, Gid::max, quote(entry));
  if (digits.find_first_not_of("0123456789") != std::string::npos) fail(data.place(), cause);
  const std::int64_t number = parse_integer(digits).value_or(0);
  const Gid gid{number <= Gid::max ? static_cast<std::uint32_t>(number) : 0};
  context.warn(data.place(), fmt::format("{}; {} is used", cause, gid.bits));
  return gid;
}

std::vector<Gid> decode_csv(const Field& data, std::uint64_t count, LoadContext& context) {
  std::string_view text = trim(data.text());
  std::vector<Gid> gids;
  gids.reserve(std::min<std::uint64_t>(count, text.size() / 2 + 1));
  // A comma at the end leads to a blank cell, if there is room for one.
  for (bool comma = false; !text.empty() || (comma && gids.size() < count);) {
    const std::string_view entry = text.substr(0, text.find(','));
    comma = entry.size() < text.size();
    text.remove_prefix(std::min(entry.size() + 1, text.size()));
    const std::string_view digits = trim(entry);
    Gid gid;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), gid.bits);
    if (error != std::errc{} || end != digits.data() + digits.size()) {
      gid = decode_odd_entry(digits, gids.size(), data, context);
    }
    gids.push_back(gid);
  }
  return gids;
}

std::vector<Gid> decode_binary(const Field& data, const Encoding& encoding, std::uint64_t count, LoadContext& context) {
  const Place place = data.place();
  const std::uint64_t size = count * sizeof(Gid);
  std::string bytes = read_base64(data.string_or(), place, context);
  if (encoding.compression) bytes = decompress(bytes, *encoding.compression, size, context.limits(), place);
  if (bytes.size() != size) {
    fail(place, fmt::format("the layer's data has {} bytes, where its {} cells take {}", bytes.size(), count, size));
  }
  std::vector<Gid> gids(count);
  if (size > 0) std::memcpy(static_cast<void*>(gids.data()), bytes.data(), size);
  return gids;
}

/// `holder` is XML's `<data>` or `<chunk>`, or the JSON object that has the "data".
std::vector<Gid> decode(const Element& holder, const Encoding& encoding, std::uint64_t count) {
  LoadContext& context = holder.context();
  if (encoding.kind == Encoding::Kind::base64) {
    return decode_binary(holder.is_xml() ? holder.xml().content() : holder.json()["data"], encoding, count, context);
  }
  if (holder.is_xml()) return decode_csv(holder.xml().content(), count, context);
  const Json data = holder.json()["data"].array();
  std::vector<Gid> gids;
  gids.reserve(data.size());
  for (const Json& item : data.items()) {
    gids.push_back({item ? static_cast<std::uint32_t>(Attribute{item, context}.integer64(any_gid)) : 0});
  }
  return gids;
}

Chunk read_chunk(const Element& holder, const Encoding& encoding, Region region) {
  LoadContext& context = holder.context();
  Chunk chunk{.region = region, .place = holder.place()};
  const std::uint64_t count = static_cast<std::uint64_t>(region.width) * region.height;
  context.spend_cells(count, chunk.place);
  const bool of_elements = holder.is_xml() && (encoding.kind == Encoding::Kind::list || holder.child("tile"));
  if (of_elements) {
    for (const Xml& tile : holder.xml().children("tile")) chunk.gids.push_back(read_gid({tile["gid"], context}));
  } else {
    chunk.gids = decode(holder, encoding, count);
  }
  if (chunk.gids.size() == count) return chunk;
  const std::string cause = fmt::format("the layer's data has {} cells, where {} by {} needs {}", chunk.gids.size(),
                                        region.width, region.height, count);
  if (!of_elements || chunk.gids.size() > count) fail(chunk.place, cause);
  context.warn(chunk.place, cause + "; the rest are left empty");
  return chunk;
}

Region read_region(const Element& element, Point origin) {
  return {origin.x + element["x"].integer_or(0, cell_coordinate),
          origin.y + element["y"].integer_or(0, cell_coordinate), element["width"].integer(cell_count),
          element["height"].integer(cell_count)};
}

/// True where there are no cells, whatever the size.
bool is_blank(const Element& data) {
  if (!data.is_xml()) return !data["data"];
  return trim(data.xml().content().text()).empty() && !data.child("tile");
}

}  // namespace

Gid read_gid(const Attribute& field) { return {field ? static_cast<std::uint32_t>(field.needed_integer(any_gid)) : 0}; }

std::uint64_t count_cells(const Element& layer, bool infinite) {
  const Element data = layer.is_xml() ? layer.child("data") : layer;
  std::vector<Element> holders = data.list("chunk", "chunks");
  if (holders.empty() && !(infinite && is_blank(data))) holders.push_back(layer);
  std::uint64_t count = 0;
  for (const Element& holder : holders) {
    const Region region = unless_broken([&] { return read_region(holder, {}); }).value_or(Region{});
    count = std::min(count + std::uint64_t{1} * region.width * region.height, std::uint64_t{1} << 62);
  }
  return count;
}

std::vector<Chunk> read_chunks(const Element& layer, bool infinite) {
  const Element data = layer.is_xml() ? layer.child("data") : layer;
  if (layer.is_xml()) data.expect({"encoding", "compression", "tile", "chunk"});
  const Encoding encoding = read_encoding(data);
  const std::vector<Element> elements = data.list("chunk", "chunks");
  std::vector<Chunk> chunks;
  for (const Element& element : elements) {
    const Point origin{layer["x"].integer_or(0, cell_coordinate), layer["y"].integer_or(0, cell_coordinate)};
    const auto read = [&] { chunks.push_back(read_chunk(element, encoding, read_region(element, origin))); };
    if (!layer.is_xml()) {
      tolerate(layer.context(), "the chunk is left out", read);  // The editor overlooks a broken one in JSON alone.
    } else if (!is_blank(element)) {
      read();
    }
  }
  if (!elements.empty()) return chunks;
  if (is_blank(data)) {
    if (!infinite) layer.context().warn(data.place(), "the layer has no data; it is left empty");
    return chunks;
  }
  const Point start{layer["startx"].integer_or(0, cell_coordinate), layer["starty"].integer_or(0, cell_coordinate)};
  chunks.push_back(read_chunk(data, encoding, read_region(layer, start)));
  return chunks;
}

}  // namespace diorama::tiled

#include "tiled/map_folder.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#if DIORAMA_ZSTD
#include <zstd.h>

#include "support/problem_lines.hpp"
#endif

namespace diorama::test {

TiledTest::TiledTest() {
  write_image("tiles.png", paint({32, 16}, [](int x, int y) { return texel(0, x, y); }));
  write_tileset("", "");
}

void TiledTest::write_image(const std::string& name, const Image& image) const {
  save_png(image, folder.write(name, "")).value();
}

void TiledTest::write_tileset(const std::string& attributes, const std::string& children) const {
  folder.write("tiles.tsx", fmt::format(R"(<tileset name="tiles" tilewidth="8" tileheight="8" {}>
    <image source="tiles.png" width="32" height="16"/>{}</tileset>)",
                                        attributes, children));
}

Result<Scene> TiledTest::try_file(const std::string& name, const std::string& text) {
  return load(folder.write(name, text), options, &report);
}

Result<Scene> TiledTest::try_map(const std::string& children, const std::string& attributes) {
  std::string all = ' ' + attributes;
  for (const std::string usual :
       {R"( orientation="orthogonal")", R"( width="4")", R"( height="3")", R"( tilewidth="8")", R"( tileheight="8")"}) {
    if (all.find(usual.substr(0, usual.find('"'))) == std::string::npos) all += usual;
  }
  return try_file("map.tmx",
                  fmt::format("<map{}>\n<tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n{}</map>", all, children));
}

std::string TiledTest::warnings() const { return problem_lines(report.warnings); }

std::string csv_layer(const std::string& attributes, std::vector<std::uint32_t> gids, const std::string& children) {
  gids.resize(12);
  std::string csv;
  for (const std::uint32_t gid : gids) csv += fmt::format("{}{}", csv.empty() ? "" : ",", gid);
  return fmt::format(R"(<layer width="4" height="3" {}>{}<data encoding="csv">{}</data></layer>)", attributes, children,
                     csv);
}

std::string data_layer(const std::string& attributes, const std::string& data) {
  return fmt::format("<layer width=\"2\" height=\"1\">\n<data {}>{}</data></layer>", attributes, data);
}

std::string json_map(const std::string& layer, const std::string& tileset) {
  return fmt::format(R"({{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 8, "tileheight": 8,
    "tilesets": [{{"firstgid": 1, {}}}],
    "layers": [{{"type": "tilelayer", "name": "ground", "width": 2, "height": 1, {}}}]}})",
                     tileset, layer);
}

std::string property(const std::string& name, const std::string& type, const std::string& value) {
  return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)", name, type, value);
}

std::string refusal(const Result<Scene>& result) {
  if (result) return "no error";
  Problem error = result.error();
  error.place.file = std::filesystem::path{error.place.file}.filename().string();
  return to_string(error);
}

std::string to_base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::string_view group = bytes.substr(i, 3);
    std::uint32_t bits = 0;
    for (std::size_t k = 0; k < group.size(); ++k) bits |= static_cast<std::uint8_t>(group[k]) << (16 - 8 * k);
    for (std::size_t k = 0; k < 4; ++k) text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63] : '=';
  }
  return text;
}

std::string to_base64(const std::vector<std::uint32_t>& gids, Packing packing) {
  const std::string_view plain{reinterpret_cast<const char*>(gids.data()), gids.size() * 4};
  if (packing == Packing::none) return to_base64(plain);
  std::string packed(plain.size() * 2 + 256, '\0');
  if (packing == Packing::zstd) {
#if DIORAMA_ZSTD
    packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
#endif
  } else {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(6);
    const auto compress = packing == Packing::zlib ? libdeflate_zlib_compress : libdeflate_gzip_compress;
    packed.resize(compress(compressor, plain.data(), plain.size(), packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);
  }
  return to_base64(packed);
}

}  // namespace diorama::test

#pragma once

#include "formats/common/format.hpp"

namespace diorama {

bool is_tiled_xml_map(const Xml& root);
void load_tiled_xml_map(const Xml& root, LoadContext& context, Scene& scene);
bool is_tiled_json_map(const Json& root);
void load_tiled_json_map(const Json& root, LoadContext& context, Scene& scene);

inline constexpr Format tiled_map_format{.name = "Tiled map",
                                         .description = "a Tiled map",
                                         .json = {is_tiled_json_map, load_tiled_json_map},
                                         .xml = {is_tiled_xml_map, load_tiled_xml_map}};

bool is_tiled_world(const Json& root);
void load_tiled_world(const Json& root, LoadContext& context, Scene& scene);

inline constexpr Format tiled_world_format{
    .name = "Tiled world", .description = "a Tiled world", .json = {is_tiled_world, load_tiled_world}};

/// A tileset or a template, which maps refer to.
bool is_tiled_asset(const Json& root);
bool is_tiled_asset(const Xml& root);
void refuse_tiled_asset(const Json& root, LoadContext& context, Scene& scene);
void refuse_tiled_asset(const Xml& root, LoadContext& context, Scene& scene);

inline constexpr Format tiled_asset_format{.json = {is_tiled_asset, refuse_tiled_asset},
                                           .xml = {is_tiled_asset, refuse_tiled_asset}};

}  // namespace diorama

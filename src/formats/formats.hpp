#pragma once

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/common/xml.hpp"

namespace diorama {

// What each format offers to the tables in load.cpp: a test of the content, which never fails, and a loader that fills
// an empty scene and its settings.

bool is_scene_file(const Json& root);
void load_scene_file(const Json& root, LoadContext& context, Scene& scene);

bool is_tiled_xml_map(const Xml& root);
void load_tiled_xml_map(const Xml& root, LoadContext& context, Scene& scene);
bool is_tiled_json_map(const Json& root);
void load_tiled_json_map(const Json& root, LoadContext& context, Scene& scene);
bool is_tiled_world(const Json& root);
void load_tiled_world(const Json& root, LoadContext& context, Scene& scene);

bool is_ldtk(const Json& root);
void load_ldtk(const Json& root, LoadContext& context, Scene& scene);

/// Any of the game's three files.
bool is_wolfenstein(const File& file);
void load_wolfenstein(const File& file, LoadContext& context, Scene& scene);

bool is_cub3d(const File& file);
void load_cub3d(const File& file, LoadContext& context, Scene& scene);

// What one format asks of another.

/// Loads a file of any format, refusing one that is already being read.
Scene load_any(File file, const Place& from, LoadContext& context);

bool is_image(const File& file);
/// Spends the image's pixels before it decodes them.
Image decode_image(const File& file, LoadContext& context);

/// The frames of an Aseprite file or of its JSON export: those of `tag`, or all of them. `from` names the tag.
Art read_aseprite_clip(const File& file, std::string_view tag, const Place& from, LoadContext& context);
/// The picture or the animation of one tile of a Tiled tileset. `from` names the tile.
Art read_tiled_clip(const File& tileset, int tile, const Place& from, LoadContext& context);

/// Turns a Tiled or LDtk map, updated to time 0, into walls, floors and sprites.
void raise_to_first_person(Scene& scene, const Place& place, LoadContext& context);

}  // namespace diorama

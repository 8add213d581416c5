#include "formats/tiled/build_map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"
#include "formats/fonts/read_font.hpp"
#include "formats/tiled/footprint.hpp"
#include "formats/tiled/object_node.hpp"
#include "formats/tiled/projection.hpp"

namespace diorama::tiled {
namespace {

constexpr Vec2 no_parallax{1, 1};

Region region_around(Region a, Region b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int x = std::min(a.x, b.x), y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

class MapBuilder {
 public:
  MapBuilder(Map& map, SharedTiles& tiles, Scene& scene, MapNodeKinds& kinds, NodeId root)
      : map_(map),
        catalog_(tiles.catalog()),
        context_(catalog_.reader().context()),
        scene_(scene),
        kinds_(kinds),
        tiles_(tiles.tiles_of(map)),
        projection_(projection_of(map)),
        parallax_origin_(map.parallax_origin + scene.position(root)) {
    for_each_layer(map.layers, [&](const Layer& layer) {
      numbers_layers_ = numbers_layers_ || is_set(properties_of(layer), "sort_by_foot");
    });
    add_layers(map.layers, {.id = root});
  }

  [[nodiscard]] Rect area() const { return map_area(map_, filled_); }

 private:
  /// What a group passes down.
  struct Parent {
    NodeId id{};
    Vec2 parallax = no_parallax;
    bool visible = true, solid = false, sorted = false, blended = false;
  };

  [[nodiscard]] Properties properties_of(const Layer& layer) const {
    return catalog_.reader().properties().with_defaults(layer.class_name, ClassUse::layer, layer.properties);
  }

  NodeId add(NodeId parent, Node node, const Place& place) {
    context_.spend_copies(1, footprint(node), place);
    return context_.add(scene_, parent, std::move(node), place);
  }

  void add_layers(std::vector<Layer>& layers, const Parent& parent) {
    for (Layer& layer : layers) context_.attempt([&] { add_layer(layer, parent); });
  }

  void add_layer(Layer& layer, const Parent& parent) {
    layer.properties = properties_of(layer);
    Node node = layer_node(layer);
    Parent self{.visible = parent.visible && layer.visible,
                .solid = parent.solid || node.solid,
                .sorted = parent.sorted || node.sort_by_foot,
                .blended = layer.blend.has_value()};
    // Only equals in order sort by foot, and the other layers must stay where the editor has them.
    if (numbers_layers_ && !parent.sorted) node.order = next_order_++;

    MapNodeKind kind = MapNodeKind::group;
    if (layer.kind == Layer::Kind::tiles) {
      kind = MapNodeKind::tile_layer;
      node.position += projection_.lattice_origin;
      node.drawable = tile_layer(layer);
    } else if (layer.picture && (self.visible || catalog_.is_whole(layer.picture))) {
      kind = MapNodeKind::image_layer;
      node.drawable = Sprite{catalog_.texture(layer.picture, layer.picture.size), {0, 0}, layer.repeat};
    }
    self.parallax = node.depth ? no_parallax : parent.parallax * layer.parallax;
    set_parallax(node, self.parallax, parent.parallax);

    self.id = add(parent.id, std::move(node), layer.place);
    kinds_.set(self.id, kind);
    for (const Object& object : layer.objects) context_.attempt([&] { add_object(object, self); });
    add_layers(layer.layers, self);
  }

  Node layer_node(const Layer& layer) {
    return {.name = layer.name,
            .class_name = layer.class_name,
            .properties = to_value(layer.properties),
            .position = layer.offset,
            .depth = number_property(layer, "depth", true),
            .blend = layer.blend,
            .opacity = layer.opacity,
            .tint = layer.tint,
            .visible = layer.visible,
            .sort_by_foot = is_set(layer.properties, "sort_by_foot"),
            .solid = is_set(layer.properties, "solid"),
            .animation = {.velocity = {number_property(layer, "autoscroll_x", false).value_or(0),
                                       number_property(layer, "autoscroll_y", false).value_or(0)}}};
  }

  // The editor moves a layer by (1 - f) · (camera - origin). The camera's share is ours, and the rest is a shift.
  void set_parallax(Node& node, Vec2 factor, Vec2 parent_factor) const {
    if (factor == parent_factor) return;
    if (!node.depth) node.parallax = factor;
    const Vec2 shift = (factor - parent_factor) * parallax_origin_;
    if (shift == Vec2{}) return;
    node.flat_matrix = Affine::from(node.position);
    node.position += shift;
  }

  TileLayer tile_layer(Layer& layer) {
    TileLayer tiles = tiles_.make_layer(projection_.lattice, std::move(layer.chunks));
    filled_ = region_around(filled_, tiles.extent());
    const Region period = map_.infinite ? tiles.extent() : Region{0, 0, map_.size.width, map_.size.height};
    if (const Repeat repeat = repeat_property(layer); repeat != Repeat::none && !period.empty()) {
      tiles.set_repeat(repeat, period);
    }
    return tiles;
  }

  void add_object(const Object& object, const Parent& layer) {
    const NodeId id = add(layer.id, object_node(object, map_, layer.solid, catalog_), object.place);
    kinds_.set(id, MapNodeKind::object, object.place_in_layer);
    if (object.label) add_label(object, id, layer.blended);
  }

  void add_label(const Object& object, NodeId parent, bool blended) {
    Node node = label_node(*object.label, object.size);
    if (blended) node.blend = Blend::normal;  // A layer's mode is for its tile objects alone.
    const Layout layout{std::get<Text>(node.drawable)};
    spend_on_text(layout, object.place, context_);
    warn_of_missing_glyphs(layout, object.place, context_);
    add(parent, node, object.place);
  }

  // A game may use these names for something else, so a value that does not fit is only a warning.

  void ignore(const Layer& layer, std::string_view property, std::string_view reason) {
    context_.warn(layer.place, fmt::format(R"(the property "{}" of the layer {} is ignored: {})", property,
                                           quote(layer.name), reason));
  }

  std::optional<double> number_property(const Layer& layer, const std::string& name, bool must_be_positive) {
    const auto found = layer.properties.find(name);
    if (found == layer.properties.end()) return {};
    const std::optional<double> number = as_number(found->second);
    if (number && (*number > 0 || !must_be_positive)) return number;
    ignore(layer, name, must_be_positive ? "it must be a number above 0" : "it must be a number");
    return {};
  }

  Repeat repeat_property(const Layer& layer) {
    const auto found = layer.properties.find("repeat");
    if (found == layer.properties.end()) return Repeat::none;
    if (map_.orientation != Map::Orientation::orthogonal) {
      ignore(layer, "repeat", "only the layers of orthogonal maps repeat");
      return Repeat::none;
    }
    const std::string_view axes = found->second.string();
    if (axes == "x") return Repeat::x;
    if (axes == "y") return Repeat::y;
    if (axes == "xy") return Repeat::xy;
    ignore(layer, "repeat", R"(it must be "x", "y" or "xy")");
    return Repeat::none;
  }

  const Map& map_;
  TileCatalog& catalog_;
  LoadContext& context_;
  Scene& scene_;
  MapNodeKinds& kinds_;
  MapTiles tiles_;
  Projection projection_;
  Vec2 parallax_origin_;
  Region filled_;
  bool numbers_layers_ = false;
  double next_order_ = 0;
};

}  // namespace

Node map_node(const Map& map, Reader& reader) {
  return {.class_name = map.class_name,
          .properties = to_value(reader.properties().with_defaults(map.class_name, ClassUse::map, map.properties))};
}

Rect add_layers(Map& map, SharedTiles& tiles, Scene& scene, MapNodeKinds& kinds, NodeId root) {
  return MapBuilder{map, tiles, scene, kinds, root}.area();
}

}  // namespace diorama::tiled

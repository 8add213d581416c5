#include <fmt/core.h>

#include "formats/common/context.hpp"
#include "formats/tiled/footprint.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/reader.hpp"

namespace diorama::tiled {
namespace {

std::vector<Vec2> parse_points(const Field& field) {
  std::vector<Vec2> points;
  for (std::string_view text = trim(field.text()); !text.empty();) {
    const std::string_view pair = text.substr(0, text.find_first_of(" \t\n"));
    text = trim(text.substr(pair.size()));
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = parse_number(pair.substr(0, comma)), y = parse_number(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y) {
      fail(field.place(), fmt::format(R"(each of "points" must be two numbers, as X,Y, not {})", quote(pair)));
    }
    points.push_back({*x, *y});
  }
  return points;
}

std::vector<Vec2> read_points(const Element& outline) {
  if (outline.is_xml()) return parse_points(outline["points"]);
  std::vector<Vec2> points;
  for (const Json& point : outline.json().items()) points.push_back({point["x"].number(), point["y"].number()});
  return points;
}

Label read_label(const Element& element) {
  using enum Align;
  return {.text = (element.is_xml() ? element.xml().content() : element["text"]).string_or(),
          .pixel_size = element["pixelsize"].integer_or(Label{}.pixel_size, pixel_length),
          .wrap = element["wrap"].boolean_or(false),
          .color = read_argb(element["color"]).value_or(black),
          .align = element["halign"].choice_or(
              left, {{"left", left}, {"center", center}, {"right", right}, {"justify", left}}),
          .vertical_align = element["valign"].choice_or(0.0, {{"top", 0}, {"center", 0.5}, {"bottom", 1}})};
}

void read_form(const Element& element, Object& object) {
  using enum Object::Form;
  for (const auto& [name, form] : {std::pair{"ellipse", ellipse}, {"capsule", capsule}, {"point", point}}) {
    if (element.flag(name)) object.form = form;
  }
  for (const auto& [name, form] : {std::pair{"polygon", polygon}, {"polyline", polyline}}) {
    if (const Element outline = element.child(name)) {
      object.form = form;
      object.points = read_points(outline);
    }
  }
  if (const Element text = element.child("text")) object.label = read_label(text);
}

}  // namespace

std::vector<Object> Reader::read_objects(const Element& layer) {
  std::vector<Object> objects;
  for (const Element& element : layer.list("object", "objects")) {
    context_.attempt([&] { objects.push_back(read_object(element)); });
  }
  return objects;
}

Object Reader::read_object(const Element& element) {
  element.expect({"id",       "name",    "type",    "class",    "x",        "y",          "width",         "height",
                  "rotation", "opacity", "gid",     "visible",  "template", "properties", "propertytypes", "ellipse",
                  "capsule",  "point",   "polygon", "polyline", "text"});
  Object object;
  if (const Field name = element["template"]; !name.string_or().empty()) {
    const Object& base = template_object(name);
    context_.spend_copies(1, footprint(base), name.place());
    object = base;
  }
  object.place = element.place();
  object.id = element["id"].integer_or(0);
  object.position = element.vec2_or("x", "y");
  if (std::string name = element["name"].string_or(); !name.empty()) object.name = std::move(name);
  if (std::string name = read_class(element); !name.empty()) object.class_name = std::move(name);
  object.properties = overlay(properties_.read(element), object.properties);
  if (const Vec2 size = element.vec2_or("width", "height"); size != Vec2{}) object.size = size;
  object.rotation = element["rotation"].number_or(object.rotation);
  object.opacity = element["opacity"].number_or(object.opacity, fraction);
  object.visible = element["visible"].boolean_or(object.visible);
  if (const Gid gid = read_gid(element["gid"]); gid.number() != 0) {
    object.gid = gid;
    object.tilesets = nullptr;
  }
  read_form(element, object);
  return object;
}

const Object& Reader::template_object(const Field& name) {
  const std::filesystem::path file = context_.resolve(name);
  if (const auto known = templates_.find(file); known != templates_.end()) return known->second.object;

  const auto scope = context_.enter(file, name.place());
  // A template that cannot be read is reported once, and is blank from then on.
  Template read;
  context_.attempt([&] {
    const Document document{context_.read(file, name.place()), "template", context_};
    const Element root = document.root();
    if (const Element tileset = root.child("tileset")) read.tilesets.push_back(read_tileset_use(tileset));
    if (!root.child("object")) fail(root.place(), "the template has no object");
    read.object = read_object(root.child("object"));
  });
  Template& kept = templates_[file] = std::move(read);
  if (kept.object.tilesets == nullptr) kept.object.tilesets = &kept.tilesets;
  return kept.object;
}

}  // namespace diorama::tiled

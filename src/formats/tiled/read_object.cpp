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

/// None unless the object is a `form`, which is "polygon" or "polyline".
std::optional<std::vector<Vec2>> read_points(const Element& object, std::string_view form) {
  if (object.is_xml()) {
    const Element outline = object.child(form);
    return outline ? std::optional{parse_points(outline["points"])} : std::nullopt;
  }
  std::vector<Vec2> points;
  for (const Element& point : object.list({}, form)) points.push_back(point.vec2_or("x", "y"));
  return object[form].is_array() ? std::optional{std::move(points)} : std::nullopt;
}

Label read_label(const Element& element) {
  using enum Align;
  return {.text = element.is_xml() ? element.xml().content().string_or() : element["text"].string_or(),
          .pixel_size = element["pixelsize"].integer_or(Label{}.pixel_size, pixel_length),
          .wrap = element.boolean_or("wrap", false),
          .color = element["color"].argb().value_or(black),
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
    if (std::optional<std::vector<Vec2>> points = read_points(element, name)) {
      object.form = form;
      object.points = std::move(*points);
    }
  }
  if (const Element text = element.child("text")) object.label = read_label(text);
}

}  // namespace

Object Reader::read_object(const Element& element) {
  element.expect({"id",       "name",    "type",    "class",    "x",        "y",          "width",         "height",
                  "rotation", "opacity", "gid",     "visible",  "template", "properties", "propertytypes", "ellipse",
                  "capsule",  "point",   "polygon", "polyline", "text"});
  Object object;
  const Attribute template_name = element["template"];
  const Object* base = template_name.string_or().empty() ? nullptr : template_object(template_name);
  if (base != nullptr) {
    context_.spend_copies(1, footprint(*base), template_name.place());
    object = *base;
  }
  object.place = element.place();
  object.id = element["id"].integer_or(0);
  object.position = element.vec2_or("x", "y");
  if (std::string name = element["name"].string_or(); !name.empty()) object.name = std::move(name);
  if (std::string name = read_class(element); !name.empty()) object.class_name = std::move(name);
  object.properties = overlay(properties_.read(element), object.properties);
  if (const Vec2 size = element.vec2_or("width", "height"); base == nullptr || (size.x > 0 && size.y > 0))
    object.size = size;
  object.rotation = element["rotation"].number_or(object.rotation);
  object.opacity = element["opacity"].number_or(object.opacity, fraction);
  object.visible = element.boolean_or("visible", object.visible);
  if (const Gid gid = read_gid(element["gid"]); gid.number() != 0) {
    object.gid = gid;
    object.tilesets = nullptr;
  }
  read_form(element, object);
  return object;
}

const Object* Reader::template_object(const Field& name) {
  constexpr std::string_view outcome = "objects go without that template";
  std::filesystem::path file;
  if (!tolerate(context_, outcome, [&] { file = context_.resolve(name.text(), name.place()); })) return nullptr;
  if (const auto known = templates_.find(file); known != templates_.end()) return &known->second.object;

  // A template that cannot be read is reported once, and is blank from then on. Only a cycle is an error.
  Template read;
  context_.attempt([&] {
    const auto scope = context_.enter(file, name.place());
    tolerate(context_, outcome, [&] {
      const Document document{context_.read(file, name.place()), "template", context_};
      const Element root = document.root();
      if (const Element tileset = root.child("tileset")) read.tilesets.push_back(read_tileset_use(tileset));
      if (!root.child("object")) fail(root.place(), "the template has no object");
      read.object = read_object(root.child("object"));
    });
  });
  Template& kept = templates_[file] = std::move(read);
  if (kept.object.tilesets == nullptr) kept.object.tilesets = &kept.tilesets;
  return &kept.object;
}

}  // namespace diorama::tiled

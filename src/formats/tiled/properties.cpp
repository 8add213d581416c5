#include "formats/tiled/properties.hpp"

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"
#include "formats/tiled/footprint.hpp"

namespace diorama::tiled {
namespace {

Value as_object(const Properties& members) { return Value::Object{members.begin(), members.end()}; }

/// In XML, an owner may have several lists.
std::vector<Element> properties_of(const Element& owner) {
  if (!owner.is_xml()) return owner.list({}, "properties");
  std::vector<Element> all;
  for (const Element& holder : owner.items("properties")) {
    for (const Element& property : holder.items("property")) all.push_back(property);
  }
  return all;
}

/// True for JSON that no type converts.
bool is_plain(const Json& value, std::string_view type) {
  return type.empty() || value.is_array() || value.is_object();
}

/// Tiled writes a colour's alpha first, and `parse_color` reads it last.
std::string with_alpha_last(const std::string& text) {
  const std::optional<Color> color = parse_argb(text);
  return color ? to_string(*color) : text;
}

}  // namespace

Properties PropertyReader::read(const Element& owner) {
  if (owner["properties"].is_object())
    return read_untagged(owner.json()["properties"], owner.child("propertytypes").json());
  Properties properties;
  for (const Element& property : properties_of(owner)) properties[property["name"].string_or()] = read_tagged(property);
  return properties;
}

Properties PropertyReader::read_untagged(const Json& values, const Json& types) {
  std::map<std::string_view, std::string_view> type_of;
  for (const Json& type : types.members()) type_of[type.key()] = type.text();
  Properties properties;
  for (const Json& value : values.members()) {
    const std::string_view type = type_of[value.key()];
    properties[std::string{value.key()}] = is_plain(value, type) ? value.value() : read_scalar(value, type);
  }
  return properties;
}

Value PropertyReader::read_tagged(const Element& property, const Value& inherited) {
  return read_value(property, property.json()["value"], inherited);
}

// In XML the value lies in its declaration. In JSON it lies apart, if it is a member that only its class declares.
Value PropertyReader::read_value(const Element& declaration, const Json& json, const Value& inherited) {
  const auto scope = context_.nest(declaration.is_xml() || !json ? declaration.place() : json.place());
  const std::string type = declaration["type"].string_or();
  if (type == "class" || (!declaration && json.is_object())) return read_class_value(declaration, json, inherited);
  if (type == "list" || (!declaration && json.is_array())) {
    Value::Array items;
    if (declaration.is_xml()) {
      for (const Element& item : declaration.items("item")) items.push_back(read_tagged(item));
    } else {
      tolerate(context_, "it is left empty", [&] {
        for (const Json& item : json.items()) {
          items.push_back(item.has("type") || item.has("value") ? read_tagged({item, context_}) : item.value());
        }
      });
    }
    return items;
  }
  if (declaration.is_xml()) {
    const Field value = declaration.xml()[declaration["default"] ? "default" : "value"];  // Object types say "default".
    return read_scalar(value.text().empty() ? declaration.xml().content() : value, type);
  }
  // With no project to declare a member, only its looks can tell a colour.
  if (!declaration && json.text().starts_with('#') && json.text().size() == 9) return read_scalar(json, "color");
  return is_plain(json, type) ? json.value() : read_scalar(json, type);
}

// The members that it leaves out come from `inherited`, which an enclosing class gives, or else from its own class.
Value PropertyReader::read_class_value(const Element& declaration, const Json& json, const Value& inherited) {
  // Maps spell this key one way, and projects the other.
  const std::string name = declaration["propertytype"].string_or(declaration["propertyType"].text());
  ClassDefinition* definition = project_.find_class(name, ClassUse::property);
  Properties members{inherited.object().begin(), inherited.object().end()};
  if (definition != nullptr && members.empty()) members = defaults(*definition);
  context_.spend_copies(1, footprint(members), declaration.place());

  if (declaration.is_xml()) {
    for (const Element& property : properties_of(declaration)) {
      Value& member = members[property["name"].string_or()];
      member = read_tagged(property, member);
    }
  } else if (json.is_object()) {
    for (const Json& value : json.members()) {
      const std::string key{value.key()};
      const bool declared = definition != nullptr && definition->members.contains(key);
      Value& member = members[key];
      member = read_value(declared ? definition->members.at(key) : Element{Json{}, context_}, value, member);
    }
  } else if (json) {
    Attribute{json, context_}.ignore("an object");
  }
  return as_object(members);
}

Value PropertyReader::read_scalar(const Field& field, std::string_view type) {
  const Attribute value{field, context_};
  const bool blank = value.text().empty();
  if (type == "bool") return !blank && value.boolean_or(false);
  if (type == "int" || type == "object") return blank ? 0 : value.needed_integer(any_finite);
  if (type == "float") return blank ? 0 : value.number_or(0);
  if (type == "color") return with_alpha_last(value.string_or());
  if (type == "file") return rebase(value);
  return value.string_or();
}

std::string PropertyReader::rebase(const Field& file) const {
  std::string name{file.text()};
  const std::filesystem::path holder = std::filesystem::path{file.place().file}.parent_path();
  if (name.empty() || holder == folder_ || name.starts_with('/') || name.find(':') != std::string::npos) return name;
  return (holder / name).lexically_normal().lexically_proximate(folder_.lexically_normal()).generic_string();
}

Properties PropertyReader::with_defaults(const std::string& class_name, ClassUse use, Properties properties) {
  ClassDefinition* definition = project_.find_class(class_name, use);
  if (definition == nullptr) return properties;
  return overlay(std::move(properties), defaults(*definition));
}

const Properties& PropertyReader::defaults(ClassDefinition& definition) {
  if (definition.defaults) return *definition.defaults;
  // They are there before the members are read, so a class that holds itself finds them empty.
  Properties& kept = definition.defaults.emplace();
  Properties members;
  for (const auto& [name, member] : definition.members) members[name] = read_tagged(member);
  return kept = std::move(members);
}

Properties overlay(Properties own, const Properties& inherited) {
  own.insert(inherited.begin(), inherited.end());
  return own;
}

Value to_value(const Properties& properties) { return properties.empty() ? Value{} : as_object(properties); }

bool is_set(const Properties& properties, const std::string& name) {
  const auto found = properties.find(name);
  if (found == properties.end()) return false;
  const Value& value = found->second;
  return value.boolean() || equal_ignoring_case(value.string(), "true") || as_number(value).value_or(0) != 0;
}

}  // namespace diorama::tiled

#include "formats/tiled/properties.hpp"

#include <fmt/core.h>

#include "formats/common/context.hpp"
#include "formats/tiled/footprint.hpp"
#include "platform/files.hpp"

namespace diorama::tiled {
namespace {

Properties members_of(const Value& value) { return {value.object().begin(), value.object().end()}; }

Value as_object(const Properties& members) { return Value::Object{members.begin(), members.end()}; }

/// Fills in the members that a value of a class leaves out, at every level.
Value complete(const Value& value, const Properties& defaults) {
  Properties members = members_of(value);
  for (const auto& [name, fallback] : defaults) {
    const auto [member, added] = members.emplace(name, fallback);
    if (!added && fallback.type() == Value::Type::object) {
      member->second = complete(member->second, members_of(fallback));
    }
  }
  return as_object(members);
}

/// Reads a JSON string as any type that it spells, as XML's text does.
struct FieldAsText : Field {
  explicit FieldAsText(const Field& field) : Field(field) {
    if (is_string()) kind_ = Kind::text;
  }
};

/// Tiled writes a colour's alpha first, and `parse_color` reads it last.
std::string with_alpha_last(const std::string& text) {
  const std::optional<Color> color = parse_argb(text);
  return color ? to_string(*color) : text;
}

}  // namespace

Properties PropertyReader::read(const Element& owner) {
  if (!owner.is_xml() && owner.json()["properties"].is_object()) {
    return read_untagged(owner.json()["properties"], owner.json()["propertytypes"]);
  }
  Properties properties;
  const Element holder = owner.is_xml() ? owner.child("properties") : owner;
  for (const Element& property : holder.list("property", "properties")) {
    properties[property["name"].string_or()] = read_tagged(property);
  }
  return properties;
}

Properties PropertyReader::read_untagged(const Json& values, const Json& types) {
  std::map<std::string_view, std::string_view> type_of;
  for (const Json& type : types.members()) type_of[type.key()] = type.text();
  Properties properties;
  for (const Json& value : values.members()) {
    properties[std::string{value.key()}] = value.is_string() ? read_scalar(value, type_of[value.key()]) : value.value();
  }
  return properties;
}

Value PropertyReader::read_tagged(const Element& property) {
  const auto scope = context_.nest(property.place());
  const std::string type = property["type"].string_or();
  if (type == "list") {
    Value::Array items;
    for (const Element& item : property.list("item", "value")) items.push_back(read_tagged(item));
    return items;
  }
  if (type == "class") {
    // Maps spell this key one way, and projects the other.
    const Properties& fallback = defaults(property["propertytype"].string_or(property["propertyType"].text()));
    context_.spend_copies(1, footprint(fallback), property.place());
    return complete(property.is_xml() ? as_object(read(property)) : read_members(property.json()["value"]), fallback);
  }
  if (property.is_xml()) {
    const Field value = property["value"];
    return read_scalar(value.text().empty() ? property.xml().content() : value, type);
  }
  const Json value = property.json()["value"];
  return value.is_string() || type == "float" ? read_scalar(value, type) : value.value();
}

Value PropertyReader::read_scalar(const Field& value, std::string_view type) {
  const FieldAsText as_text{value};
  const bool blank = value.text().empty();
  if (type == "bool") return !blank && as_text.boolean();
  if (type == "int" || type == "object") return blank ? 0 : as_text.integer64();
  if (type == "float") return blank ? 0 : as_text.number();
  if (type == "color") return with_alpha_last(value.string_or());
  if (type == "file") return rebase(value);
  return value.string_or();
}

// JSON gives the members of a class no types.
Value PropertyReader::read_members(const Json& members) {
  const auto scope = context_.nest(members.place());
  Properties values;
  for (const Json& member : members.members()) {
    Value& value = values[std::string{member.key()}];
    if (member.is_object()) {
      value = read_members(member);
    } else if (member.is_array()) {
      Value::Array items;
      for (const Json& item : member.items()) items.push_back(item.has("type") ? read_tagged(item) : item.value());
      value = std::move(items);
    } else {
      const bool is_color = member.text().starts_with('#') && member.text().size() == 9;
      value = is_color ? with_alpha_last(member.string()) : member.value();
    }
  }
  return as_object(values);
}

std::string PropertyReader::rebase(const Field& file) const {
  std::string name = file.string_or();
  const std::filesystem::path holder = std::filesystem::path{file.place().file}.parent_path();
  if (name.empty() || holder == folder_ || name.starts_with('/') || name.find(':') != std::string::npos) return name;
  return (holder / name).lexically_normal().lexically_proximate(folder_.lexically_normal()).generic_string();
}

Properties PropertyReader::with_defaults(const std::string& class_name, Properties properties) {
  return overlay(std::move(properties), defaults(class_name));
}

const Properties& PropertyReader::defaults(const std::string& class_name) {
  if (!class_name.empty() && !std::exchange(project_sought_, true)) open_project();
  // The entry is there before its members are read, so a class that holds itself finds it empty.
  const auto [entry, added] = defaults_.try_emplace(class_name);
  const auto definition = class_members_.find(class_name);
  if (added && definition != class_members_.end()) {
    Properties members;
    for (const Json& member : definition->second.items()) members[member["name"].string()] = read_tagged(member);
    entry->second = std::move(members);
  }
  return entry->second;
}

// A map does not name its project, which the editor keeps in the map's folder or a little above it.
std::optional<std::filesystem::path> PropertyReader::find_project() {
  constexpr int folders_to_search = 4;
  std::filesystem::path folder = folder_;
  for (int i = 0; i < folders_to_search; ++i) {
    for (const std::string& name : context_.list(folder)) {
      if (lower_case(name).ends_with(".tiled-project")) return folder / name;
    }
    folder = platform::normal_form(folder / "..");
  }
  return {};
}

void PropertyReader::open_project() {
  try {
    const std::optional<std::filesystem::path> file = find_project();
    if (!file) return;
    const Json root = project_.emplace(context_.read(*file, {.file = file->string()}), context_).root();
    for (const Json& type : root["propertyTypes"].items()) {
      if (type["type"].text() == "class") class_members_[type["name"].string()] = type["members"];
    }
    if (!class_members_.empty()) context_.note(fmt::format("classes take their defaults from {}", file->string()));
  } catch (const Failure& failure) {
    context_.warn(failure.problem.place, failure.problem.message + "; classes go without their defaults");
  }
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

std::optional<double> as_number(const Value& value) {
  if (value.type() == Value::Type::integer || value.type() == Value::Type::number) return value.number();
  return parse_number(value.string());
}

}  // namespace diorama::tiled

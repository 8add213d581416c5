#include "formats/tiled/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/common/context.hpp"
#include "platform/files.hpp"

namespace diorama::tiled {
namespace {

constexpr std::array<std::string_view, 6> class_use_words{"property", "map", "layer", "object", "tile", "tileset"};

std::shared_ptr<ClassDefinition> define_class(const std::vector<Element>& members) {
  auto definition = std::make_shared<ClassDefinition>();
  for (const Element& member : members) definition->members.insert_or_assign(member["name"].string_or(), member);
  return definition;
}

}  // namespace

ClassDefinition* Project::find_class(const std::string& name, ClassUse use) {
  if (name.empty()) return nullptr;
  if (!std::exchange(sought_, true)) tolerate(context_, "classes go without their defaults", [&] { open(); });
  const auto found = classes_.find({name, use});
  return found != classes_.end() ? found->second.get() : nullptr;
}

// A map does not name its project, which the editor keeps in the map's folder or a little above it.
std::optional<std::filesystem::path> Project::find_file() {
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

void Project::open() {
  const std::optional<std::filesystem::path> file = find_file();
  if (!file) return;
  const Element root = project_.emplace(context_.read(*file, {.file = file->string()}), "project", context_).root();
  for (const Element& type : root.list({}, "propertyTypes")) {
    if (type["type"].text() == "class") add_class(type);
  }
  if (const Attribute name = root["objectTypesFile"]; !name.text().empty()) {
    tolerate(context_, "object types go without their defaults", [&] { add_object_types(name); });
  }
  if (!classes_.empty()) context_.note(fmt::format("classes take their defaults from {}", file->string()));
}

void Project::add_class(const Element& type) {
  const std::string name = type["name"].string_or();
  const std::shared_ptr<ClassDefinition> definition = define_class(type.list({}, "members"));
  const Json uses = type.json()["useAs"];
  if (!uses.is_array()) {  // Before Tiled 1.9, only properties had classes.
    classes_.try_emplace({name, ClassUse::property}, definition);
    return;
  }
  for (const Json& use : uses.items()) {
    const auto index = std::find(class_use_words.begin(), class_use_words.end(), use.text()) - class_use_words.begin();
    if (index < std::ssize(class_use_words)) classes_.try_emplace({name, static_cast<ClassUse>(index)}, definition);
  }
}

// Object types are what objects and tiles had before classes. The editor imports them over the project's own.
void Project::add_object_types(const Field& name) {
  // The map did not name it, so one that lies outside the root folder is merely missing.
  const std::optional<std::filesystem::path> path = context_.find(name.string(), name.place());
  if (!path) fail(name.place(), "cannot find " + quote(name.string()));
  File file = context_.read(*path, name.place());
  const Element root = object_types_.emplace(std::move(file), "objecttypes", context_).root();
  for (const Element& type : root.items("objecttype")) {
    const std::shared_ptr<ClassDefinition> definition = define_class(type.list("property", "properties"));
    for (const ClassUse use : {ClassUse::object, ClassUse::tile})
      classes_[{type["name"].string_or(), use}] = definition;
  }
}

}  // namespace diorama::tiled

#pragma once

#include <filesystem>

#include "formats/tiled/element.hpp"
#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// What has a class. Two classes may have one name, if they are for different things.
enum class ClassUse { property, map, layer, object, tile, tileset };

struct ClassDefinition {
  std::map<std::string, Element> members{};
  std::optional<Properties> defaults{};  ///< The members' values, once they are needed.
};

/// The classes of the .tiled-project file nearest to a folder, which is not read until one is asked for.
class Project {
 public:
  Project(std::filesystem::path folder, LoadContext& context) : folder_(std::move(folder)), context_(context) {}

  /// Null if there is none.
  ClassDefinition* find_class(const std::string& name, ClassUse use);

 private:
  std::optional<std::filesystem::path> find_file();
  void open();
  void add_class(const Element& type);
  void add_object_types(const Field& name);

  std::filesystem::path folder_;
  LoadContext& context_;
  bool sought_ = false;
  std::optional<Document> project_, object_types_;
  std::map<std::pair<std::string, ClassUse>, std::shared_ptr<ClassDefinition>> classes_;
};

}  // namespace diorama::tiled

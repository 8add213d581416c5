#pragma once

#include <filesystem>

#include "formats/tiled/project.hpp"

namespace diorama::tiled {

/// Reads custom properties, and knows the defaults that the nearest .tiled-project file gives each class.
class PropertyReader {
 public:
  /// Properties that name files are made relative to the folder of `first_file`.
  PropertyReader(const std::filesystem::path& first_file, LoadContext& context)
      : folder_(first_file.parent_path()), context_(context), project_(folder_, context) {}

  /// Those that `owner` itself lists.
  Properties read(const Element& owner);
  /// The form that JSON had before Tiled 1.2: an object of values, and another of their types.
  Properties read_untagged(const Json& values, const Json& types);
  /// `properties`, and the members of the class that they lack.
  Properties with_defaults(const std::string& class_name, ClassUse use, Properties properties);

 private:
  Value read_tagged(const Element& property, const Value& inherited = {});
  Value read_value(const Element& declaration, const Json& json, const Value& inherited);
  Value read_class_value(const Element& declaration, const Json& json, const Value& inherited);
  Value read_scalar(const Field& field, std::string_view type);
  [[nodiscard]] std::string rebase(const Field& file) const;
  const Properties& defaults(ClassDefinition& definition);

  std::filesystem::path folder_;
  LoadContext& context_;
  Project project_;
};

/// `own`, and those of `inherited` that it lacks.
Properties overlay(Properties own, const Properties& inherited);
Value to_value(const Properties& properties);

/// This also takes the strings that were the only type before Tiled 0.16.
bool is_set(const Properties& properties, const std::string& name);

}  // namespace diorama::tiled

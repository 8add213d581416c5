#pragma once

#include <filesystem>

#include "formats/tiled/element.hpp"
#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// Reads custom properties, and knows the defaults that the nearest .tiled-project file gives each class.
class PropertyReader {
 public:
  /// Properties that name files are made relative to the folder of `first_file`.
  PropertyReader(const std::filesystem::path& first_file, LoadContext& context)
      : folder_(first_file.parent_path()), context_(context) {}

  /// Those that `owner` itself lists.
  Properties read(const Element& owner);
  /// The form that JSON had before Tiled 1.2: an object of values, and another of their types.
  Properties read_untagged(const Json& values, const Json& types);
  /// `properties`, and the members of the class that they lack.
  Properties with_defaults(const std::string& class_name, Properties properties);

 private:
  Value read_tagged(const Element& property);
  Value read_scalar(const Field& value, std::string_view type);
  Value read_members(const Json& members);
  [[nodiscard]] std::string rebase(const Field& file) const;
  const Properties& defaults(const std::string& class_name);
  std::optional<std::filesystem::path> find_project();
  void open_project();

  std::filesystem::path folder_;
  LoadContext& context_;
  bool project_sought_ = false;
  std::optional<JsonDocument> project_;
  std::map<std::string, Json> class_members_;
  std::map<std::string, Properties> defaults_;
};

/// `own`, and those of `inherited` that it lacks.
Properties overlay(Properties own, const Properties& inherited);
Value to_value(const Properties& properties);

/// These also take the strings that were the only type before Tiled 0.16.
bool is_set(const Properties& properties, const std::string& name);
std::optional<double> as_number(const Value& value);

}  // namespace diorama::tiled

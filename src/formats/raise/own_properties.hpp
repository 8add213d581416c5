#pragma once

#include "formats/common/text.hpp"
#include "formats/raise/naming.hpp"

namespace diorama::raising {

/// The three places in which one layer, tile or object can say something: its properties, its custom data and its name.
class OwnProperties {
 public:
  /// `properties` must outlive it.
  OwnProperties(const Value& properties, std::string_view name);

  const Value& operator[](std::string_view key) const;
  [[nodiscard]] std::optional<double> number(std::string_view key) const { return as_number((*this)[key]); }
  [[nodiscard]] std::optional<bool> flag(std::string_view key) const { return as_flag((*this)[key]); }
  [[nodiscard]] std::optional<double> height(std::string_view key, std::string_view words_in_name = {}) const;

 private:
  const Value& properties_;
  Value data_;
  std::string name_;
};

}  // namespace diorama::raising

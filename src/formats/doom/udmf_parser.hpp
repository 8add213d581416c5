#pragma once

#include <diorama/value.hpp>
#include <functional>
#include <map>

#include "formats/doom/wad.hpp"

namespace diorama::doom {

/// `kind { key = value; ... }`, or one assignment outside any block, whose kind is empty. Words are in lower case.
class UdmfBlock {
 public:
  struct Field {
    Value value;
    std::size_t offset;  ///< In the lump.
  };

  UdmfBlock(const Lump& lump, std::size_t offset) : lump_(lump), offset_(offset) {}

  std::string kind;
  std::map<std::string, Field, std::less<>> fields;

  // Each fails for a value of another type, and for a missing one that has no `otherwise`.
  [[nodiscard]] double number(std::string_view key, std::optional<double> otherwise = {}) const;
  [[nodiscard]] int integer(std::string_view key, std::optional<int> otherwise = {}) const;
  [[nodiscard]] std::string text(std::string_view key) const;  ///< Or else empty.
  [[nodiscard]] bool flag(std::string_view key) const;         ///< Or else false.

 private:
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

  const Lump& lump_;
  std::size_t offset_;
};

/// Calls `take` with each block of a TEXTMAP lump in turn.
void parse_udmf(const Lump& lump, LoadContext& context, const std::function<void(const UdmfBlock&)>& take);

}  // namespace diorama::doom

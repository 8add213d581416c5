#include "convert.hpp"

namespace diorama::python {
namespace {

/// Without the modules' names, and with the aliases spelled out.
std::string for_people(std::string type) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> plainer{{
      {"diorama._tuples.", ""},
      {"diorama._core.", ""},
      {"collections.abc.", ""},
      {"typing.Literal", "one of "},
      {"ColorLike", "'#rrggbb' | (r, g, b) | (r, g, b, a)"},
      {"SpreadLike", "float | (from, to)"},
      {"KeyframeLike", "(time, value) | (time, value, easing)"},
  }};
  for (const auto& [name, plain] : plainer) {
    for (std::size_t at = 0; (at = type.find(name)) != std::string::npos;) type.replace(at, name.size(), plain);
  }
  return type;
}

}  // namespace

TypeNames names_in(std::string_view text) {
  if (!text.starts_with('@')) return {std::string{text}, std::string{text}};
  const std::size_t middle = text.find('@', 1);
  return {std::string{text.substr(1, middle - 1)}, std::string{text.substr(middle + 1, text.size() - middle - 2)}};
}

void refuse_value(std::string_view attribute, const TypeNames& wanted, nb::handle given) {
  const bool is_tuple = wanted.in.ends_with("Numbers") || wanted.in.ends_with("Integers");
  const std::string shown = nb::cast<std::string>(nb::module_::import_("reprlib").attr("repr")(given));
  const std::string message =
      fmt::format("{} must be {}{}, not {}", attribute, for_people(is_tuple ? wanted.out : wanted.in),
                  is_tuple ? " or a sequence of its numbers" : "", shown);
  const bool takes_strings =
      wanted.in.find("Literal") != std::string::npos || wanted.in.find("Color") != std::string::npos;
  throw takes_strings && nb::isinstance<nb::str>(given) ? nb::value_error(message.c_str())
                                                        : nb::type_error(message.c_str());
}

Art Convert<Art>::in(nb::handle given, std::string_view attribute) {
  if (Art art; given.is_none() || nb::try_cast(given, art)) return art;
  if (Texture texture; nb::try_cast(given, texture)) return texture;
  if (Color color; nb::try_cast(given, color)) return color;
  refuse_value(attribute, names(), given);
}

}  // namespace diorama::python

#include "attributes.hpp"

namespace diorama::python {

std::string attribute_name(std::string_view key) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> renamed{
      {{"class", "class_name"}, {"from", "from_"}, {"lattice", "kind"}, {"file", "typeface"}}};
  const auto found = std::ranges::find(renamed, key, [](const auto& one) { return one.first; });
  return std::string{found != renamed.end() ? found->second : key};
}

std::string describe_row(std::string_view key, std::string_view description, const Range& range) {
  std::string doc = fmt::format("The scene file's `{}`", key);
  if (range.has_min() || range.has_max()) doc += ", " + describe("with numbers", range);
  return fmt::format("{}{}{}.", description, description.empty() ? "" : " ", doc);
}

std::string parameters_for(const std::vector<Heading>& headings) {
  std::string required, optional;
  for (const Heading& one : headings) {
    (one.is_required ? required : optional) +=
        fmt::format(", {}: {}{}", one.name, one.type.in, one.is_required ? "" : " = ...");
  }
  return optional.empty() ? required : fmt::format("{}, *{}", required, optional);
}

std::vector<nb::handle> match_arguments(std::string_view function, const std::vector<Heading>& headings,
                                        const nb::args& by_position, const nb::kwargs& by_name, bool needs_required) {
  const auto refusal = [&](const std::string& cause) {
    return nb::type_error(fmt::format("{}() {}", function, cause).c_str());
  };
  std::vector<nb::handle> given(headings.size());
  std::size_t taken = 0;
  for (std::size_t i = 0; i < headings.size() && taken < by_position.size(); ++i) {
    if (headings[i].is_required) given[i] = by_position[taken++];
  }
  if (taken < by_position.size()) {
    throw refusal(fmt::format("takes {} by position, not {}; name the others", taken, by_position.size()));
  }
  for (const auto& [key, value] : by_name) {
    const auto name = Convert<std::string>::in(key, "a keyword");
    const auto found = std::ranges::find(headings, name, &Heading::name);
    if (found == headings.end())
      throw refusal(fmt::format("got an unexpected keyword argument {}", nb::repr(key).c_str()));
    if (std::exchange(given[found - headings.begin()], value).is_valid()) {
      throw refusal(fmt::format("got multiple values for argument '{}'", name));
    }
  }
  for (std::size_t i = 0; i < headings.size() && needs_required; ++i) {
    if (headings[i].is_required && !given[i].is_valid()) throw refusal(fmt::format("needs '{}'", headings[i].name));
  }
  return given;
}

}  // namespace diorama::python

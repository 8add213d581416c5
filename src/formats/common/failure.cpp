#include "formats/common/failure.hpp"

#include <fmt/core.h>

#include "core/utf8.hpp"

namespace diorama {

void fail(Place place, std::string message) { throw Failure{{std::move(place), std::move(message)}, false}; }

void fail_limit(Place place, std::string_view what, std::uint64_t limit, std::string_view name) {
  throw Failure{{std::move(place), fmt::format("{} is over the limit of {} (Limits::{})", what, limit, name)}, true};
}

std::string quote(std::string_view text) {
  constexpr int most_characters = 120;
  std::string_view rest = text;
  for (int i = 0; i < most_characters && !rest.empty(); ++i) take_character(rest);
  return fmt::format("\"{}{}\"", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

}  // namespace diorama

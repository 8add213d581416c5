#include "formats/common/failure.hpp"

#include <fmt/core.h>

#include "core/utf8.hpp"

namespace diorama {

void fail(Problem problem) { throw Failure{std::move(problem), false}; }

void fail(Place place, std::string message, Problem::Code code) {
  fail({.place = std::move(place), .message = std::move(message), .code = code});
}

void fail_limit(Place place, std::string_view what, std::uint64_t limit, std::string_view name) {
  std::string message = fmt::format("{} is over the limit of {} (Limits::{})", what, limit, name);
  throw Failure{{.place = std::move(place), .message = std::move(message), .code = Problem::Code::over_limit}, true};
}

void fail_not_built(Place place, std::string_view what, std::string_view library, std::string_view option) {
  fail(std::move(place),
       fmt::format("{} needs {}, and this Diorama was built without it; build with -D{}=ON", what, library, option),
       Problem::Code::not_built);
}

std::string quote(std::string_view text) {
  constexpr int most_characters = 120;
  std::string_view rest = text;
  for (int i = 0; i < most_characters && !rest.empty(); ++i) take_character(rest);
  return fmt::format("\"{}{}\"", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "...");
}

}  // namespace diorama

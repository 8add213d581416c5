#include "formats/scene_file/tags.hpp"

#include "formats/common/context.hpp"
#include "formats/common/text.hpp"

namespace diorama::scene_file {

void Tags::report_idle(LoadContext& context) const {
  constexpr std::size_t most_reported = 20;  // Each is compared with every mover's.
  const std::vector<std::string_view> known{of_movers_.begin(), of_movers_.end()};
  std::set<std::string_view> reported;
  for (const Json& tag : of_triggers_) {
    if (reported.size() == most_reported) return;
    if (of_movers_.contains(tag.text()) || !reported.insert(tag.text()).second) continue;
    const std::string message = "no mover in this file has the tag " + quote(tag.text());
    if (const std::string meant = suggestion(tag.text(), known); !meant.empty()) {
      context.warn(tag.place(), message + meant);
    } else {  // It may be the game's own idea, or belong to a file that is placed beside this one.
      context.note(message);
    }
  }
}

}  // namespace diorama::scene_file

#include "commands/commands.hpp"

namespace diorama::app {

Result<> play_in_window(const Request& /*request*/) {
  return Problem{.message = "cannot open a window: this program was built without DIORAMA_WINDOW"};
}

}  // namespace diorama::app

#include <emscripten.h>

#include "platform/posix/system_calls.hpp"

// Under Node, Emscripten's own isatty is true of redirected output too.
// clang-format off
EM_JS(bool, diorama_is_terminal, (int descriptor), {
  return typeof require == 'function' && require('tty').isatty(descriptor);
});
// clang-format on

namespace diorama::platform {

bool is_terminal(Stream stream) { return diorama_is_terminal(descriptor_of(stream)); }

}  // namespace diorama::platform

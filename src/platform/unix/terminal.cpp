#include "platform/posix/system_calls.hpp"

namespace diorama::platform {

bool is_terminal(Stream stream) { return isatty(descriptor_of(stream)) != 0; }

}  // namespace diorama::platform

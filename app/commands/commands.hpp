#pragma once

#include "request.hpp"

namespace diorama::app {

// Each may throw `UsageError` or `CommandError`.

Status show_demo(const Request& request);
Status play(const Request& request);
Status render(const Request& request);
Status info(const Request& request);
Status check(const Request& request);
Status convert(const Request& request);
Status bench(const Request& request);

/// Plays until the user quits. Fails only if no window opens; any other trouble is thrown.
Result<> play_in_window(const Request& request);

}  // namespace diorama::app

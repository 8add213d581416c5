#pragma once

namespace diorama::platform {

/// The address of a function in the desktop's own SDL2, which the first call loads. Throws `std::runtime_error`.
/// Only Unix has one: elsewhere SDL is always linked.
void* find_in_system_sdl(const char* function);

}  // namespace diorama::platform

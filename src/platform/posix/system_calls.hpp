#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>

#include "platform/console.hpp"

namespace diorama::platform {

[[noreturn]] inline void throw_error(int number = errno) { throw std::system_error{number, std::generic_category()}; }

inline int descriptor_of(Stream stream) { return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO; }

/// Goes on after a signal, and waits for a pipe that is full.
void write_all(int descriptor, std::string_view bytes);

}  // namespace diorama::platform

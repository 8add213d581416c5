// WebAssembly cannot start a program, so no ChildProcess ever exists here.

#include "platform/child_process.hpp"

#include "platform/posix/system_calls.hpp"

namespace diorama::platform {

struct ChildProcess::State {};

ChildProcess::ChildProcess(const std::vector<std::string>& /*arguments*/) { throw_error(ENOSYS); }
ChildProcess::~ChildProcess() = default;
bool ChildProcess::feed(std::string_view /*bytes*/) { throw_error(ENOSYS); }
ChildProcess::Outcome ChildProcess::wait() { throw_error(ENOSYS); }

}  // namespace diorama::platform

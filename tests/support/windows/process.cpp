#include "support/process.hpp"

#include <map>

#include "platform/windows/command_line.hpp"
#include "platform/windows/system_calls.hpp"

namespace diorama::test {
namespace {

using platform::OwnedHandle;
using platform::widen;

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number.
HANDLE handle_of(std::intptr_t id) { return reinterpret_cast<HANDLE>(id); }

OwnedHandle open_to_inherit(const std::filesystem::path& file, DWORD access) {
  SECURITY_ATTRIBUTES inherit{sizeof inherit, nullptr, TRUE};
  constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return OwnedHandle{CreateFileW(file.c_str(), access, share_all, &inherit, OPEN_EXISTING, 0, nullptr)};
}

/// Ours, with the given settings over it. SDL is told of a driver that it lacks, since Windows always has a display.
std::wstring environment_with(const std::vector<std::string>& settings) {
  std::map<std::wstring, std::wstring> by_name;
  const auto add = [&](const std::wstring& setting) {
    std::wstring name = setting.substr(0, setting.find(L'=', 1));
    CharUpperW(name.data());
    by_name[name] = setting;
  };
  wchar_t* ours = GetEnvironmentStringsW();
  for (const wchar_t* setting = ours; *setting != 0; setting += wcslen(setting) + 1) add(setting);
  FreeEnvironmentStringsW(ours);
  add(L"SDL_VIDEODRIVER=none");
  for (const std::string& setting : settings) add(widen(setting));

  std::wstring block;
  for (const auto& [name, setting] : by_name) block += setting + L'\0';
  return block;
}

}  // namespace

bool is_installed(const std::string& program) {
  return SearchPathW(nullptr, widen(program).c_str(), L".exe", 0, nullptr, nullptr) != 0;
}

Process::Process(const Launch& launch) {
  const OwnedHandle input = open_to_inherit("NUL", GENERIC_READ);
  const OwnedHandle output = open_to_inherit(records_.write("output", ""), GENERIC_WRITE);
  const OwnedHandle errors = open_to_inherit(records_.write("errors", ""), GENERIC_WRITE);
  HANDLE read_end = nullptr, write_end = nullptr;
  if (launch.output_is_a_closed_pipe) {
    SECURITY_ATTRIBUTES inherit{sizeof inherit, nullptr, TRUE};
    CreatePipe(&read_end, &write_end, &inherit, 0);
    CloseHandle(read_end);
  }
  const OwnedHandle pipe{write_end};

  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = input.get();
  streams.hStdOutput = pipe ? pipe.get() : output.get();
  streams.hStdError = errors.get();
  std::wstring line = widen(platform::command_line_of(launch.arguments));
  std::wstring environment = environment_with(launch.environment);
  PROCESS_INFORMATION started{};
  // With no window it has a console of its own, in which `interrupt` can press Ctrl-C.
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                      environment.data(), launch.folder.empty() ? nullptr : launch.folder.c_str(), &streams,
                      &started)) {
    platform::throw_error();
  }
  CloseHandle(started.hThread);
  id_ = reinterpret_cast<std::intptr_t>(started.hProcess);
}

Process::~Process() {
  if (id_ == 0) return;
  TerminateProcess(handle_of(id_), 1);
  wait();
}

void Process::interrupt() const {
  static const PHANDLER_ROUTINE spare_us = [](DWORD) -> BOOL { return TRUE; };
  static const bool spared = SetConsoleCtrlHandler(spare_us, TRUE);
  FreeConsole();
  if (!spared || !AttachConsole(GetProcessId(handle_of(id_))) || !GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)) {
    platform::throw_error();
  }
  FreeConsole();
}

Outcome Process::wait() {
  if (id_ == 0 || !eventually([&] { return WaitForSingleObject(handle_of(id_), 0) == WAIT_OBJECT_0; })) return {};
  const OwnedHandle process{handle_of(std::exchange(id_, 0))};
  DWORD status = 0;
  GetExitCodeProcess(process.get(), &status);
  return {status == STATUS_CONTROL_C_EXIT ? interrupted_status : static_cast<int>(status), output(), errors()};
}

}  // namespace diorama::test

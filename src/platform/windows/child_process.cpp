#include "platform/child_process.hpp"

#include <fmt/core.h>

#include <sstream>

#include "platform/desktop.hpp"
#include "platform/files.hpp"
#include "platform/interrupts.hpp"
#include "platform/windows/command_line.hpp"
#include "platform/windows/system_calls.hpp"

namespace diorama::platform {
namespace {

/// Beside us or on the PATH. Left to itself, Windows would look in the current folder, which may be a stranger's level.
std::wstring find_program(const std::string& name) {
  const auto path = [](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(L"PATH", text, size); };
  std::wistringstream folders{program_folder().wstring() + L';' + text_from(path)};
  for (std::wstring folder; std::getline(folders, folder, L';');) {
    std::erase(folder, L'"');
    const std::filesystem::path program = std::filesystem::path{folder} / widen(name + ".exe");
    const bool relative = folder.empty() || !program.has_root_directory();
    if (!relative && stamp_of(program)) return program;
  }
  throw_error(ERROR_FILE_NOT_FOUND);
}

OwnedHandle temporary_file() {
  const std::wstring folder = text_from([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  wchar_t name[MAX_PATH];
  if (GetTempFileNameW(folder.c_str(), L"dio", 0, name) == 0) throw_error();
  OwnedHandle file{CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                               FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr)};
  if (file.get() == INVALID_HANDLE_VALUE) throw_error();
  return file;
}

HANDLE inherited(HANDLE handle) {
  if (!SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)) throw_error();
  return handle;
}

}  // namespace

struct ChildProcess::State {
  OwnedHandle input;
  OwnedHandle output = temporary_file();  ///< A pipe that nobody reads would fill, and stall it.
  OwnedHandle process;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) : state_(std::make_unique<State>()) {
  const std::wstring program = find_program(arguments.front());
  constexpr DWORD pipe_bytes = 1 << 16;
  HANDLE read_end = nullptr, write_end = nullptr;
  if (!CreatePipe(&read_end, &write_end, nullptr, pipe_bytes)) throw_error();
  const OwnedHandle its_end{read_end};
  state_->input.reset(write_end);

  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = inherited(read_end);
  streams.hStdOutput = streams.hStdError = inherited(state_->output.get());
  std::wstring line = widen(command_line_of(arguments));
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams, &started)) {
    throw_error();
  }
  CloseHandle(started.hThread);
  state_->process.reset(started.hProcess);
}

ChildProcess::~ChildProcess() {
  if (!state_->process) return;
  TerminateProcess(state_->process.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

bool ChildProcess::feed(std::string_view bytes) {
  stop_if_interrupted();
  try {
    write_all(state_->input.get(), bytes);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

ChildProcess::Outcome ChildProcess::wait() {
  state_->input.reset();
  while (WaitForSingleObject(state_->process.get(), 50) == WAIT_TIMEOUT) stop_if_interrupted();
  DWORD status = 0, count = 0;
  if (!GetExitCodeProcess(state_->process.get(), &status)) throw_error();
  state_->process.reset();

  std::string output(most_output, '\0');
  SetFilePointerEx(state_->output.get(), {}, nullptr, FILE_BEGIN);
  ReadFile(state_->output.get(), output.data(), most_output, &count, nullptr);
  output.resize(count);
  std::erase(output, '\r');
  return {.failure = status == 0 ? "" : fmt::format("exit status {}", status), .output = std::move(output)};
}

}  // namespace diorama::platform

#include "platform/interrupts.hpp"

#include <atomic>

#include "platform/windows/system_calls.hpp"

namespace diorama::platform {
namespace {

std::atomic<bool> deferring = false, held_event = false;

/// Runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  if (held_event.exchange(true) || !deferring) ExitProcess(STATUS_CONTROL_C_EXIT);
  // When a console closes, Windows ends the program as soon as this returns, or else in five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void handle_console_events() { SetConsoleCtrlHandler(on_console_event, TRUE); }

void DeferredInterrupts::defer() {
  deferring = true;
  if (held_event) resume();  // The handler came too early to see that, and is ending the program.
}

void DeferredInterrupts::resume() {
  deferring = false;
  if (held_event) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool interrupted() { return held_event; }

}  // namespace diorama::platform

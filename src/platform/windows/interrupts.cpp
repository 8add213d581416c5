#include "platform/interrupts.hpp"

#include <atomic>

#include "platform/windows/system_calls.hpp"

namespace diorama::platform {
namespace {

std::atomic<bool> held_event = false;

/// Runs on a thread of its own.
BOOL WINAPI hold_event(DWORD event) {
  if (held_event.exchange(true)) return FALSE;
  // When a console closes, Windows ends the program as soon as this returns, or else in five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void DeferredInterrupts::defer() { SetConsoleCtrlHandler(hold_event, TRUE); }

void DeferredInterrupts::resume() {
  // The first test is for a handler that still sleeps, which some versions of Windows wait for before removing it.
  if (!held_event) SetConsoleCtrlHandler(hold_event, FALSE);
  if (held_event) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool interrupted() { return held_event; }

}  // namespace diorama::platform

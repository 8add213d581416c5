#include "platform/interrupts.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace diorama::platform {
namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
std::array<struct sigaction, signals.size()> previous_actions{};
std::atomic<int> held_signal = 0;

void hold_signal(int number) { held_signal = number; }

}  // namespace

void DeferredInterrupts::defer() {
  struct sigaction action {};
  action.sa_handler = hold_signal;
  action.sa_flags = SA_RESETHAND;  // And no SA_RESTART, so that a wait for a child ends.
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &previous_actions[i]);
    if (previous_actions[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, nullptr);
  }
}

void DeferredInterrupts::resume() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &previous_actions[i], nullptr);
  if (const int number = held_signal.exchange(0); number != 0) std::raise(number);
}

bool interrupted() { return held_signal != 0; }

}  // namespace diorama::platform

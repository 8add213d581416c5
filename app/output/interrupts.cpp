#include "output/interrupts.hpp"

#include <atomic>

#include "command_error.hpp"

namespace diorama::app {
namespace {

std::atomic<int> held_signal = 0;

void hold_signal(int number) { held_signal = number; }

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
  struct sigaction action {};
  action.sa_handler = hold_signal;
  action.sa_flags = SA_RESETHAND;  // And no SA_RESTART, so that a wait for the encoder ends.
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &previous_[i]);
    if (previous_[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, nullptr);
  }
}

DeferredInterrupts::~DeferredInterrupts() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &previous_[i], nullptr);
  if (held_signal != 0) std::raise(held_signal);
}

void stop_if_interrupted() {
  if (held_signal != 0) throw CommandError{{.message = "interrupted"}};
}

}  // namespace diorama::app

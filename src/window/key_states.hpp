#pragma once

#include <diorama/input.hpp>

namespace diorama {

template <class Use>
void for_each_key(const Use& use) {
  for (int key = 0; key <= UINT8_MAX; ++key) use(static_cast<Key>(key));
}

/// Which keys are down, and which have gone down or up during this frame.
class KeyStates {
 public:
  [[nodiscard]] bool down(Key key) const { return down_(key); }

  void set(Key key, bool down) {
    if (down_(key) == down) return;
    down_.set(key, down);
    (down ? pressed_ : released_).set(key);
  }

  void release_all() {
    for_each_key([&](Key key) { set(key, false); });
  }

  /// Adds to the sets of an `Input` or a `Gamepad`, and starts a new frame.
  template <class Device>
  void report(Device& device) {
    for_each_key([&](Key key) {
      if (down_(key) || pressed_(key)) device.held.set(key);
      if (pressed_(key)) device.pressed.set(key);
      if (released_(key)) device.released.set(key);
    });
    pressed_ = released_ = {};
  }

 private:
  Keys down_, pressed_, released_;
};

}  // namespace diorama

#pragma once

#include <cstdint>

namespace diorama {

/// A gain that moves in a straight line, a frame at a time, since a jump would click.
class Ramp {
 public:
  explicit Ramp(double value = 1) : target_(value) {}

  void move_to(double target, std::int64_t frames) {
    // A game that asks again in each frame must not put off the arrival.
    if (target == target_ && frames >= remaining_) return;
    slope_ = frames > 0 ? (target - value()) / static_cast<double>(frames) : 0;
    target_ = target;
    remaining_ = frames;
  }
  /// Steps on by a frame.
  float next() {
    if (remaining_ > 0) --remaining_;
    return static_cast<float>(value());
  }

  [[nodiscard]] double value() const { return target_ - slope_ * static_cast<double>(remaining_); }
  [[nodiscard]] double target() const { return target_; }
  [[nodiscard]] std::int64_t remaining() const { return remaining_; }
  [[nodiscard]] bool at_zero() const { return target_ == 0 && remaining_ == 0; }

 private:
  double target_, slope_ = 0;
  std::int64_t remaining_ = 0;
};

}  // namespace diorama

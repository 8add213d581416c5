#pragma once

#include <diorama/animation.hpp>
#include <diorama/texture.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// One picture of a clip.
struct Frame {
  Texture image{};
  double seconds = 0.1;  ///< A clip stops on a frame of 0 seconds.
  /// For a frame whose clear border was trimmed: where `image` lies in the untrimmed picture, and that picture's size.
  /// Anchors and mirroring go by the untrimmed picture, so frames of unequal size do not wobble.
  Point offset{};
  Size untrimmed{};

  friend bool operator==(const Frame&, const Frame&) = default;
  [[nodiscard]] Size size() const { return untrimmed.width > 0 ? untrimmed : image.size(); }
};

/// What a surface shows: a colour, a texture, a clip that plays by the scene's time, or one of those for each
/// direction it is seen from. Immutable, and cheap to copy.
class Art {
 public:
  /// Nothing.
  Art() = default;
  /// One texel of `color`.
  Art(Color color);
  Art(Texture image);

  static Art clip(std::vector<Frame> frames, Loop loop = Loop::repeat);
  /// A clip of the given `cells` of `sheet`, which count from 0 along its rows. With none given, all of them.
  static Art from_sheet(const Texture& sheet, Size cell, double seconds, const std::vector<int>& cells = {},
                        Loop loop = Loop::repeat);
  /// Views for the first-person camera, usually eight, evenly spaced: the first is the front, and the next ones show
  /// the subject turning to face the left of the screen. The subject faces along its node's x axis.
  static Art directional(std::vector<Art> views);

  explicit operator bool() const { return data_ != nullptr; }
  /// The frame that shows `seconds` into the clip. Of directional art, the front's. Without art, one with no image.
  [[nodiscard]] const Frame& at(double seconds) const;

  /// What it was made from.
  [[nodiscard]] std::optional<Color> color() const;
  [[nodiscard]] std::span<const Frame> frames() const;
  [[nodiscard]] Loop loop() const;
  [[nodiscard]] std::span<const Art> views() const;

  bool operator==(const Art& other) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace diorama

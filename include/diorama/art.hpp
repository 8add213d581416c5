/// @file
/// What a surface shows: a colour, a texture, a clip, or a view for each direction.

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
  Texture image{};       ///< What shows. A frame with none shows nothing.
  double seconds = 0.1;  ///< How long it shows. A clip stops on a frame of 0 seconds.
  Point offset{};        ///< For a frame whose clear border was trimmed: where `image` lies in the untrimmed picture.
  /// The picture's size before it was trimmed, or 0 by 0 if it was not. Anchors and mirroring go by this, so frames of
  /// unequal size do not wobble.
  Size untrimmed{};

  friend bool operator==(const Frame&, const Frame&) = default;
  /// The size of the whole picture: `untrimmed` if that is set, else the image's.
  [[nodiscard]] Size size() const { return untrimmed.width > 0 ? untrimmed : image.size(); }
};

/// What a surface shows: a colour, a texture, a clip that plays by the scene's time, or one of those for each
/// direction it is seen from. Immutable, and cheap to copy.
class Art {
 public:
  /// No art: it shows nothing, and tests false.
  Art() = default;
  /// One texel of `color`.
  Art(Color color);
  /// A still picture. An empty texture gives no art.
  Art(Texture image);

  /// A clip that shows `frames` in turn. With no frames, it is no art.
  static Art clip(std::vector<Frame> frames, Loop loop = Loop::repeat);
  /// A clip of the given `cells` of `sheet`, which count from 0 along its rows; with none given, all of them. Each
  /// shows for `seconds`. A number that is not in the sheet is left out.
  static Art from_sheet(const Texture& sheet, Size cell, double seconds, const std::vector<int>& cells = {},
                        Loop loop = Loop::repeat);
  /// Views for the first-person camera, usually eight, evenly spaced: the first is the front, and the next ones show
  /// the subject turning to face the left of the screen. The subject faces along its node's x axis.
  static Art directional(std::vector<Art> views);

  /// False for no art.
  explicit operator bool() const { return data_ != nullptr; }
  /// The frame that shows `seconds` into the clip. Directional art gives its front's, and no art a frame with no image.
  [[nodiscard]] const Frame& at(double seconds) const;

  /// The colour that it was made from; none for any other art.
  [[nodiscard]] std::optional<Color> color() const;
  /// The frames of a clip, or of the front view. A colour or a texture has one. They last as long as the art does.
  [[nodiscard]] std::span<const Frame> frames() const;
  /// What the clip does after its last frame.
  [[nodiscard]] Loop loop() const;
  /// The views of directional art; empty for any other. They last as long as the art does.
  [[nodiscard]] std::span<const Art> views() const;

  /// True for the same colour, or for equal frames, loops and views. Textures are not compared pixel by pixel.
  bool operator==(const Art& other) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace diorama

#pragma once

#include <diorama/node.hpp>
#include <optional>

#include "core/coverage.hpp"
#include "side/painter.hpp"

namespace diorama {

/// A texture, and how to show it.
struct Material {
  Texels texels{};
  const Coverage* coverage = nullptr;  ///< Null if it is not known.
  Ink ink{};
  bool linear = false, wraps_u = false, wraps_v = false;

  /// True if an opaque texel hides what is behind it.
  [[nodiscard]] bool can_hide() const { return ink.mix == Ink::normal && alpha_of(ink.factors) == 255; }
  [[nodiscard]] bool opaque() const { return can_hide() && coverage != nullptr && coverage->opaque(); }
  [[nodiscard]] Ink ink_for(bool known_opaque) const {
    return known_opaque || opaque() ? Ink{ink.factors, Ink::copy} : ink;
  }
};

constexpr Ink ink_of(Pixel factors, Blend blend) { return {factors, static_cast<Ink::Mix>(blend)}; }

/// A small quad that is texel for pixel, which is most of them, in a quarter of the memory.
struct Blit {
  const Pixel* corner = nullptr;  ///< The texel at the top left of its box.
  int stride = 0;
  Ink ink{};
};

/// One texture under one affine transform, as it falls on the picture.
class Quad {
 public:
  /// None if it covers no pixel. `to_picture` takes texels there, and already holds the rounding rule's epsilon.
  static std::optional<Quad> place(const Material& material, const Affine& to_picture, Size picture);

  /// Around the pixels that it covers.
  [[nodiscard]] const Region& box() const { return box_; }
  [[nodiscard]] Ink ink() const { return material_.ink; }
  void prefetch() const {
    __builtin_prefetch(&material_);
    __builtin_prefetch(&to_texels_.d);
    __builtin_prefetch(&form_);
  }
  /// Leaves out all that is outside `window`.
  void scissor(const Region& window) { box_ = intersection(box_, window); }
  /// None if it is scaled or turned, or its box wraps round an edge of the texture.
  [[nodiscard]] std::optional<Blit> blit(Region part, bool opaque) const;
  /// What it does to all of its box, as far as that is known without looking.
  [[nodiscard]] Coverage::Kind overall() const {
    return form_ != Form::turned && material_.opaque() ? Coverage::Kind::opaque : Coverage::Kind::mixed;
  }
  /// True if a pixel takes longer to work out than to fetch from memory.
  [[nodiscard]] bool costly() const { return material_.linear || form_ == Form::turned; }
  [[nodiscard]] Cost pixel_cost() const {
    const Cost sampling = material_.linear ? 3 : 2;
    return form_ == Form::turned || form_ == Form::transposed ? 3 * sampling : sampling;
  }
  /// What it does to a part of its box. `opaque` means that it hides all of the part.
  [[nodiscard]] Coverage::Kind classify(Region part) const;
  void paint(const PaintContext& context, Region part, bool opaque) const;

 private:
  enum class Form : std::uint8_t { unscaled, upright, transposed, turned };

  [[nodiscard]] Gradient u() const;
  [[nodiscard]] Gradient v() const;
  void stretch(const PaintContext& context, Region part, Ink ink) const;

  Material material_;
  Affine to_texels_;  // But that (tx, ty) is the texture's corner in the picture, to subtract first.
  Region box_;
  Form form_ = Form::turned;
};

/// Moves a transform so that rounding down a coordinate in its source adds the rounding rule's epsilon. That is a share
/// of a pixel of art, however many of them a `texel` is stretched over.
Affine with_epsilon(const Affine& to_picture, Vec2 texel = {1, 1});

/// True if `to_picture` only moves by whole pixels, once it holds the epsilon.
bool is_pixel_aligned(const Affine& to_picture);

}  // namespace diorama

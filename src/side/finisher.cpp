#include "side/finisher.hpp"

#include <algorithm>

namespace diorama {
namespace {

/// Each so many columns of a band take only the lights that reach them.
constexpr int tile_width = 64;
/// With as many knots along a light's radius, interpolating is off by about one level at the most.
constexpr float knots_a_radius = 12;
constexpr int widest_spacing_bits = 4;

bool reaches(const LightDisc& disc, Region part) {
  const auto square_gap = [&](float centre, int first, int count) {
    const float gap = (centre - std::clamp<float>(centre, first, first + count)) * disc.per_radius;
    return gap * gap;
  };
  return square_gap(disc.x, part.x, part.width) + square_gap(disc.y, part.y, part.height) < 1;
}

int spacing_bits_for(std::span<const LightDisc> discs) {
  int bits = widest_spacing_bits;
  for (const LightDisc& disc : discs) {
    while (bits > 0 && static_cast<float>(1 << bits) * disc.per_radius * knots_a_radius > 1) --bits;
  }
  return bits;
}

}  // namespace

void Finisher::prepare(const Kernels& kernels, const Block& picture, const SideLight& light) {
  kernels_ = &kernels;
  picture_ = picture;
  light_ = &light;
  if (aside_.width() < picture.width) aside_ = Image{picture.width, band_height};
  in_band_.reserve(light.discs.capacity());
  in_tile_.reserve(light.discs.capacity());
}

void Finisher::move_to(Region rows, CostMeter& meter) {
  meter_ = &meter;
  rows_ = rows;
  in_band_.clear();
  for (const LightDisc& disc : light_->discs) {
    if (reaches(disc, rows)) in_band_.push_back(disc);
  }
}

void Finisher::set_aside(Region part) {
  const Block pixels = picture_.part(part);
  // Not `paste`, which reads whole vectors: the picture has no margin, and the next row may be another thread's.
  for (int y = 0; y < part.height; ++y) std::copy_n(pixels.row(y), part.width, aside_.row(y));
  kernels_->fill(pixels, 0);
}

void Finisher::finish(Region part, DisplayList::Treatment treatment, Ink::Mix mix) {
  finish(part, treatment, Block::of(aside_.view()), mix);
}

void Finisher::finish_over(Pixel background, Region part) {
  const Block one_row{aside_.row(0), part.width, 1, 0};
  kernels_->fill(one_row, background);
  finish(part, {.lit = true}, one_row, Ink::normal);
}

void Finisher::finish(Region part, DisplayList::Treatment treatment, const Block& behind, Ink::Mix mix) {
  meter_->add(cost_of(part, 4));
  if (!treatment.lit) {
    return kernels_->finish(picture_.part(part), {part.x, part.y},
                            {SideLight::white_light, {}, widest_spacing_bits, treatment.flash}, behind, mix);
  }
  for (int x = part.x / tile_width * tile_width; x < part.x + part.width; x += tile_width) {
    const Region tile{x, rows_.y, tile_width, rows_.height}, piece = intersection(tile, part);
    in_tile_.clear();
    for (const LightDisc& disc : in_band_) {
      if (reaches(disc, tile)) in_tile_.push_back(disc);
    }
    const int spacing_bits = spacing_bits_for(in_tile_);
    const Cost knots = most_lanes + (cost_of(tile, 1) >> 2 * spacing_bits);
    meter_->add(16 * Cost{in_band_.size()} + 4 * knots * in_tile_.size());
    kernels_->finish(picture_.part(piece), {piece.x, piece.y},
                     {light_->ambient, in_tile_, spacing_bits, treatment.flash},
                     behind.part({piece.x - part.x, 0, piece.width, piece.height}), mix);
  }
}

}  // namespace diorama

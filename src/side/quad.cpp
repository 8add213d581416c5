#include "side/quad.hpp"

#include "core/numbers.hpp"

namespace diorama {
namespace {

using Kind = Coverage::Kind;

/// Below this, no product of two of a quad's numbers overflows.
constexpr double largest_number = 1e150;

struct Interval {
  int first = 0, end = 0;
};

/// The pixels, of `within`, whose centres lie between two edges.
Interval between(double one, double other, Interval within) {
  return {ceil_within(std::min(one, other) - 0.5, within.first, within.end),
          ceil_within(std::max(one, other) - 0.5, within.first, within.end)};
}

/// Rounding can leave a scale of 1, such as 3 · (1/3), a hair off: far less than the epsilon across any picture.
bool is_one(double scale) { return std::abs(scale - 1) < 0x1p-44; }

bool is_unscaled(const Affine& m) { return m.b == 0 && m.c == 0 && is_one(m.a) && is_one(m.d); }

/// The texels from `low` to `high` along one axis: two intervals, if they wrap round its end.
struct TexelFootprint {
  std::array<Interval, 2> intervals{};
  bool leaves = false;  // Part of it is outside the texture.

  TexelFootprint(double low, double high, int size, bool wraps, double margin) {
    if (!wraps) {
      leaves = low < 0 || high >= size;
      intervals[0] = {floor_within(low - margin, 0, size), floor_within(high + margin + 1, 0, size)};
      return;
    }
    const double start = std::floor(low - margin), count = std::floor(high + margin) - start + 1;
    if (count >= size || std::abs(start) > 0x1p40) {
      intervals[0] = {0, size};
      return;
    }
    const auto first = static_cast<int>(floor_modulo<std::int64_t>(static_cast<std::int64_t>(start), size));
    const int end = first + static_cast<int>(count);
    intervals = {Interval{first, std::min(end, size)}, Interval{0, end - size}};
  }
};

}  // namespace

Affine with_epsilon(const Affine& to_picture, Vec2 texel) {
  const Vec2 origin = to_picture * (texel == Vec2{1, 1} ? texel * -texel_epsilon
                                                        : Vec2{-texel_epsilon / texel.x, -texel_epsilon / texel.y});
  return {to_picture.a, to_picture.b, to_picture.c, to_picture.d, origin.x, origin.y};
}

bool is_pixel_aligned(const Affine& to_picture) {
  constexpr double subtexel = 1.0 / (1 << subtexel_bits);
  return is_unscaled(to_picture) && fractional_part(-to_picture.tx) < subtexel &&
         fractional_part(-to_picture.ty) < subtexel;
}

std::optional<Quad> Quad::place(const Material& material, const Affine& to_picture, Size picture) {
  if (material.ink.factors == 0 || (material.coverage != nullptr && material.coverage->empty())) return {};
  const Affine& m = to_picture;
  const Rect area = m.bounds(rect_at({}, to_vec(material.texels.size())));
  const bool endless_x = (material.wraps_u && m.a != 0) || (material.wraps_v && m.c != 0);
  const bool endless_y = (material.wraps_u && m.b != 0) || (material.wraps_v && m.d != 0);
  const Interval columns = endless_x ? Interval{0, picture.width} : between(area.x, area.right(), {0, picture.width});
  const Interval rows = endless_y ? Interval{0, picture.height} : between(area.y, area.bottom(), {0, picture.height});
  if (columns.first >= columns.end || rows.first >= rows.end) return {};

  Quad quad;
  quad.material_ = material;
  quad.box_ = {columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};

  quad.material_.linear = material.linear && can_filter(material.texels) && !is_pixel_aligned(m);
  if (is_unscaled(m)) {
    quad.form_ = quad.material_.linear ? Form::upright : Form::unscaled;
  } else if (const auto inverse = Affine{m.a, m.b, m.c, m.d}.inverse()) {
    quad.form_ = Form::turned;
    if (m.a == 0 && m.d == 0) quad.form_ = Form::transposed;
    if (m.b == 0 && m.c == 0) quad.form_ = Form::upright;
    quad.to_texels_ = *inverse;
  } else {
    return {};
  }
  Affine& to_texels = quad.to_texels_;
  to_texels.tx = m.tx;
  to_texels.ty = m.ty;
  const double magnitude = std::abs(to_texels.a) + std::abs(to_texels.b) + std::abs(to_texels.c) +
                           std::abs(to_texels.d) + std::abs(m.tx) + std::abs(m.ty);
  if (!(magnitude < largest_number)) return {};
  return quad;
}

Gradient Quad::u() const {
  return {to_texels_.origin(), {to_texels_.a, to_texels_.c}, material_.texels.width, material_.wraps_u};
}

Gradient Quad::v() const {
  return {to_texels_.origin(), {to_texels_.b, to_texels_.d}, material_.texels.height, material_.wraps_v};
}

Kind Quad::classify(Region part) const {
  if (material_.coverage == nullptr) return Kind::mixed;
  if (overall() == Kind::opaque) return Kind::opaque;

  const int left = part.x, right = part.x + part.width - 1, bottom = part.y + part.height - 1;
  const auto footprint = [&](const Gradient& gradient) {
    const Ramp upper = gradient.along_row(part.y), lower = gradient.along_row(bottom);
    const auto [low, high] = std::minmax({upper.at(left), upper.at(right), lower.at(left), lower.at(right)});
    constexpr double rounding = 0x1p-24;
    return TexelFootprint{low - rounding, high + rounding, upper.size, upper.wraps, material_.linear ? 0.5 : 0};
  };
  const TexelFootprint across = footprint(u()), down = footprint(v());
  bool not_clear = false, not_opaque = across.leaves || down.leaves || !material_.can_hide();
  for (const Interval columns : across.intervals) {
    for (const Interval rows : down.intervals) {
      const Region block{columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};
      if (block.empty()) continue;
      const Kind kind = material_.coverage->of(block);
      not_clear = not_clear || kind != Kind::empty;
      not_opaque = not_opaque || kind != Kind::opaque;
    }
  }
  if (!not_clear) return Kind::empty;
  return not_opaque ? Kind::mixed : Kind::opaque;
}

void Quad::paint(const PaintContext& context, Region part, bool opaque) const {
  if (const auto direct = blit(part, opaque)) {
    context.kernels.paste(context.picture.part(part), direct->corner, direct->stride, direct->ink);
  } else if (form_ == Form::turned) {
    context.kernels.warp(context.picture.part(part), {part.x, part.y}, {material_.texels, u(), v(), material_.linear},
                         opaque ? material_.ink_for(true) : material_.ink);
  } else {
    stretch(context, part, material_.ink_for(opaque));
  }
}

std::optional<Blit> Quad::blit(Region part, bool opaque) const {
  if (form_ != Form::unscaled) return {};
  const Texels& texels = material_.texels;
  const auto start = [](double position, int size, bool wraps) {
    return floor_within(wraps ? position - std::floor(position / size) * size : position, -1, size);
  };
  const int u = start(part.x + 0.5 - to_texels_.tx, texels.width, material_.wraps_u);
  const int v = start(part.y + 0.5 - to_texels_.ty, texels.height, material_.wraps_v);
  if (u < 0 || v < 0 || u + part.width > texels.width || v + part.height > texels.height) return {};
  return Blit{texels.row(v) + u, texels.stride, material_.ink_for(opaque)};
}

void Quad::stretch(const PaintContext& context, Region part, Ink ink) const {
  const Affine& m = to_texels_;
  const auto fill = [&](bool across, double step, int size, bool wraps, std::vector<std::int32_t>& table) {
    context.kernels.positions({across ? m.tx : m.ty, step, 0, size, wraps}, material_.linear, across ? part.x : part.y,
                              across ? part.width : part.height, table.data());
  };
  const bool transposed = form_ == Form::transposed;
  fill(!transposed, transposed ? m.c : m.a, material_.texels.width, material_.wraps_u, context.scratch.u);
  fill(transposed, transposed ? m.b : m.d, material_.texels.height, material_.wraps_v, context.scratch.v);
  const Lookup from{material_.texels, context.scratch.u.data(), context.scratch.v.data(),
                    material_.linear, material_.wraps_u,        material_.wraps_v,
                    transposed};
  context.kernels.stretch(context.picture.part(part), from, ink);
}

}  // namespace diorama

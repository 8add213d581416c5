#include "side/stamp.hpp"

#include "core/numbers.hpp"

namespace diorama {
namespace {

using Kind = Coverage::Kind;

/// Below this, no product of two of a stamp's numbers overflows.
constexpr double largest_number = 1e150;

struct Span {
  int first = 0, end = 0;
};

/// The pixels, of `within`, whose centres lie between two edges.
Span between(double one, double other, Span within) {
  return {ceil_within(std::min(one, other) - 0.5, within.first, within.end),
          ceil_within(std::max(one, other) - 0.5, within.first, within.end)};
}

/// The pixels, of `within`, at which `ramp` is inside the texture.
Span inside(const Ramp& ramp, Span within) {
  if (ramp.wraps) return within;
  if (ramp.step == 0) return ramp.base >= 0 && ramp.base < ramp.size ? within : Span{};
  return between(ramp.origin - ramp.base / ramp.step, ramp.origin + (ramp.size - ramp.base) / ramp.step, within);
}

/// Rounding can leave a scale of 1, such as 3 · (1/3), a hair off: far less than the epsilon across any picture.
bool is_one(double scale) { return std::abs(scale - 1) < 0x1p-44; }

bool is_unscaled(const Affine& m) { return m.b == 0 && m.c == 0 && is_one(m.a) && is_one(m.d); }

/// The texels from `low` to `high` along one axis: two stretches, if they wrap round its end.
struct Reach {
  std::array<Span, 2> stretches{};
  bool leaves = false;  // Part of it is outside the texture.

  Reach(double low, double high, int size, bool wraps, double margin) {
    if (!wraps) {
      leaves = low < 0 || high >= size;
      stretches[0] = {floor_within(low - margin, 0, size), floor_within(high + margin + 1, 0, size)};
      return;
    }
    const double start = std::floor(low - margin), count = std::floor(high + margin) - start + 1;
    if (count >= size || std::abs(start) > 0x1p40) {
      stretches[0] = {0, size};
      return;
    }
    const auto first = static_cast<int>(floor_modulo<std::int64_t>(static_cast<std::int64_t>(start), size));
    const int end = first + static_cast<int>(count);
    stretches = {Span{first, std::min(end, size)}, Span{0, end - size}};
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

std::optional<Stamp> Stamp::place(const Look& look, const Affine& to_picture, Size picture) {
  if (look.ink.factors == 0 || (look.coverage != nullptr && look.coverage->empty())) return {};
  const Affine& m = to_picture;
  const Rect area = m.bounds(rect_at({}, to_vec(look.texels.size())));
  const bool endless_x = (look.wraps_u && m.a != 0) || (look.wraps_v && m.c != 0);
  const bool endless_y = (look.wraps_u && m.b != 0) || (look.wraps_v && m.d != 0);
  const Span columns = endless_x ? Span{0, picture.width} : between(area.x, area.right(), {0, picture.width});
  const Span rows = endless_y ? Span{0, picture.height} : between(area.y, area.bottom(), {0, picture.height});
  if (columns.first >= columns.end || rows.first >= rows.end) return {};

  Stamp stamp;
  stamp.look_ = look;
  stamp.box_ = {columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};

  stamp.look_.linear = look.linear && can_filter(look.texels) && !is_pixel_aligned(m);
  if (is_unscaled(m)) {
    stamp.form_ = stamp.look_.linear ? Form::upright : Form::unscaled;
  } else if (const auto inverse = Affine{m.a, m.b, m.c, m.d}.inverse()) {
    stamp.form_ = m.b == 0 && m.c == 0 ? Form::upright : m.a == 0 && m.d == 0 ? Form::transposed : Form::turned;
    stamp.to_texels_ = *inverse;
  } else {
    return {};
  }
  Affine& to_texels = stamp.to_texels_;
  to_texels.tx = m.tx;
  to_texels.ty = m.ty;
  const double magnitude = std::abs(to_texels.a) + std::abs(to_texels.b) + std::abs(to_texels.c) +
                           std::abs(to_texels.d) + std::abs(m.tx) + std::abs(m.ty);
  if (!(magnitude < largest_number)) return {};
  return stamp;
}

Ramp Stamp::u_along_row(int y) const {
  return {to_texels_.tx, to_texels_.a, (y + 0.5 - to_texels_.ty) * to_texels_.c, look_.texels.width, look_.wraps_u};
}

Ramp Stamp::v_along_row(int y) const {
  return {to_texels_.tx, to_texels_.b, (y + 0.5 - to_texels_.ty) * to_texels_.d, look_.texels.height, look_.wraps_v};
}

Kind Stamp::classify(Region part) const {
  if (look_.coverage == nullptr) return Kind::mixed;
  if (overall() == Kind::opaque) return Kind::opaque;

  const int left = part.x, right = part.x + part.width - 1, bottom = part.y + part.height - 1;
  const auto reach = [&](const Ramp& upper, const Ramp& lower) {
    const auto [low, high] = std::minmax({upper.at(left), upper.at(right), lower.at(left), lower.at(right)});
    constexpr double rounding = 0x1p-24;
    return Reach{low - rounding, high + rounding, upper.size, upper.wraps, look_.linear ? 0.5 : 0};
  };
  const Reach u = reach(u_along_row(part.y), u_along_row(bottom)), v = reach(v_along_row(part.y), v_along_row(bottom));
  bool inked = false, porous = u.leaves || v.leaves || !look_.can_hide();
  for (const Span columns : u.stretches) {
    for (const Span rows : v.stretches) {
      const Region block{columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};
      if (block.empty()) continue;
      const Kind kind = look_.coverage->of(block);
      inked = inked || kind != Kind::empty;
      porous = porous || kind != Kind::opaque;
    }
  }
  return !inked ? Kind::empty : porous ? Kind::mixed : Kind::opaque;
}

void Stamp::paint(const Brush& brush, Region part, bool opaque) const {
  if (const auto direct = patch(part, opaque)) {
    brush.kernels.paste(brush.picture.part(part), direct->corner, direct->stride, direct->ink);
  } else if (form_ == Form::turned) {
    scatter(brush, part, look_.ink_for(opaque));
  } else {
    stretch(brush, part, look_.ink_for(opaque));
  }
}

Lookup Stamp::lookup(const Tables& tables) const {
  return {look_.texels,  tables.u.data(), tables.v.data(),          look_.linear,
          look_.wraps_u, look_.wraps_v,   form_ == Form::transposed};
}

std::optional<Patch> Stamp::patch(Region part, bool opaque) const {
  if (form_ != Form::unscaled) return {};
  const Texels& texels = look_.texels;
  const auto start = [](double position, int size, bool wraps) {
    return floor_within(wraps ? position - std::floor(position / size) * size : position, -1, size);
  };
  const int u = start(part.x + 0.5 - to_texels_.tx, texels.width, look_.wraps_u);
  const int v = start(part.y + 0.5 - to_texels_.ty, texels.height, look_.wraps_v);
  if (u < 0 || v < 0 || u + part.width > texels.width || v + part.height > texels.height) return {};
  return Patch{texels.row(v) + u, texels.stride, look_.ink_for(opaque)};
}

void Stamp::stretch(const Brush& brush, Region part, Ink ink) const {
  const Affine& m = to_texels_;
  const auto fill = [&](bool across, double step, int size, bool wraps, std::vector<std::int32_t>& table) {
    brush.kernels.positions({across ? m.tx : m.ty, step, 0, size, wraps}, look_.linear, across ? part.x : part.y,
                            across ? part.width : part.height, table.data());
  };
  const bool transposed = form_ == Form::transposed;
  fill(!transposed, transposed ? m.c : m.a, look_.texels.width, look_.wraps_u, brush.tables.u);
  fill(transposed, transposed ? m.b : m.d, look_.texels.height, look_.wraps_v, brush.tables.v);
  brush.kernels.stretch(brush.picture.part(part), lookup(brush.tables), ink);
}

void Stamp::scatter(const Brush& brush, Region part, Ink ink) const {
  for (int y = part.y; y < part.y + part.height; ++y) {
    const Ramp u = u_along_row(y), v = v_along_row(y);
    const Span span = inside(v, inside(u, {part.x, part.x + part.width}));
    const int count = span.end - span.first;
    if (count <= 0) continue;
    brush.kernels.positions(u, look_.linear, span.first, count, brush.tables.u.data());
    brush.kernels.positions(v, look_.linear, span.first, count, brush.tables.v.data());
    brush.kernels.scatter(brush.picture.part({span.first, y, count, 1}), lookup(brush.tables), ink);
  }
}

}  // namespace diorama

// The side camera's kernels. Each goes down a block one vector's width at a time, so that what depends only on the
// column is worked out once.

/// Large art does not fit the caches. It streams from memory fastest in slabs of this many rows, each of which asks for
/// the next: a single row keeps too few lines on their way, and more streams than this get in one another's way.
inline constexpr int slab_height = 4;

/// Calls `column(x, part)` for each vector's width of `out`.
template <class Column>
HWY_INLINE void for_each_column(const Block& out, const Column& column) {
  const int width = out.width;
  // A store across two cache lines costs double, so a wide block first catches up with a boundary.
  const auto short_of_boundary =
      static_cast<int>(-(reinterpret_cast<std::uintptr_t>(out.data) / sizeof(Pixel)) % lanes);
  int lead = width >= 6 * lanes ? short_of_boundary : 0;
  for (int x = 0; x < width; lead = 0) {  // Both ends share one call, which is inlined.
    for (; lead == 0 && x + lanes <= width; x += lanes) column(x, WholeVector{});
    const int count = lead > 0 ? lead : width - x;
    if (count > 0) column(x, FirstLanes{static_cast<std::size_t>(count)});
    x += count;
  }
}

/// Calls `paint(lay)`, where `lay(texels, pixels, part)` puts one vector down as `ink` says.
template <class Paint>
HWY_INLINE void with_ink(Ink ink, const Paint& paint) {
  if (ink.factors == untinted && ink.mix == Ink::copy) {
    paint([](Pixels texels, Pixel* out, auto part) HWY_ATTR { part.store(texels, out); });
  } else if (ink.factors == untinted && ink.mix == Ink::normal) {
    paint([](Pixels texels, Pixel* out, auto part) HWY_ATTR { part.store(over(texels, part.load(out)), out); });
  } else {
    paint([ink](Pixels texels, Pixel* out, auto part) HWY_ATTR {
      const Pixels tinted = modulate(texels, all(ink.factors)), behind = part.load(out);
      part.store(ink.mix == Ink::normal ? over(tinted, behind) : combine(ink.mix, tinted, behind), out);
    });
  }
}

/// `paint_block` for one that has a stencil.
template <class Reader>
HWY_INLINE void label_block(const Block out, Ink ink, const Reader& reader) {
  if (alpha_of(ink.factors) == 0) return;
  if (ink.mix == Ink::copy) return fill_labels(out);
  const LabelBuffers buffers = out.stencil->buffers;
  const Pixels ids = all(out.stencil->label.id);
  const Floats depths = all(out.stencil->label.depth);
  for_each_column(out, [&](int x, auto part) HWY_ATTR {
    auto texels_of_row = reader(x);
    std::ptrdiff_t at = out.data + x - buffers.either();
    for (int y = 0; y < out.height; ++y, at += out.stride) {
      put_some_labels(buffers, at, part, not_clear(texels_of_row(y)), ids, depths);
    }
  });
}

/// Paints `out` from `reader(x)`, which makes a function from row to texels for the vector at x.
template <class Reader>
HWY_INLINE void paint_block(const Block out, Ink ink, const Reader& reader) {
  with_ink(ink, [&](auto lay) HWY_ATTR {
    for_each_column(out, [&](int x, auto part) HWY_ATTR {
      auto texels_of_row = reader(x);
      Pixel* pixels = out.data + x;
      for (int y = 0; y < out.height; ++y, pixels += out.stride) {
        prefetch(pixels, pixels_ahead);
        lay(texels_of_row(y), pixels, part);
      }
    });
  });
}

template <class Reader>
HWY_INLINE void paint_or_label(const Block out, Ink ink, const Reader& reader) {
  out.stencil != nullptr ? label_block(out, ink, reader) : paint_block(out, ink, reader);
}

/// `paint_block` a slab at a time, for a reader that costs little to make.
template <class Reader>
HWY_INLINE void paint_in_slabs(const Block out, Ink ink, const Reader& reader) {
  with_ink(ink, [&](auto lay) HWY_ATTR {
    for (int top = 0; top < out.height; top += slab_height) {
      const int height = std::min(out.height - top, slab_height);
      for_each_column(out, [&](int x, auto part) HWY_ATTR {
        const auto texels_of_row = reader(x);
        const auto paint_row = [&](int y) HWY_ATTR { lay(texels_of_row(top + y), out.row(top + y) + x, part); };
        if (std::is_same_v<decltype(part), WholeVector> && height == slab_height) {
          for (int y = 0; y < slab_height; ++y) paint_row(y);
        } else {
          for (int y = 0; y < height; ++y) paint_row(y);
        }
      });
    }
  });
}

/// WebAssembly has no prefetch. The processor's own follows a read along the rows, but not painting down the columns.
void warm([[maybe_unused]] const Block& out) {
#if HWY_TARGET == HWY_WASM
  for (int y = 0; y < out.height; ++y) {
    const volatile Pixel* row = out.row(y);
    for (int x = 0; x < out.width; x += most_lanes) static_cast<void>(Pixel{row[x]});
  }
#endif
}

HWY_FLATTEN void fill(const Block& out, Pixel color) {
  if (out.stencil != nullptr) return fill_labels(out);
  paint_in_slabs(out, {.mix = Ink::copy}, [=](int /*x*/) { return [=](int /*y*/) HWY_ATTR { return all(color); }; });
}

HWY_FLATTEN void swap_red_and_blue(const Block& out) {
  for_each_column(out, [out](int x, auto part) HWY_ATTR {
    for (int y = 0; y < out.height; ++y) {
      const Pixels v = part.load(out.row(y) + x), red_blue = v & all(0x00ff00ffU);
      part.store((v ^ red_blue) | hn::RotateRight<16>(red_blue), out.row(y) + x);
    }
  });
}

void positions(const Ramp& ramp, bool linear, int first, int count, std::int32_t* table) {
  const int steps = steps_in_texel(linear), size = ramp.size * steps;
  for (int i = 0; i < count; i += lanes) {
    const Ints from_edge = hn::Max(whole_steps(ramp, steps, first + i), all(0));
    const Ints position = linear ? from_first_centre(from_edge, ramp.size, ramp.wraps) : from_edge;
    hn::StoreU(hn::Min(position, all(ramp.wraps ? size - 1 : size - steps)), int_tag, table + i);
  }
}

HWY_NOINLINE HWY_FLATTEN void label_pasted(const Block& out, const Pixel* texels, std::ptrdiff_t stride, Ink ink) {
  label_block(out, ink,
              [=](int x) { return [=](int y) HWY_ATTR { return hn::LoadU(pixel_tag, texels + y * stride + x); }; });
}

HWY_NOINLINE HWY_FLATTEN void paste(const Block& out, const Pixel* texels, std::ptrdiff_t stride, Ink ink) {
  if (out.stencil != nullptr) return label_pasted(out, texels, stride, ink);
  paint_in_slabs(out, ink, [=](int x) {
    return [=](int y) HWY_ATTR {
      prefetch<outer_cache>(texels + y * stride + x, slab_height * stride);
      return hn::LoadU(pixel_tag, texels + y * stride + x);
    };
  });
}

/// For a paste that is mirrored or transposed.
HWY_NOINLINE HWY_FLATTEN void paste_flipped(const Block& out, const Paste one) {
  paint_or_label(out, {one.factors, one.mix}, [&](int x) HWY_ATTR {
    const Ints columns = hn::Min(hn::Iota(int_tag, 0) + all(x), all(one.width - 1));
    return [=, read = RowReader{columns * all(one.step), 0}](int y)
               HWY_ATTR { return read(one.texels + std::ptrdiff_t{y} * one.stride); };
  });
}

HWY_FLATTEN void paste_each(const Block& out, std::span<const Paste> pastes) {
  const Block rows = out;
  for (const Paste one : pastes) {
    const Block place = rows.part({one.x, 0, one.width, rows.height});
    if (one.step != 1) {
      paste_flipped(place, one);
      continue;
    }
    if (rows.stencil != nullptr) {
      label_pasted(place, one.texels, one.stride, {one.factors, one.mix});
      continue;
    }
    paint_block(place, {one.factors, one.mix}, [=](int x) {
      return [=](int y) HWY_ATTR { return hn::LoadU(pixel_tag, one.texels + std::ptrdiff_t{y} * one.stride + x); };
    });
  }
}

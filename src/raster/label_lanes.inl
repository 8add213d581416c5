// Writing vectors of labels.

HWY_INLINE Pixels bits_of(Floats v) { return hn::BitCast(pixel_tag, v); }
HWY_INLINE auto not_clear(Pixels texels) { return as_ints(hn::ShiftRight<24>(texels)) > all(0); }

template <class Part>
HWY_INLINE void put_labels(const LabelBuffers& out, std::ptrdiff_t at, Part part, Pixels ids, Floats depths) {
  if (out.ids != nullptr) part.store(ids, out.ids + at);
  if (out.depth != nullptr) part.store(bits_of(depths), out.depth_bits() + at);
}

/// The same in only the chosen lanes.
template <class Part, class Mask>
HWY_INLINE void put_some_labels(const LabelBuffers& out, std::ptrdiff_t at, Part part, Mask chosen, Pixels ids,
                                Floats depths) {
  const auto put = [&](Pixels values, Pixel* to) HWY_ATTR {
    part.store(hn::IfThenElse(hn::RebindMask(pixel_tag, chosen), values, part.load(to)), to);
  };
  if (out.ids != nullptr) put(ids, out.ids + at);
  if (out.depth != nullptr) put(bits_of(depths), out.depth_bits() + at);
}

/// Calls `visit(x, part)` until a row of `width` is covered. Some pixels may come twice.
template <class Visit>
HWY_INLINE void across_row(int width, const Visit& visit) {
  if (width < lanes) return visit(0, FirstLanes{static_cast<std::size_t>(width)});
  for (int x = 0; x + lanes < width; x += lanes) visit(x, WholeVector{});
  visit(width - lanes, WholeVector{});
}

/// Gives all of a block the label of its stencil.
HWY_NOINLINE HWY_FLATTEN void fill_labels(const Block& out) {
  const Block block = out;
  const LabelBuffers buffers = block.stencil->buffers;
  const Pixels ids = all(block.stencil->label.id);
  const Floats depths = all(block.stencil->label.depth);
  for (int y = 0; y < block.height; ++y) {
    const std::ptrdiff_t start = block.row(y) - buffers.either();
    across_row(block.width, [&](int x, auto part) HWY_ATTR { put_labels(buffers, start + x, part, ids, depths); });
  }
}

void stream(const std::uint32_t* from, std::size_t count, std::uint32_t* to) {
  const std::size_t lead = std::min(count, -(reinterpret_cast<std::uintptr_t>(to) / sizeof(Pixel)) % most_lanes);
  const std::size_t end = count - (count - lead) % most_lanes;
  std::copy(from, from + lead, to);
  for (std::size_t i = lead; i < end; i += lanes) hn::Stream(hn::LoadU(pixel_tag, from + i), pixel_tag, to + i);
  std::copy(from + end, from + count, to + end);
  hwy::FlushStream();
}

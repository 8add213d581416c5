// The first-person camera's kernel.

template <bool Opaque>
HWY_INLINE void paint_layer(const Block& out, int top, const StripLayer& layer, const StripView& view) {
  for (int lane = 0; lane < strip_width; lane += lanes) {
    const Columns<Opaque> columns{out, top, layer, lane};
    if (columns.empty()) continue;
    if (layer.surface.drop == 0) {
      paint_upright(columns, layer, lane, view);
    } else {
      paint_level(columns, layer, lane, view);
    }
  }
}

HWY_FLATTEN void paint_strip(const Block& out, int top, std::span<const StripLayer> layers, const StripView& view) {
  for (const StripLayer& layer : layers) {
    if (layer.bottom <= top || layer.top >= top + out.height) continue;
    layer.surface.opaque ? paint_layer<true>(out, top, layer, view) : paint_layer<false>(out, top, layer, view);
  }
}

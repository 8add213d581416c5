// Highway compiles this file once for each instruction set, by including it again.

#include "raster/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/numbers.hpp"
#include "core/texture_data.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE
// The kernels keep vectors in structs, which scalable vectors do not allow. SSSE3 has no 32-bit multiply or floor.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace diorama::HWY_NAMESPACE {

// Each builds on those before it. They have no include guards, since each pass needs them again.
// clang-format off
#include "raster/pixel_lanes.inl"
#include "raster/sample_lanes.inl"
#include "raster/ramp_lanes.inl"
#include "raster/label_lanes.inl"
#include "raster/block_kernels.inl"
#include "raster/stretch_kernel.inl"
#include "raster/piece_kernels.inl"
#include "raster/warp_kernel.inl"
#include "raster/mosaic_kernels.inl"
#include "raster/light_lanes.inl"
#include "raster/finish_kernel.inl"
#include "raster/first_person_lanes.inl"
#include "raster/lamp_kernel.inl"
#include "raster/wall_kernel.inl"
#include "raster/flat_lanes.inl"
#include "raster/flat_kernel.inl"
#include "raster/label_kernels.inl"
// clang-format on

const char* target_name() {
  switch (HWY_TARGET) {
    case HWY_SCALAR:
    case HWY_EMU128: return "none";
    case HWY_AVX3: return "AVX-512";
    default: return hwy::TargetName(HWY_TARGET);
  }
}

const Kernels& kernels() {
  static const Kernels table{target_name(), warm,       fill,          stream,     swap_red_and_blue,
                             positions,     paste,      paste_each,    stretch,    scatter,
                             warp,          mosaic,     placed_mosaic, finish,     illuminate,
                             paint_wall,    paint_flat, label_row,     label_wall, label_flat};
  return table;
}

}  // namespace diorama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace diorama {

HWY_EXPORT(kernels);

const Kernels& choose_kernels(InstructionSet widest) {
  constexpr bool has_choice = HWY_TARGETS != HWY_STATIC_TARGET;  // The playground is built with only one.
  if (!has_choice || widest == InstructionSet::portable) return (HWY_CHOOSE_FALLBACK(kernels))();
  std::int64_t targets = hwy::SupportedTargets();
  if (widest < InstructionSet::avx512) targets &= ~(HWY_AVX3 | HWY_AVX3_DL);
  if (widest < InstructionSet::avx2) targets &= ~HWY_AVX2;
  hwy::ChosenTarget chosen;  // Not Highway's own, which the whole program shares.
  chosen.Update(targets);
  return HWY_DISPATCH_TABLE(kernels)[chosen.GetIndex()]();
}

}  // namespace diorama
#endif

#pragma once

#include <atomic>
#include <diorama/scene.hpp>
#include <type_traits>

#include "scene/lettering.hpp"
#include "scene/pool.hpp"
#include "scene/style.hpp"
#include "scene/tree.hpp"

namespace diorama {

/// What a Scene holds: one entry for each slot in parallel arrays, and pools for what most nodes lack.
struct SceneData {
  enum Flag : std::uint16_t {
    // Waiting for the next update. The first two reach the descendants too.
    moved = 1 << 0,
    restyled = 1 << 1,
    redrawn = 1 << 2,
    fresh = 1 << 3,
    refreshed = 1 << 4,
    pending = moved | restyled | redrawn | fresh | refreshed,

    has_matrix = 1 << 5,
    owns_style = 1 << 6,
    is_sprite = 1 << 7,
    has_content = 1 << 8,  ///< A drawable or shapes.
    has_motion = 1 << 9,   ///< Steady motion, which `locals` has and `Details::rest` has not.
    indexed = 1 << 10,
    // Listed in `loose` or `animated`. These outlive the node, as the entry does.
    in_loose = 1 << 11,
    in_animated = 1 << 12,
  };

  struct Turn {
    double rotation = 0;
    Vec2 scale{1, 1};
  };
  /// Places in the pools.
  struct Parts {
    std::uint32_t style = 0, drawable = no_slot, details = no_slot;
  };
  struct Details {
    std::string name{}, class_name{};
    Value properties{};
    std::vector<Shape> shapes{};
    Animation animation{};
    Affine rest{};
    std::optional<Affine> flat_matrix{};
  };
  struct Other {
    Drawable drawable{};
    Lettering lettering{};
  };
  /// Counts from any thread, and starts again in a copy.
  struct Counter : std::atomic<std::size_t> {
    Counter() : atomic(0) {}
    Counter(const Counter& /*other*/) : atomic(0) {}
  };

  Settings settings;
  double time = 0;
  Tree tree;

  std::vector<std::uint16_t> flags;
  std::vector<Affine> locals, worlds;
  std::vector<Turn> turns;
  std::vector<Parts> parts;

  Pool<Style> styles;  ///< The first is the default one.
  Pool<Sprite> sprites;
  Pool<Other> others;
  Pool<Details> details;
  Texture white_texel;

  std::vector<Slot> changed;   ///< Those with pending flags.
  std::vector<Slot> animated;  ///< Those with an animation, and some that had one.
  std::vector<Slot> scratch;
  // True for good once any node had such a thing. They only spare work.
  bool has_clips = false, has_cell_ceilings = false, has_cell_lights = false;

  // Nodes with content are in the index while they stand still, and loose after they change.
  SpatialIndex index;
  std::vector<Slot> loose;
  std::vector<SpatialIndex::Entry> index_entries;
  double indexed_unit = 0;
  std::size_t index_debt = 0;
  mutable Counter searches;

  SceneData();
  static const SceneData& of(const Scene& scene) { return *scene.data_; }

  [[nodiscard]] bool has(Slot slot, int flag) const { return (flags[slot] & flag) != 0; }
  [[nodiscard]] const Style& style(Slot slot) const { return styles[parts[slot].style]; }
  [[nodiscard]] double elevation(Slot slot) const { return has(slot, owns_style) ? style(slot).own.elevation : 0; }
  [[nodiscard]] const Details& details_of(Slot slot) const;
  /// Null unless the node has a drawable other than a sprite.
  [[nodiscard]] const Other* other(Slot slot) const {
    return has(slot, is_sprite) || parts[slot].drawable == no_slot ? nullptr : &others[parts[slot].drawable];
  }
  template <class T>
  [[nodiscard]] const T* get(Slot slot) const {
    if constexpr (std::is_same_v<T, Sprite>) {
      return has(slot, is_sprite) ? &sprites[parts[slot].drawable] : nullptr;
    } else {
      return other(slot) != nullptr ? std::get_if<T>(&other(slot)->drawable) : nullptr;
    }
  }

  /// Calls the arm of `visitor` for the node's kind of drawable, which is `std::monostate` if it has none.
  template <class Visitor>
  decltype(auto) visit_drawable(Slot slot, const Visitor& visitor) const {
    if (const auto* sprite = get<Sprite>(slot)) return visitor(*sprite);
    return other(slot) != nullptr ? std::visit(visitor, other(slot)->drawable) : visitor(std::monostate{});
  }

  /// Calls `visit(Slot)` once for every node with a drawable or shapes that `wanted(const Extent&)` would accept, and
  /// for some that it would not, hidden ones included, in no set order. `wanted` is asked about groups of nodes.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    searches.fetch_add(1, std::memory_order_relaxed);
    index.search(wanted, [&](Slot slot) {
      if (has(slot, indexed)) visit(slot);
    });
    for (const Slot slot : loose) {
      if (has(slot, has_content)) visit(slot);
    }
  }

  // For the scene's own setters.
  void mark(Slot slot, int flag) {
    if (!has(slot, pending)) changed.push_back(slot);
    flags[slot] |= flag;
  }
  void set_flag(Slot slot, int flag, bool on) { flags[slot] = on ? flags[slot] | flag : flags[slot] & ~flag; }
  /// The local transform as it was set, without steady motion.
  [[nodiscard]] const Affine& rest(Slot slot) const {
    return has(slot, has_motion) ? details_of(slot).rest : locals[slot];
  }
  Affine& edit_rest(Slot slot);
  void set_turn(Slot slot, const Turn& turn);
  void set_matrix(Slot slot, const Affine& matrix);
  Style& edit_style(Slot slot);
  Details& edit_details(Slot slot);
  void set_drawable(Slot slot, Drawable drawable);
  void set_animation(Slot slot, Animation animation);
  /// Gives a new or cleared slot all that `node` says.
  void fill(Slot slot, Node node);
  void clear(Slot slot);
};

}  // namespace diorama

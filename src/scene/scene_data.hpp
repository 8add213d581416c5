#pragma once

#include <atomic>
#include <diorama/scene.hpp>
#include <set>
#include <type_traits>

#include "scene/crowd_index.hpp"
#include "scene/name_index.hpp"
#include "scene/pool.hpp"
#include "scene/style.hpp"
#include "scene/text_cache.hpp"
#include "scene/tree.hpp"

namespace diorama {

/// What a Scene holds: one entry for each slot in parallel arrays, and pools for what most nodes lack.
struct SceneData {
  enum Flag : std::uint16_t {
    // Waiting for the next update. The first two reach the descendants too.
    transform_dirty = 1 << 0,
    style_dirty = 1 << 1,
    content_dirty = 1 << 2,
    just_added = 1 << 3,
    propagated = 1 << 4,
    dirty = transform_dirty | style_dirty | content_dirty | just_added | propagated,

    has_matrix = 1 << 5,
    owns_style = 1 << 6,
    is_sprite = 1 << 7,
    has_content = 1 << 8,  ///< A drawable or shapes.
    has_motion = 1 << 9,   ///< Steady motion, which `locals` has and `ColdData::rest_pose` has not.
    indexed = 1 << 10,
    // Listed in `unindexed` or `animated`. These outlive the node, as the entry does.
    in_unindexed = 1 << 11,
    in_animated = 1 << 12,
  };

  /// As they were set. A matrix does not give them back exactly.
  struct RotationScale {
    double rotation = 0;
    Vec2 scale{1, 1};
  };
  /// Places in the pools.
  struct PoolIndices {
    std::uint32_t style = 0, drawable = no_slot, cold = no_slot;
  };
  /// What is read for only a few nodes in a frame.
  struct ColdData {
    std::string name{}, class_name{};
    Value properties{};
    std::vector<Shape> shapes{};
    Animation animation{};
    Affine rest_pose{};
    std::optional<Affine> flat_matrix{};
    std::optional<Trigger> trigger{};
    std::optional<Light> light{};
    std::vector<NamedAnimation> animations{};
    Playback playback{};
  };
  /// Sprites are many and small, so they have a pool of their own.
  struct NonSprite {
    Drawable drawable{};
    TextCache text_cache{};
  };
  /// Counts from any thread, and starts again in a copy.
  struct SearchCounter : std::atomic<std::size_t> {
    SearchCounter() : atomic(0) {}
    SearchCounter(const SearchCounter& /*other*/) : atomic(0) {}
  };

  /// A grid or sectors whose base is above that of another.
  struct UpperLevel {
    Slot slot = 0;
    double base = 0;
    Extent extent{};
  };

  Settings settings;
  double time = 0;
  std::uint64_t lineage;      ///< Shared only with its copies, in which its ids name the same nodes.
  std::uint64_t updates = 0;  ///< Counts them, which tells an older copy from the scene as it is now.
  Tree tree;

  std::vector<std::uint16_t> flags;
  std::vector<Affine> locals, worlds;
  std::vector<RotationScale> rotation_scales;
  std::vector<PoolIndices> pool_indices;

  Pool<Style> styles;  ///< The first is the default one.
  Pool<Sprite> sprites;
  Pool<NonSprite> non_sprites;
  Pool<ColdData> cold;
  Texture white_texel;
  NameIndex by_name, by_class;

  std::vector<Slot> dirty_slots;  ///< Those with dirty flags.
  std::vector<Slot> animated;     ///< Those with an animation, and some that had one.
  std::vector<Slot> scratch;
  // True for good once any node had such a thing. They only spare work.
  bool has_clips = false, has_cell_floors = false, has_cell_ceilings = false, has_cell_lights = false;
  bool has_storeys = false;  ///< Sectors, a base, or a cell with the height of a floor or a ceiling.

  std::set<Slot> levels;                 ///< The grids and the sectors, and some nodes that were.
  std::vector<UpperLevel> upper_levels;  ///< As of the last update, the highest first.
  std::set<Slot> lights, emitters;       ///< The nodes that have one, and until the next update some that had.

  // Nodes with content are in the index while they stand still, and in `unindexed` after they change.
  SpatialIndex index;
  std::vector<Slot> unindexed;
  std::vector<SpatialIndex::Entry> index_entries;
  double indexed_unit = 0;
  std::size_t wasted_searches = 0;  ///< Those in a row that looked at many unindexed nodes at rest.
  mutable SearchCounter searches;   ///< Since the last update.
  mutable CrowdIndex crowd;

  SceneData();
  static const SceneData& of(const Scene& scene) { return *scene.data_; }

  [[nodiscard]] bool has(Slot slot, int flag) const { return (flags[slot] & flag) != 0; }
  [[nodiscard]] const Style& style(Slot slot) const { return styles[pool_indices[slot].style]; }
  /// The default one, for a node that shares its style.
  [[nodiscard]] const Style& own_style(Slot slot) const { return has(slot, owns_style) ? style(slot) : styles[0]; }
  [[nodiscard]] double elevation(Slot slot) const { return own_style(slot).own.elevation; }
  [[nodiscard]] const ColdData& cold_data(Slot slot) const;
  /// Null unless the node has a drawable other than a sprite.
  [[nodiscard]] const NonSprite* non_sprite(Slot slot) const {
    const std::uint32_t place = pool_indices[slot].drawable;
    return has(slot, is_sprite) || place == no_slot ? nullptr : &non_sprites[place];
  }
  template <class T>
  [[nodiscard]] const T* get(Slot slot) const {
    if constexpr (std::is_same_v<T, Sprite>) {
      return has(slot, is_sprite) ? &sprites[pool_indices[slot].drawable] : nullptr;
    } else {
      return non_sprite(slot) != nullptr ? std::get_if<T>(&non_sprite(slot)->drawable) : nullptr;
    }
  }

  [[nodiscard]] bool is_level(Slot slot) const { return get<Grid>(slot) != nullptr || get<Sectors>(slot) != nullptr; }

  /// Calls the arm of `visitor` for the node's kind of drawable, which is `std::monostate` if it has none.
  template <class Visitor>
  decltype(auto) visit_drawable(Slot slot, const Visitor& visitor) const {
    if (const auto* sprite = get<Sprite>(slot)) return visitor(*sprite);
    return non_sprite(slot) != nullptr ? std::visit(visitor, non_sprite(slot)->drawable) : visitor(std::monostate{});
  }

  /// Calls `visit(Slot)` once for every node with a drawable or shapes that `wanted(const Extent&)` would accept, and
  /// for some that it would not, hidden ones included, in no set order. `wanted` is asked about groups of indexed
  /// nodes, and all the unindexed ones are visited, which suits what is done once a frame.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    search_indexed(wanted, visit);
    for (const Slot slot : unindexed) {
      if (has(slot, has_content)) visit(slot);
    }
  }
  /// The same for what may be asked many times a frame, which must not look at each of a moving crowd every time.
  template <class Wanted, class Visit>
  void query(const Wanted& wanted, const Visit& visit) const {
    if (!crowd.is_ready(*this)) return search(wanted, visit);
    search_indexed(wanted, visit);
    crowd.search(wanted, [&](std::size_t place) {
      if (has(unindexed[place], has_content)) visit(unindexed[place]);
    });
  }
  template <class Wanted, class Visit>
  void search_indexed(const Wanted& wanted, const Visit& visit) const {
    searches.fetch_add(1, std::memory_order_relaxed);
    index.search(wanted, [&](Slot slot) {
      if (has(slot, indexed)) visit(slot);
    });
  }

  // For the scene's own setters.
  void mark_dirty(Slot slot, int flag) {
    if (!has(slot, dirty)) dirty_slots.push_back(slot);
    flags[slot] |= flag;
  }
  void set_flag(Slot slot, int flag, bool on) { flags[slot] = on ? flags[slot] | flag : flags[slot] & ~flag; }
  /// The local transform as it was set, without steady motion.
  [[nodiscard]] const Affine& rest_pose(Slot slot) const {
    return has(slot, has_motion) ? cold_data(slot).rest_pose : locals[slot];
  }
  Affine& edit_rest_pose(Slot slot);
  void set_rotation_scale(Slot slot, const RotationScale& rotation_scale);
  void set_matrix(Slot slot, const Affine& matrix);
  Style& edit_style(Slot slot);
  ColdData& edit_cold_data(Slot slot);
  /// Like `visit_drawable`, to change it in place.
  template <class Visitor>
  void edit_drawable(Slot slot, const Visitor& visitor) {
    const std::uint32_t place = pool_indices[slot].drawable;
    if (place == no_slot) return;
    mark_dirty(slot, content_dirty);
    if (has(slot, is_sprite)) return visitor(sprites[place]);
    std::visit(visitor, non_sprites[place].drawable);
  }
  void set_drawable(Slot slot, Drawable drawable);
  void release_drawable(Slot slot);
  void set_animation(Slot slot, Animation animation);
  void list_as_animated(Slot slot);
  /// Gives a new or cleared slot all that `node` says.
  void store(Slot slot, Node node);
  void clear(Slot slot);
};

}  // namespace diorama

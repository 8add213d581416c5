#pragma once

#include <diorama/camera.hpp>
#include <diorama/environment.hpp>
#include <diorama/node.hpp>
#include <diorama/result.hpp>
#include <functional>
#include <memory>
#include <string_view>
#include <type_traits>
#include <vector>

namespace diorama {

/// The picture that a map's editor would export: its place in the world, and what lies under the map.
struct Canvas {
  Rect area{};
  Color background = transparent;
  friend bool operator==(const Canvas&, const Canvas&) = default;
};

/// All that a scene holds outside its tree.
struct Settings {
  Color background = black;
  Environment environment{};
  View view = View::side;  ///< Which of the two cameras the scene opens with.
  SideCamera side_camera{};
  FirstPersonCamera first_person_camera{};
  Animation camera_animation{};  ///< Of the camera that `view` names.
  std::optional<Canvas> canvas{};
  Color ambient = white;  ///< The light that is everywhere. A node's `light` adds to it.
};

/// Which of a node's transforms stays as it is when the node gets another parent.
enum class Keep { local, world };

/// A tree of nodes under a root, which holds a level's own name and properties.
///
/// Setters only record, in constant time, and `update` works out what follows: world transforms and inherited values.
/// Those, draws and queries are always safe, but between a change and the next `update` they may show it only in part.
/// A stale id is safe everywhere: setters return false, and getters return a default. Setters also refuse numbers that
/// are not finite. Any number of threads may share a const scene.
class Scene {
 public:
  Scene();
  Scene(const Scene& other);
  Scene(Scene&& other) noexcept;  ///< Leaves `other` fit only to assign to or destroy.
  Scene& operator=(Scene other) noexcept;
  ~Scene();

  [[nodiscard]] Settings& settings();
  [[nodiscard]] const Settings& settings() const;
  /// The camera that the settings name, as its animation has it at `time()`.
  [[nodiscard]] Camera camera() const;

  /// Applies animation as of `seconds`, and recomputes what changed. Costs what changed and what is animated.
  void update(double seconds);
  /// The same, with the time standing still.
  void update() { update(time()); }
  /// The same, `seconds` later.
  void advance(double seconds) { update(time() + seconds); }
  [[nodiscard]] double time() const;
  /// False if the picture is sure to be the same at every time.
  [[nodiscard]] bool animated() const;

  /// Adds `node` as the last child of `parent`. Fails if `parent` is gone or `node` has a value out of range.
  Result<NodeId> add(NodeId parent, Node node);
  Result<NodeId> add(Node node) { return add(root(), std::move(node)); }
  /// Adds a copy of a node and its descendants, from this scene or another, as the last child of `parent`.
  Result<NodeId> clone(NodeId id, NodeId parent) { return clone(*this, id, parent); }
  Result<NodeId> clone(const Scene& source, NodeId id, NodeId parent);
  /// Makes `id` the last child of `parent`. Refuses a cycle, and `Keep::world` under a parent with no inverse.
  Result<> reparent(NodeId id, NodeId parent, Keep keep = Keep::local);
  /// Removes a node and its descendants. The root stays.
  bool remove(NodeId id);

  [[nodiscard]] static NodeId root() { return {0, 1}; }
  [[nodiscard]] bool contains(NodeId id) const;
  /// The number of nodes, without the root.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] NodeId parent(NodeId id) const;
  [[nodiscard]] std::vector<NodeId> children(NodeId id) const;
  /// Visits `from` and its descendants depth first, in tree order, each with its world transform and its number of
  /// steps below `from`. `visit` may set values, but must not add, remove or re-parent.
  void walk(const std::function<void(NodeId id, const Affine& world, int level)>& visit, NodeId from = root()) const;

  /// These search the descendants of `under` in tree order. A path is names joined by '/', from a child of `under`.
  /// Each costs the lesser of that walk and the number of nodes that have the name.
  [[nodiscard]] NodeId find(std::string_view name, NodeId under = root()) const;
  [[nodiscard]] NodeId find_path(std::string_view path, NodeId under = root()) const;
  [[nodiscard]] std::vector<NodeId> find_all(std::string_view name, NodeId under = root()) const;
  [[nodiscard]] std::vector<NodeId> find_class(std::string_view class_name, NodeId under = root()) const;
  /// The node that now has this `NodeId::slot`, as `DrawOptions::ids` gives them. None for 0.
  [[nodiscard]] NodeId find_slot(std::uint32_t slot) const;

  /// A copy of all that a node says, its drawable included, and the way to replace it. The children stay.
  [[nodiscard]] Node node(NodeId id) const;
  Result<> set_node(NodeId id, Node node);

  [[nodiscard]] const std::string& name(NodeId id) const;
  [[nodiscard]] const std::string& class_name(NodeId id) const;
  [[nodiscard]] const Value& properties(NodeId id) const;
  [[nodiscard]] const std::vector<Shape>& shapes(NodeId id) const;
  [[nodiscard]] Vec2 position(NodeId id) const;
  [[nodiscard]] double rotation(NodeId id) const;
  [[nodiscard]] Vec2 scale(NodeId id) const;
  [[nodiscard]] double elevation(NodeId id) const;
  [[nodiscard]] double base(NodeId id) const;
  [[nodiscard]] Inherited inherited(NodeId id) const;

  /// One for each member of `Node`. An empty optional unsets its key.
  bool set_name(NodeId id, std::string name);
  bool set_class_name(NodeId id, std::string class_name);
  bool set_properties(NodeId id, Value properties);
  bool set_position(NodeId id, Vec2 position);
  /// On a node with a matrix, these two drop its shear.
  bool set_rotation(NodeId id, double degrees);
  bool set_scale(NodeId id, Vec2 scale);
  bool set_matrix(NodeId id, const Affine& matrix);
  bool set_flat_matrix(NodeId id, const std::optional<Affine>& flat_matrix);
  bool set_depth(NodeId id, std::optional<double> depth);
  bool set_parallax(NodeId id, std::optional<Vec2> parallax);
  bool set_layer(NodeId id, std::optional<double> layer);
  bool set_order(NodeId id, std::optional<double> order);
  bool set_blend(NodeId id, std::optional<Blend> blend);
  bool set_opacity(NodeId id, double opacity);
  bool set_tint(NodeId id, Color tint);
  bool set_visible(NodeId id, bool visible);
  bool set_screen(NodeId id, bool screen);
  bool set_sort_by_foot(NodeId id, bool sort_by_foot);
  bool set_solid(NodeId id, bool solid);
  bool set_elevation(NodeId id, double elevation);
  bool set_base(NodeId id, double base);
  bool set_trigger(NodeId id, std::optional<Trigger> trigger);
  bool set_drawable(NodeId id, Drawable drawable);
  /// Takes any numbers, as `add` does. Ends the life of every pointer to the node's old shapes.
  bool set_shapes(NodeId id, std::vector<Shape> shapes);
  bool set_animation(NodeId id, Animation animation);
  bool set_animations(NodeId id, std::vector<NamedAnimation> animations);
  bool set_playback(NodeId id, Playback playback);
  bool set_light(NodeId id, std::optional<Light> light);
  bool set_full_bright(NodeId id, bool full_bright);
  bool set_flash(NodeId id, Color flash);
  bool set_groups(NodeId id, std::optional<std::uint32_t> groups);

  /// Replaces the node's `animation` with one that starts now, from where steady motion has brought the node.
  bool play(NodeId id, Animation animation);
  /// Starts one of the node's `animations` now; false if it has none of that name. What the last one drove first goes
  /// back to its first keys. The node's `animation` runs on.
  bool play(NodeId id, std::string_view name, double speed = 1);
  /// The name of the last one that was started, finished or not.
  [[nodiscard]] const std::string& playing(NodeId id) const;
  /// True once the tracks, clips and particles of the node and its descendants have played out. Those that go on for
  /// ever count only if there are no others, and then it never finishes.
  [[nodiscard]] bool finished(NodeId id) const;

  /// The node's drawable if it is a `T`, else null. The pointer lasts until the scene next changes.
  template <class T>
  [[nodiscard]] const T* get(NodeId id) const {
    if constexpr (std::is_same_v<T, Sprite>) {
      return sprite_of(id);
    } else {
      return std::get_if<T>(non_sprite_of(id));
    }
  }
  /// The same, to change in place before the next `update`: `scene.edit<Grid>(level)->set_open({3, 4}, 0.5)`.
  template <class T>
  [[nodiscard]] T* edit(NodeId id) {
    const T* drawable = get<T>(id);
    if (drawable != nullptr) mark_edited(id);
    return const_cast<T*>(drawable);
  }

  /// From the node's coordinates to its parent's, with steady motion applied.
  [[nodiscard]] Affine local(NodeId id) const;
  [[nodiscard]] Affine world(NodeId id) const;
  /// From the node's coordinates to the frame's pixels. None if it is behind the camera.
  [[nodiscard]] std::optional<Affine> model_view(NodeId id, const SideCamera& camera, Size frame) const;
  /// A point of `from`, in the coordinates of `to`. None if `to` has no inverse.
  [[nodiscard]] std::optional<Vec2> convert_point(Vec2 point, NodeId from, NodeId to) const;
  /// The world rectangle around the drawables and shapes of a node and its descendants. What repeats counts once.
  [[nodiscard]] std::optional<Rect> bounds(NodeId id = root()) const;

 private:
  friend struct SceneData;

  [[nodiscard]] const Sprite* sprite_of(NodeId id) const;
  [[nodiscard]] const Drawable* non_sprite_of(NodeId id) const;
  void mark_edited(NodeId id);

  std::unique_ptr<struct SceneData> data_;
};

/// A camera and a frame size that show a whole map at 1:1.
struct WholeView {
  SideCamera camera{};
  Size size{};
};

/// Turns parallax off for good and takes the canvas's background, so that `scene` draws as its editor exports it.
/// Without a canvas, the view holds all that the scene draws. Fails if that is nothing, or more than a frame can hold.
Result<WholeView> lay_flat(Scene& scene);

}  // namespace diorama

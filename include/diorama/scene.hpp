/// @file
/// The scene: a tree of nodes, with its settings and its time.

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
  Rect area{};                     ///< The part of the world that it shows, in pixels.
  Color background = transparent;  ///< What shows where the map draws nothing.
  friend bool operator==(const Canvas&, const Canvas&) = default;
};

/// All that a scene holds outside its tree.
struct Settings {
  Color background = black;                 ///< What shows where nothing is drawn.
  Environment environment{};                ///< The floor, ceiling, sky and fog of the first-person view.
  View view = View::side;                   ///< Which of the two cameras the scene opens with.
  SideCamera side_camera{};                 ///< Where the side camera starts.
  FirstPersonCamera first_person_camera{};  ///< Where the first-person camera starts.
  Animation camera_animation{};             ///< Moves the camera that `view` names, as `Scene::camera` gives it.
  std::optional<Canvas> canvas{};           ///< What `lay_flat` shows; unless set, all that the scene draws.
  Color ambient = white;                    ///< The light that is everywhere. A node's `light` adds to it.
};

/// Which of a node's transforms stays as it is when the node gets another parent.
enum class Keep {
  local,  ///< The one to its parent, so that it moves to the same place on the new parent.
  world,  ///< The one to the world, so that it stays where it is.
};

/// A tree of nodes under a root, which holds a level's own name and properties.
///
/// Setters only record, in constant time, and `update` works out what follows: world transforms and inherited values.
/// Those, draws and queries are always safe, but between a change and the next `update` they may show it only in part.
/// A stale id is safe everywhere: setters return false, and getters return a default. Setters also refuse a number
/// that is not finite, and most that are out of range. Any number of threads may share a const scene.
class Scene {
 public:
  /// A scene with only its root, at time 0.
  Scene();
  /// Copies the whole scene, and shares its art. Each id names the same node in the copy.
  Scene(const Scene& other);
  /// Takes over the nodes of `other`, and leaves it fit only to assign to or destroy.
  Scene(Scene&& other) noexcept;
  /// Replaces the whole scene, with its settings and its time. The ids that hold are then those of `other`.
  Scene& operator=(Scene other) noexcept;
  ~Scene();

  /// The background, environment and cameras, to change in place.
  [[nodiscard]] Settings& settings();
  /// The background, environment and cameras, to read.
  [[nodiscard]] const Settings& settings() const;
  /// The camera that the settings name, as its animation has it at `time()`.
  [[nodiscard]] Camera camera() const;

  /// Sets the time to `seconds`, applies animation, and recomputes what changed. Costs what changed and what is
  /// animated.
  void update(double seconds);
  /// Recomputes what changed, with the time standing still.
  void update() { update(time()); }
  /// Lets `seconds` pass: an `update` at that much later a time.
  void advance(double seconds) { update(time() + seconds); }
  /// The seconds that the last `update` was given; at first 0.
  [[nodiscard]] double time() const;
  /// False if the picture is sure to be the same at every time.
  [[nodiscard]] bool animated() const;

  /// Adds `node` as the last child of `parent`. Fails if `parent` is gone or `node` has a value out of range.
  Result<NodeId> add(NodeId parent, Node node);
  /// Adds `node` as the last child of the root. Fails if it has a value out of range.
  Result<NodeId> add(Node node) { return add(root(), std::move(node)); }
  /// Adds a copy of a node and its descendants as the last child of `parent`. Fails if either is gone.
  Result<NodeId> clone(NodeId id, NodeId parent) { return clone(*this, id, parent); }
  /// Adds a copy of a node of `source`, and its descendants, as the last child of `parent`. Fails if either is gone.
  Result<NodeId> clone(const Scene& source, NodeId id, NodeId parent);
  /// Makes `id` the last child of `parent`. Refuses a cycle, and `Keep::world` under a parent with no inverse.
  Result<> reparent(NodeId id, NodeId parent, Keep keep = Keep::local);
  /// Removes a node and its descendants. False if it is gone already, or is the root, which stays.
  bool remove(NodeId id);

  /// The id of the root, which is the same in every scene.
  [[nodiscard]] static NodeId root() { return {0, 1}; }
  /// True if `id` names a node that has not been removed.
  [[nodiscard]] bool contains(NodeId id) const;
  /// The number of nodes, without the root.
  [[nodiscard]] std::size_t size() const;
  /// The node's parent; `NodeId{}` for the root.
  [[nodiscard]] NodeId parent(NodeId id) const;
  /// A list of the node's children, in the order in which they became so.
  [[nodiscard]] std::vector<NodeId> children(NodeId id) const;
  /// Visits `from` and its descendants depth first, in tree order, each with its world transform and its number of
  /// steps below `from`. `visit` may set values, but must not add, remove or re-parent.
  void walk(const std::function<void(NodeId id, const Affine& world, int level)>& visit, NodeId from = root()) const;

  /// The first descendant of `under` with this name, in tree order, or `NodeId{}`. Costs the lesser of a walk through
  /// them and the number of nodes that have the name.
  [[nodiscard]] NodeId find(std::string_view name, NodeId under = root()) const;
  /// The node at a path of names joined by `/`, which starts at a child of `under`, or `NodeId{}`.
  [[nodiscard]] NodeId find_path(std::string_view path, NodeId under = root()) const;
  /// Every descendant of `under` with this name, in tree order. Costs what `find` does.
  [[nodiscard]] std::vector<NodeId> find_all(std::string_view name, NodeId under = root()) const;
  /// Every descendant of `under` with this `class_name`, in tree order. Costs what `find` does for a name.
  [[nodiscard]] std::vector<NodeId> find_class(std::string_view class_name, NodeId under = root()) const;
  /// The node that now has this `NodeId::slot`, as `DrawOptions::ids` gives them. None for 0.
  [[nodiscard]] NodeId find_slot(std::uint32_t slot) const;

  /// A copy of all that a node says, its drawable included. To read one value, its own getter is cheaper.
  [[nodiscard]] Node node(NodeId id) const;
  /// Replaces all that a node says; its id and its children stay. Fails if it is gone or `node` has a value out of
  /// range.
  Result<> set_node(NodeId id, Node node);

  /// The node's name. The reference lasts until the scene next changes.
  [[nodiscard]] const std::string& name(NodeId id) const;
  /// What kind of thing the node is. The reference lasts until the scene next changes.
  [[nodiscard]] const std::string& class_name(NodeId id) const;
  /// The game's own data on the node. The reference lasts until the scene next changes.
  [[nodiscard]] const Value& properties(NodeId id) const;
  /// The node's shapes, in its own coordinates. The reference lasts until the scene next changes.
  [[nodiscard]] const std::vector<Shape>& shapes(NodeId id) const;
  /// Where the node is in its parent's coordinates, without steady motion. For its place in the world, ask `world`.
  [[nodiscard]] Vec2 position(NodeId id) const;
  /// The node's own turn, in degrees clockwise, without steady motion.
  [[nodiscard]] double rotation(NodeId id) const;
  /// The node's own scale, without its ancestors'.
  [[nodiscard]] Vec2 scale(NodeId id) const;
  /// How far above its base the node is, in first person.
  [[nodiscard]] double elevation(NodeId id) const;
  /// The node's own `base`, without its ancestors'.
  [[nodiscard]] double base(NodeId id) const;
  /// What the node ends up with after all that its ancestors pass down, as of the last `update`.
  [[nodiscard]] Inherited inherited(NodeId id) const;

  /// Renames the node, for `find` and for the paths of tracks.
  bool set_name(NodeId id, std::string name);
  /// Says what kind of thing the node is, for `find_class`.
  bool set_class_name(NodeId id, std::string class_name);
  /// Replaces all the game's own data on the node.
  bool set_properties(NodeId id, Value properties);
  /// Moves the node, in its parent's coordinates.
  bool set_position(NodeId id, Vec2 position);
  /// Turns the node to `degrees` clockwise. On a node with a matrix, this drops its shear.
  bool set_rotation(NodeId id, double degrees);
  /// Stretches the node along its own axes. On a node with a matrix, this drops its shear.
  bool set_scale(NodeId id, Vec2 scale);
  /// Replaces the node's position, rotation and scale with one transform, which may shear.
  bool set_matrix(NodeId id, const Affine& matrix);
  /// Sets the transform that `lay_flat` gives the node, or with none leaves it its own.
  bool set_flat_matrix(NodeId id, const std::optional<Affine>& flat_matrix);
  /// Moves the node to the plane at `depth`, which must be above 0. With none, it inherits.
  bool set_depth(NodeId id, std::optional<double> depth);
  /// Sets how the node moves with the side camera, in place of its depth. With none, it inherits.
  bool set_parallax(NodeId id, std::optional<Vec2> parallax);
  /// Sets where the node sorts among those of equal depth. With none, it inherits.
  bool set_layer(NodeId id, std::optional<double> layer);
  /// Sets where the node sorts within its layer. With none, it inherits.
  bool set_order(NodeId id, std::optional<double> order);
  /// Sets how the node mixes with what lies behind it. With none, it inherits.
  bool set_blend(NodeId id, std::optional<Blend> blend);
  /// Fades the node and its descendants, from 0 for clear to 1.
  bool set_opacity(NodeId id, double opacity);
  /// Multiplies the colours of the node and its descendants. White changes nothing.
  bool set_tint(NodeId id, Color tint);
  /// Shows or hides the node and its descendants.
  bool set_visible(NodeId id, bool visible);
  /// Sets whether the node and its descendants are a HUD, placed in the frame's pixels.
  bool set_screen(NodeId id, bool screen);
  /// Sets whether the node and its descendants sort by how low they reach in the world.
  bool set_sort_by_foot(NodeId id, bool sort_by_foot);
  /// Sets whether the node and its descendants stop side-view bodies.
  bool set_solid(NodeId id, bool solid);
  /// Lifts the node's picture, emitter, decal or light above its base, in first person.
  bool set_elevation(NodeId id, double elevation);
  /// Raises the node and its descendants above its parent's base, in first person.
  bool set_base(NodeId id, double base);
  /// Makes the node a switch or a tripwire, or with none takes that away.
  bool set_trigger(NodeId id, std::optional<Trigger> trigger);
  /// Replaces what the node draws. False if that has a value out of range. To change a part of it, use `edit`.
  bool set_drawable(NodeId id, Drawable drawable);
  /// Replaces the node's shapes, whose numbers need not be finite. Ends the life of every pointer to the old ones.
  bool set_shapes(NodeId id, std::vector<Shape> shapes);
  /// Replaces the node's tracks and steady motion; `{}` stops them. To start one from now, use `play`.
  bool set_animation(NodeId id, Animation animation);
  /// Replaces the list of animations that `play` can start by name.
  bool set_animations(NodeId id, std::vector<NamedAnimation> animations);
  /// Sets which of the node's named animations runs, and since when; `{}` stops it where it is.
  bool set_playback(NodeId id, Playback playback);
  /// Gives the node a lamp, or with none takes it away.
  bool set_light(NodeId id, std::optional<Light> light);
  /// Sets whether the node and its descendants ignore the ambient colour and lights.
  bool set_full_bright(NodeId id, bool full_bright);
  /// Mixes the colours of the node and its descendants toward `flash`, by its alpha. An alpha of 0 ends that.
  bool set_flash(NodeId id, Color flash);
  /// Puts the node in the groups whose bits are set, for the `mask` of a query. With none, it inherits.
  bool set_groups(NodeId id, std::optional<std::uint32_t> groups);

  /// Replaces the node's `animation` with one that starts now, from where steady motion has brought the node.
  bool play(NodeId id, Animation animation);
  /// Starts one of the node's `animations` now; false if it has none of that name. What the last one drove first goes
  /// back to its first keys. The node's `animation` runs on.
  bool play(NodeId id, std::string_view name, double speed = 1);
  /// The name of the node's named animation that was last started, finished or not; empty if there is none.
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
  /// The node's drawable if it is a `T`, else null, to change in place before the next `update`:
  /// `scene.edit<Grid>(level)->set_open({3, 4}, 0.5)`.
  template <class T>
  [[nodiscard]] T* edit(NodeId id) {
    const T* drawable = get<T>(id);
    if (drawable != nullptr) mark_edited(id);
    return const_cast<T*>(drawable);
  }

  /// The transform from the node's coordinates to its parent's, with steady motion applied.
  [[nodiscard]] Affine local(NodeId id) const;
  /// The transform from the node's coordinates to the world's, as of the last `update`.
  [[nodiscard]] Affine world(NodeId id) const;
  /// The transform from the node's coordinates to the frame's pixels. None if it is behind the camera.
  [[nodiscard]] std::optional<Affine> model_view(NodeId id, const SideCamera& camera, Size frame) const;
  /// A point of `from`, in the coordinates of `to`. None if `to` has no inverse.
  [[nodiscard]] std::optional<Vec2> convert_point(Vec2 point, NodeId from, NodeId to) const;
  /// The world rectangle around the drawables and shapes of a node and its descendants; none if they have none. What
  /// repeats counts once, and a HUD below the node does not count.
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
  SideCamera camera{};  ///< Looks at the middle of the map.
  Size size{};          ///< The size of the frame to draw into, in pixels.
};

/// Turns parallax off for good and takes the canvas's background, so that `scene` draws as its editor exports it.
/// Without a canvas, the view holds all that the scene draws. Fails if that is nothing, or more than a frame can hold.
Result<WholeView> lay_flat(Scene& scene);

}  // namespace diorama

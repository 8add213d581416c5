#pragma once

#include <diorama/scene.hpp>
#include <optional>
#include <vector>

#include "query/outlines.hpp"

namespace diorama {

/// The first thing that a moving box runs into.
struct Impact {
  double time = 0;  ///< The fraction of the motion that was free.
  Vec2 normal{};
  NodeId node{};
};

/// The edges of what stops side-view bodies, in one part of the world at a time.
class Solids {
 public:
  Solids(const Scene& scene, const NodeFilter& filter, bool platforms)
      : scene_(scene), filter_(filter), platforms_(platforms) {}

  /// The functions below know only what touches the last `area` given.
  void gather(const Rect& area);

  /// Of several that it meets at once, the one that faces most nearly up. It passes through the node `except`.
  [[nodiscard]] std::optional<Impact> sweep(const Rect& box, Vec2 motion, NodeId except = {}) const;
  /// True if the box is partly or wholly inside something other than a one-way platform.
  [[nodiscard]] bool overlap(const Rect& box) const;
  /// True if an edge of `node` reaches into the box.
  [[nodiscard]] bool touch(const Rect& box, NodeId node) const;
  /// The least multiple of `way`, up to 1, that moves the box out of everything.
  [[nodiscard]] std::optional<double> escape_time(const Rect& box, Vec2 way) const;

  template <class Visit>
  void for_each_edge(const Visit& visit) const {
    for (const Edge& edge : edges_) visit(edge.segment);
  }

 private:
  enum class Role : std::uint8_t { line, platform, side, last_side };  // The sides of an outline follow one another.
  struct Edge {
    Segment segment;
    NodeId node;
    Role role;
  };

  void add(const Outline& outline);
  void add_platform(const Outline& outline);

  const Scene& scene_;
  NodeFilter filter_;
  bool platforms_;
  std::vector<Edge> edges_;
};

}  // namespace diorama

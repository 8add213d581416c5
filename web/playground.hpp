#pragma once

#include <string>
#include <vector>

#include "player/player.hpp"

namespace diorama::playground {

/// What the page's controls can do to a `Player` beside pressing its keys. Lists and states are JSON.
class Playground {
 public:
  explicit Playground(app::Player& player) : player_(player) {}

  // Each of these returns why it failed, or nothing. A failure leaves the scene as it was.

  /// "0" is the stage and "1" the castle.
  std::string open_demo(const std::string& level);
  /// Opens the likeliest level in a folder of the visitor's files. It owns the folder from then on.
  std::string open_folder(const std::string& folder);
  /// Opens another of `files`.
  std::string open_file(const std::string& name);

  /// The levels among the visitor's files.
  [[nodiscard]] std::string files() const;
  /// The name and the level of each node, in tree order, up to a limit. The first is the root.
  [[nodiscard]] std::string tree() const;
  /// All that the controls show. Its `scene` changes when the tree does.
  [[nodiscard]] std::string state() const;

  /// Chooses and marks a node of `tree`.
  void mark(int index);
  /// "zoom" and "dolly" are the side camera's. "depth" is the marked node's, and "x", "y" and "turn" move it from
  /// where it was when it was marked.
  void set(const std::string& control, double value);

 private:
  Result<> open_level(const std::filesystem::path& folder, const std::string& name);
  [[nodiscard]] std::vector<std::pair<NodeId, int>> listed_nodes() const;

  app::Player& player_;
  std::filesystem::path folder_;
  std::vector<std::string> files_;
  Vec2 marked_position_;
  double marked_rotation_ = 0;
};

}  // namespace diorama::playground

/// @file
/// Saves a running game, and resumes it exactly.

#pragma once

#include <diorama/load.hpp>
#include <diorama/movers.hpp>
#include <filesystem>
#include <vector>

namespace diorama {

/// All that a running game holds outside its scene. Give the members that the game has.
struct SavedState {
  Movers movers = Movers{};       ///< Keeps doors, lifts and walls in motion, flipped switches and spent triggers.
  Doors doors = Doors{};          ///< Keeps sliding doors and walls in motion, for a game that uses `Doors` alone.
  std::vector<Walker> walkers{};  ///< Each comes back whole, with its node and the ground that carries it.
  std::vector<Body> bodies{};     ///< Each comes back whole, with its node and its contacts.
  /// The ids that the game holds. A loaded scene has new ids, and these come back as those of the same nodes.
  std::vector<NodeId> nodes{};
  Value data{};  ///< The game's own data: a score, keys, the camera.
};

/// A game as `load_game` reads it back.
struct SavedGame {
  Scene scene{};       ///< The scene, updated to the time at which it was saved.
  SavedState state{};  ///< What was saved beside it, with ids that belong to `scene`.
};

/// Writes a scene file that also holds the scene's time and `state`. As with `save_scene`, a failure leaves the old
/// file whole, images are named rather than copied, and those that have no file are written beside it.
Result<> save_game(const Scene& scene, const SavedState& state, const std::filesystem::path& file);

/// Reads what `save_game` wrote, with the scene updated to its time. Refuses a file that was damaged or edited.
Result<SavedGame> load_game(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace diorama

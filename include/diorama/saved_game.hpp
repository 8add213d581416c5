#pragma once

#include <diorama/load.hpp>
#include <diorama/movers.hpp>
#include <filesystem>
#include <vector>

namespace diorama {

/// All that a running game holds outside its scene. Give the members that the game has.
struct SavedState {
  Movers movers = Movers{};
  Doors doors = Doors{};
  std::vector<Walker> walkers{};
  std::vector<Body> bodies{};
  std::vector<NodeId> nodes{};  ///< A loaded scene has new ids. These come back as the ids of the same nodes.
  Value data{};                 ///< The game's own: a score, keys, the camera.
};

struct SavedGame {
  Scene scene{};
  SavedState state{};
};

/// Writes a scene file that also holds the scene's time and `state`. As with `save_scene`, a failure leaves the old
/// file whole, images are named rather than copied, and those that have no file are written beside it.
Result<> save_game(const Scene& scene, const SavedState& state, const std::filesystem::path& file);

/// Reads what `save_game` wrote, with the scene updated to its time. Refuses a file that was damaged or edited.
Result<SavedGame> load_game(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace diorama

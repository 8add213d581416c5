#pragma once

#include <diorama/scene.hpp>
#include <filesystem>
#include <map>
#include <tuple>

namespace diorama {

class LoadContext;

/// Files that other files place as nodes. Each is loaded once, and nothing is copied until every copy is paid for, so
/// a few small files that place one another many times over are refused before they take any memory.
class Placements {
 public:
  struct Choice {
    std::filesystem::path file{};
    std::string level{};
    std::optional<View> view{};
  };

  explicit Placements(LoadContext& context) : context_(context) {}

  /// Adds the chosen file's root under `parent` in `scene`, which is that of the file being loaded.
  void place(const Choice& choice, const Place& from, Scene& scene, NodeId parent);
  /// Gives each of those roots its descendants. `scene` is that of the outermost file.
  void expand(Scene& scene);

 private:
  struct PlacedFile {
    Scene scene{};
    bool loaded = false;
    std::vector<std::pair<NodeId, const PlacedFile*>> roots{};  ///< Of the files that it places.
    std::uint64_t nodes = 0, cells = 0, bytes = 0;              ///< Of one copy, with those files.
    /// The same of what it holds itself, until it is first placed.
    std::uint64_t unplaced_memory = 0;

    [[nodiscard]] std::uint64_t memory() const;
  };

  PlacedFile& load(const Choice& choice, const Place& from);

  LoadContext& context_;
  std::map<std::tuple<std::filesystem::path, std::string, std::optional<View>>, PlacedFile> files_;
  std::vector<PlacedFile*> innermost_first_;
  PlacedFile outermost_;
  PlacedFile* loading_ = &outermost_;
};

}  // namespace diorama

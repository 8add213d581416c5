#pragma once

#include <diorama/load.hpp>
#include <functional>
#include <memory>

#include "formats/common/field.hpp"
#include "formats/common/file.hpp"

namespace diorama {

class Placements;

/// What all the files of one load share: the options, the budgets, the report and the images.
///
/// A loader calls `fail` on what it cannot read, and wraps each part that can stand alone, such as a layer, in
/// `attempt`, so that one run finds every problem. A load with any error gives no scene.
class LoadContext {
 public:
  /// Holds one level of `Limits::nesting` for as long as it lives.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(LoadContext& context) : context_(context) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    LoadContext& context_;
  };

  /// `report` must outlive it.
  LoadContext(const LoadOptions& options, LoadReport& report);
  LoadContext(const LoadContext&) = delete;
  LoadContext& operator=(const LoadContext&) = delete;
  ~LoadContext();

  [[nodiscard]] const LoadOptions& options() const { return options_; }
  [[nodiscard]] const Limits& limits() const { return options_.limits; }

  // Problems. A repeated one is dropped, and so are warnings and notes after the first few of the same wording.

  void error(Problem problem);
  void error(Place place, std::string message) { error({std::move(place), std::move(message)}); }
  void warn(Problem problem);
  void warn(Place place, std::string message) { warn({std::move(place), std::move(message)}); }
  /// Warns of an "unknown `noun`", and suggests the nearest of `known`.
  void warn_unknown(Place place, std::string_view noun, std::string_view name, std::span<const std::string_view> known);
  void note(std::string message);
  [[nodiscard]] bool failed() const { return !report_.errors.empty(); }
  /// Runs `part`. If that fails, records the error and returns false.
  template <class Part>
  bool attempt(const Part& part) {
    try {
      part();
      return true;
    } catch (const Failure& failure) {
      if (failure.fatal) throw;
      error(failure.problem);
      return false;
    }
  }
  /// Runs a whole load, and lets no exception out. Gives the first error that was recorded.
  Result<> run(const std::filesystem::path& file, const std::function<void()>& load);

  // Budgets. Spend before allocating; going over ends the load.

  void spend_nodes(std::uint64_t count, const Place& place);
  void spend_cells(std::uint64_t count, const Place& place);
  /// Ends the load now if so many more would go over later, when much of their memory is already taken.
  void check_room_for(std::uint64_t nodes, std::uint64_t cells, const Place& place);
  /// For data that is stored once and copied `count` times, such as a template's properties. All such copies together
  /// may be as large as one file.
  void spend_copies(std::uint64_t count, std::uint64_t bytes_each, const Place& place);
  /// One image of that size. Fails if a side is not positive.
  void spend_pixels(std::int64_t width, std::int64_t height, const Place& place);
  /// Towards `Limits::generated_bytes`.
  void spend_generated_bytes(std::uint64_t bytes, const Place& place);
  /// Has `check` called once, before the images of the load come to take much memory.
  void before_many_pixels(std::function<void()> check);
  /// From now on an image only spends its pixels, and then counts as broken.
  void only_measure_images();
  /// Spends a node and adds it.
  NodeId add(Scene& scene, NodeId parent, Node node, const Place& place);
  /// For a loader that recurses: `const auto scope = context.nest(place);`
  Scope nest(const Place& place);
  /// The same for a file that may name others. Fails if that file is already being read.
  Scope enter(const std::filesystem::path& file, const Place& from);

  // Files. A `name` is as a file spells it, and relative to `from.file`.

  /// Allows for backslashes, the wrong case and another machine's folders. None if it is nowhere.
  std::optional<std::filesystem::path> find(std::string_view name, const Place& from);
  /// The same, but fails with where it looked.
  std::filesystem::path resolve(std::string_view name, const Place& from);
  std::filesystem::path resolve(const Field& name) { return resolve(name.string(), name.place()); }
  /// What is named in `old_folder`, as a file spells that, and is not there is from now on sought in `new_folder`.
  void follow_move(std::string_view old_folder, const std::filesystem::path& new_folder);
  /// Reads exactly that path, as in `context.read(context.resolve(field), field.place())`.
  File read(const std::filesystem::path& file, const Place& from);
  /// Reads the file that the caller of the library named, which alone may be a pipe.
  File read_input(const std::filesystem::path& file);
  /// True for a file that may be read and starts so. Of one on the disk, it reads no more than that.
  [[nodiscard]] bool has_signature(const std::filesystem::path& file, std::string_view signature) const;
  /// False for a pipe.
  [[nodiscard]] bool can_read_again(const std::filesystem::path& file) const;
  [[nodiscard]] bool is_folder(const std::filesystem::path& path) const;
  /// The names in a folder, sorted.
  const std::vector<std::string>& list(const std::filesystem::path& folder);

  // Images. Each is decoded, and each region cut, once in a load.

  /// Pixels of the colour `key` become transparent. An image that is missing or broken is recorded as an error, or
  /// under `LoadOptions::placeholders` as a warning, and gives a placeholder of the size `expected`.
  Texture texture(std::string_view name, const Place& from, std::optional<Color> key = {}, Size expected = {});
  Texture texture(const Field& name) { return texture(name.string(), name.place()); }
  /// The same for an image that the caller can do without.
  Texture texture_or_fail(std::string_view name, const Place& from, std::optional<Color> key = {});
  /// Decodes a file that was already read.
  Texture texture(const File& file);
  Texture crop(const Texture& texture, Region region);
  /// A chequerboard; 64 by 64 unless `size` is positive.
  Texture placeholder(Size size = {});
  [[nodiscard]] bool is_placeholder(const Texture& texture) const;

  // Fonts. Each is read once in a load.

  /// One that is missing or broken is recorded as an image is, and gives none.
  Typeface typeface(std::string_view name, const Place& from);
  Typeface typeface(File file);

  // Levels.

  /// Reports the format of the file in hand.
  void set_format(std::string_view name);
  /// Reports a file's levels, and gives the one that was asked for. Fails if there is no such level.
  std::size_t choose_level(std::vector<std::string> names, const Place& place);
  /// If the options ask for it, calls `build` with each level that was not chosen, on an allowance of its own.
  void check_other_levels(const std::function<void(std::size_t level)>& build);
  Placements& placements();
  /// Runs `load` for a placed file, with `level` and `view` in place of the options' own.
  void place_file(std::string level, std::optional<View> view, const std::function<void()>& load);
  /// True once a loader has called `choose_level` for the file in hand.
  [[nodiscard]] bool level_chosen() const;

 private:
  struct State;
  void watch(const std::filesystem::path& file);
  /// Empty for a file that is not on the disk, which a saved scene cannot refer to.
  [[nodiscard]] std::string name_on_disk(const std::filesystem::path& file) const;

  LoadOptions options_;
  LoadReport& report_;
  std::unique_ptr<State> state_;
};

}  // namespace diorama

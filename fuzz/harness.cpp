#include "harness.hpp"

#include <diorama/diorama.hpp>
#include <fstream>
#include <stdexcept>

#include "../tests/audio/ogg_pages.hpp"
#include "sounds.hpp"

namespace diorama::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr Limits small_limits{.file_bytes = 1 << 20,
                              .image_pixels = 1 << 16,
                              .total_pixels = 1 << 19,
                              .decompressed_bytes = 1 << 18,
                              .cells = 1 << 16,
                              .nodes = 1 << 11,
                              .nesting = 32};

std::string read_sample(const fs::path& file) { return DiskFiles{}.read(file, small_limits.file_bytes).value(); }

}  // namespace

Harness::Harness(const fs::path& folder, const std::string& target) {
  const fs::path samples = folder / "samples";
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{samples}) {
    if (entry.is_regular_file()) files_.add(entry.path().lexically_relative(samples), read_sample(entry));
  }
  std::ifstream list{folder / (target + ".cases")};
  for (std::string replaced, opened; list >> replaced >> opened;) {
    // A sample that is refused would leave the fuzzer in the first lines of its loader.
    use(opened, {.files = &files_, .limits = small_limits}, Filter::nearest).value();
    cases_.push_back({replaced, opened, read_sample(samples / replaced)});
  }
  if (cases_.empty()) throw std::runtime_error{"make_seeds.py has no cases for " + target};
}

void Harness::run(std::string_view input) {
  if (input.size() < 2) return;
  const Case& chosen = cases_[static_cast<unsigned char>(input[0]) % cases_.size()];
  const auto option = [&](int bit) { return (input[1] >> bit & 1) != 0; };
  const LoadOptions options{.level = option(0) ? "1" : "",
                            .view = option(1) ? std::optional{View::first_person} : std::nullopt,
                            .placeholders = option(2),
                            .files = &files_,
                            .limits = small_limits};

  std::string bytes{input.substr(2)};
  if (!option(2) && chosen.replaced.ends_with(".ogg")) test::mend_ogg_pages(bytes);
  files_.add(chosen.replaced, std::move(bytes));
  const Result<> used = use(chosen.opened, options, option(3) ? Filter::linear : Filter::nearest);
  files_.add(chosen.replaced, chosen.good_bytes);
  if (!used && (used.error().place.file.empty() || used.error().message.empty())) {
    throw std::logic_error{"an error lacks its file or its cause: " + to_string(used.error())};
  }
}

Result<> Harness::use(const fs::path& file, const LoadOptions& options, Filter filter) {
  if (is_sound(file)) return play_sound(file, options);
  if (file == "saved_game.json") return resume(file, options, filter);
  if (file.extension() == ".ldtk") static_cast<void>(list_levels(file, options));
  Result<Scene> scene = load(file, options);
  if (!scene) return scene.error();
  draw(*scene, filter);
  return {};
}

Result<> Harness::resume(const fs::path& file, const LoadOptions& options, Filter filter) {
  Result<SavedGame> saved = load_game(file, options);
  if (!saved) return saved.error();
  auto& [scene, state] = *saved;
  for (int frame = 0; frame < 2; ++frame) {
    advance(scene, state.movers, state.walkers, 0.25);
    advance(scene, state.bodies, 0.25);
    state.doors.advance(scene, 0.25);
  }
  draw(scene, filter);
  return {};
}

void Harness::draw(Scene& scene, Filter filter) {
  Image frame{19, 12};
  const auto draw_from = [&](const Camera& camera) {
    static_cast<void>(renderer_.draw(scene, camera, frame, {.filter = filter}));  // A camera may be refused.
  };
  draw_from(scene.settings().side_camera);
  draw_from(scene.settings().first_person_camera);
  scene.update(0.7);
  draw_from(scene.camera());
  if (const Result<WholeView> whole = lay_flat(scene)) draw_from(whole->camera);
}

}  // namespace diorama::fuzz

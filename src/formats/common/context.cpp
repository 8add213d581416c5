#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/common/context_state.hpp"

namespace diorama {
namespace {

constexpr std::size_t most_problems = 1000, most_alike = 20;
/// Most levels have fewer, and so are read only once.
constexpr std::uint64_t many_pixels = 1 << 24;

void spend(std::uint64_t& spent, std::uint64_t count, std::uint64_t limit, const Place& place, std::string_view what,
           std::string_view name) {
  if (count > limit - spent) fail_limit(place, what, limit, name);
  spent += count;
}

std::string list_levels(const std::vector<std::string>& names) {
  constexpr std::size_t most_listed = 12;
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i) {
    list += fmt::format("{}{} {}", i > 0 ? ", " : "", i, quote(names[i]));
  }
  return names.size() > most_listed ? fmt::format("{} and {} more", list, names.size() - most_listed) : list;
}

std::size_t find_level(const std::vector<std::string>& names, const std::string& wanted, const Place& place) {
  if (names.empty()) fail(place, "the file has no levels");
  if (wanted.empty()) return 0;
  auto found = std::find(names.begin(), names.end(), wanted);
  if (found != names.end()) return found - names.begin();
  const std::optional<std::int64_t> index = parse_integer(wanted);
  if (index && *index >= 0 && *index < std::ssize(names)) return *index;
  found = std::find_if(names.begin(), names.end(), [&](const auto& name) { return equal_ignoring_case(name, wanted); });
  if (found != names.end()) return found - names.begin();
  const std::vector<std::string_view> known{names.begin(), names.end()};
  fail(place, fmt::format("there is no level {}: the file has {}{}", quote(wanted), list_levels(names),
                          suggestion(wanted, known)));
}

}  // namespace

LoadContext::Scope::~Scope() { context_.state_->scopes.pop_back(); }

LoadContext::LoadContext(const LoadOptions& options, LoadReport& report)
    : options_(options), report_(report), state_(std::make_unique<State>(options, *this)) {}

LoadContext::~LoadContext() = default;

void LoadContext::error(Problem problem) {
  if (report_.errors.size() >= most_problems) {
    throw Failure{{problem.place, fmt::format("stopped here, after {} errors", most_problems)}, true};
  }
  if (state_->said.insert("error " + to_string(problem)).second) report_.errors.push_back(std::move(problem));
}

void LoadContext::warn(Problem problem) {
  if (report_.warnings.size() > most_problems) return;
  std::size_t& times = state_->times_said[problem.message];
  if (times >= most_alike || !state_->said.insert(to_string(problem)).second) return;
  if (++times == most_alike) problem.message += " (more of these are not listed)";
  if (report_.warnings.size() == most_problems) problem = {problem.place, "more warnings follow, which are not listed"};
  report_.warnings.push_back(std::move(problem));
}

void LoadContext::warn_unknown(Place place, std::string_view noun, std::string_view name,
                               std::span<const std::string_view> known) {
  if (report_.warnings.size() > most_problems) return;
  warn({.place = std::move(place),
        .message = fmt::format("unknown {} {}{}", noun, quote(name), suggestion(name, known)),
        .key = std::string{nearest_word(name, known)},
        .code = Problem::Code::unknown_key});
}

void LoadContext::note(std::string message) {
  if (report_.notes.size() >= most_problems || !state_->said.insert("note " + message).second) return;
  report_.notes.push_back(std::move(message));
}

Result<> LoadContext::run(const std::filesystem::path& file, const std::function<void()>& load) {
  state_->input = {file.string()};
  try {
    load();
  } catch (const Failure& failure) {
    if (!state_->said.contains("error " + to_string(failure.problem))) report_.errors.push_back(failure.problem);
  } catch (const std::bad_alloc&) {
    report_.errors.push_back({state_->input, "there is not enough memory to load this"});
  } catch (const std::length_error&) {
    report_.errors.push_back({state_->input, "there is not enough memory to load this"});
  } catch (const std::runtime_error& error) {  // From a `Result`, or from the caller's `FileSource`.
    report_.errors.push_back({state_->input, error.what()});
  }
  if (report_.errors.empty()) return {};
  return report_.errors.front();
}

void LoadContext::spend_nodes(std::uint64_t count, const Place& place) {
  spend(state_->nodes, count, limits().nodes, place, "the number of nodes", "nodes");
}

void LoadContext::spend_cells(std::uint64_t count, const Place& place) {
  spend(state_->cells, count, limits().cells, place, "the number of cells", "cells");
}

void LoadContext::check_room_for(std::uint64_t nodes, std::uint64_t cells, const Place& place) {
  spend_nodes(nodes, place);
  spend_cells(cells, place);
  state_->nodes -= nodes;
  state_->cells -= cells;
}

void LoadContext::spend_copies(std::uint64_t count, std::uint64_t bytes_each, const Place& place) {
  constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
  spend(state_->written_out_bytes, bytes_each > 0 && count > most / bytes_each ? most : count * bytes_each,
        limits().file_bytes, place, "the size of what is placed or repeated, written out in full,", "file_bytes");
}

void LoadContext::spend_pixels(std::int64_t width, std::int64_t height, const Place& place) {
  constexpr std::int64_t longest_side = std::numeric_limits<int>::max();
  const auto image = [&] { return fmt::format("an image of {}x{} pixels", width, height); };
  if (width <= 0 || height <= 0) fail(place, image() + " is empty");
  if (static_cast<std::uint64_t>(width) > limits().image_pixels / height) {
    fail_limit(place, image(), limits().image_pixels, "image_pixels");
  }
  if (std::max(width, height) > longest_side) fail(place, image() + " is too large");
  spend(state_->pixels, width * height, limits().total_pixels, place, "the number of pixels in all images",
        "total_pixels");
  if (state_->only_measures_images) fail(place, image() + " is only measured");
  if (state_->pixels > many_pixels && state_->before_many_pixels) std::exchange(state_->before_many_pixels, {})();
}

void LoadContext::spend_generated_bytes(std::uint64_t bytes, const Place& place) {
  spend(state_->generated_bytes, bytes, limits().generated_bytes, place,
        "the number of bytes in text and in copies of placed files", "generated_bytes");
}

void LoadContext::before_many_pixels(std::function<void()> check) { state_->before_many_pixels = std::move(check); }

void LoadContext::only_measure_images() { state_->only_measures_images = true; }

NodeId LoadContext::add(Scene& scene, NodeId parent, Node node, const Place& place) {
  spend_nodes(1, place);
  const Result<NodeId> id = scene.add(parent, std::move(node));
  if (!id) fail(place, id.error().message);
  return *id;
}

LoadContext::Scope LoadContext::nest(const Place& place) { return enter({}, place); }

LoadContext::Scope LoadContext::enter(const std::filesystem::path& file, const Place& from) {
  auto& scopes = state_->scopes;
  if (scopes.size() > limits().nesting) fail_limit(from, "the depth of nesting", limits().nesting, "nesting");
  std::filesystem::path real = file.empty() ? file : state_->files.canonical(file);
  if (!real.empty() && std::find(scopes.begin(), scopes.end(), real) != scopes.end()) {
    fail(from, quote(file.string()) + " includes itself, so the files form a cycle");
  }
  scopes.push_back(std::move(real));
  return Scope{*this};
}

std::size_t LoadContext::choose_level(std::vector<std::string> names, const Place& place) {
  state_->level_chosen = true;
  if (state_->placing) return find_level(names, options_.level, place);
  report_.levels = std::move(names);
  return report_.level = find_level(report_.levels, options_.level, place);
}

void LoadContext::check_other_levels(const std::function<void(std::size_t level)>& build) {
  if (!options_.check_other_levels || state_->placing) return;
  for (std::size_t level = 0; level < report_.levels.size(); ++level) {
    if (level == report_.level) continue;
    state_->nodes = state_->cells = state_->pixels = state_->written_out_bytes = state_->generated_bytes = 0;
    state_->crops.clear();
    state_->textures_by_name.clear();
    state_->textures.clear();
    state_->placeholders.clear();
    attempt([&] { build(level); });
  }
  report_.other_levels_checked = true;
}

bool LoadContext::level_chosen() const { return state_->level_chosen; }

Placements& LoadContext::placements() { return state_->placements; }

void LoadContext::place_file(std::string level, std::optional<View> view, const std::function<void()>& load) {
  LoadOptions other = options_;
  other.level = std::move(level);
  other.view = view;
  bool placing = true, chosen = false;
  const auto exchange = [&] {
    std::swap(options_, other);
    std::swap(state_->placing, placing);
    std::swap(state_->level_chosen, chosen);
  };
  exchange();
  try {
    load();
  } catch (...) {
    exchange();
    throw;
  }
  exchange();
}

void LoadContext::set_format(std::string_view name) {
  if (!state_->placing) report_.format = name;
}

}  // namespace diorama

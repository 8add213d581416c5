#include "formats/common/context.hpp"
#include "formats/tiled/world.hpp"

#if DIORAMA_PCRE2

#include <fmt/core.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace diorama::tiled {
namespace {

/// What a world's patterns may take, over all the files beside it. A file's name takes about a hundred.
constexpr std::int64_t most_steps = 20'000'000, steps_to_start = 20;

/// A regular expression that captures a map's column and row, on the engine that the editor uses.
class MapNameRegex {
 public:
  MapNameRegex(const Field& field, std::int64_t& steps_left) : place_(field.place()), steps_left_(steps_left) {
    const std::string pattern = field.string();
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(pcre2_compile(bytes(pattern), pattern.size(), PCRE2_AUTO_CALLOUT, &error, &offset, nullptr));
    if (!code_) fail(place_, fmt::format(R"("regexp" is not a regular expression: {})", describe(error)));
    std::uint32_t captures = 0;
    pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &captures);
    if (captures != 2) field.expected("a regular expression that captures two numbers");
    if (!limits_ || !match_) throw std::bad_alloc{};
    constexpr std::uint32_t most_kibibytes = 4096;
    pcre2_set_callout(limits_.get(), count_step, &steps_left);
    pcre2_set_heap_limit(limits_.get(), most_kibibytes);
  }

  /// None if the name does not fit.
  std::optional<Vec2> match(std::string_view name) {
    steps_left_ -= steps_to_start;
    const int result = steps_left_ < 0
                           ? PCRE2_ERROR_MATCHLIMIT
                           : pcre2_match(code_.get(), bytes(name), name.size(), 0, 0, match_.get(), limits_.get());
    if (result == PCRE2_ERROR_NOMATCH) return {};
    if (result < 0) fail(place_, fmt::format(R"("regexp" cannot be tried on {}: {})", quote(name), describe(result)));
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match_.get());
    const auto capture = [&](int number) {
      const PCRE2_SIZE start = ends[2 * number], end = ends[2 * number + 1];
      return start < end ? static_cast<double>(parse_integer(name.substr(start, end - start)).value_or(0)) : 0;
    };
    return Vec2{capture(1), capture(2)};
  }

 private:
  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  static PCRE2_SPTR bytes(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

  /// PCRE2's own limit starts again at each character of each name.
  static int count_step(pcre2_callout_block* /*step*/, void* steps_left) {
    return --*static_cast<std::int64_t*>(steps_left) < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
  }

  static std::string describe(int error) {
    std::array<PCRE2_UCHAR, 256> message{};
    pcre2_get_error_message(error, message.data(), message.size());
    return reinterpret_cast<const char*>(message.data());
  }

  Place place_;
  std::int64_t& steps_left_;
  Owned<pcre2_code> code_{nullptr, pcre2_code_free};
  Owned<pcre2_match_context> limits_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
  Owned<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
};

void add_matches(const Element& pattern, std::int64_t& steps_left, std::vector<WorldEntry>& entries) {
  pattern.expect({"regexp", "multiplierX", "multiplierY", "offsetX", "offsetY", "mapWidth", "mapHeight"});
  LoadContext& context = pattern.context();
  const Vec2 step{1.0 * pattern["multiplierX"].integer_or(1), 1.0 * pattern["multiplierY"].integer_or(1)};
  const Vec2 offset{1.0 * pattern["offsetX"].integer_or(0), 1.0 * pattern["offsetY"].integer_or(0)};
  const Place place = pattern.place();
  std::optional<MapNameRegex> names;
  tolerate(context, "the pattern is ignored", [&] {
    if (step.x == 0 || step.y == 0) fail(place, "a multiplier must not be 0");
    names.emplace(pattern["regexp"], steps_left);
  });
  if (!names) return;
  const std::filesystem::path folder = std::filesystem::path{place.file}.parent_path();
  for (const std::string& name : context.list(folder)) {
    const std::optional<Vec2> cell = names->match(name);
    if (!cell || context.is_folder(folder / name)) continue;
    context.spend_nodes(1, place);
    entries.push_back({name, *cell * step + offset, place});
  }
}

}  // namespace

void add_pattern_matches(const std::vector<Element>& patterns, std::vector<WorldEntry>& entries) {
  std::int64_t steps_left = most_steps;
  for (const Element& pattern : patterns) add_matches(pattern, steps_left, entries);
}

}  // namespace diorama::tiled

#else

void diorama::tiled::add_pattern_matches(const std::vector<Element>& patterns, std::vector<WorldEntry>& /*entries*/) {
  if (!patterns.empty()) fail_not_built(patterns.front().place(), "a world with patterns", "PCRE2", "DIORAMA_PCRE2");
}

#endif

#include "formats/ldtk/level_list.hpp"

#include <fmt/core.h>

#include <diorama/levels.hpp>
#include <set>

#include "formats/common/syntax.hpp"
#include "formats/ldtk/format.hpp"
#include "formats/ldtk/level.hpp"

namespace diorama {
namespace ldtk {
namespace {

/// LDtk gives the levels of a row or a column no place and no neighbours. None for any other layout.
std::optional<Point> line_of(const LevelEntry& entry) {
  if (entry.layout == "LinearVertical") return Point{0, 1};
  const bool predates_layouts = entry.layout.empty() && !entry.json["worldX"];
  if (entry.layout == "LinearHorizontal" || predates_layouts) return Point{1, 0};
  return std::nullopt;
}

/// From "n", "se" and so on. What overlaps has "o", "<" or ">".
Point direction_of(std::string_view letters) {
  const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos ? 1 : 0; };
  return {has('e') - has('w'), has('s') - has('n')};
}

void put_end_to_end(std::vector<LevelInfo>& levels, std::size_t index, Point line) {
  LevelInfo& level = levels[index];
  level.area.x = level.area.y = 0;
  if (index == 0 || levels[index - 1].world != level.world) return;
  LevelInfo& before = levels[index - 1];
  level.area.x = line.x * before.area.right();
  level.area.y = line.y * before.area.bottom();
  before.neighbours.push_back({index, line});
  level.neighbours.push_back({index - 1, {-line.x, -line.y}});
}

std::vector<LevelInfo> describe_levels(const Json& project, LoadContext& context) {
  const Lenient lenient{context};
  const std::vector<LevelEntry> entries = list_entries(project, lenient);
  context.spend_nodes(entries.size(), project.place());
  const std::vector<std::string> names = names_of(entries);
  std::map<std::string_view, std::size_t> by_iid, by_uid;  // Before 1.0, a level had only the second.
  for (std::size_t i = 0; i < entries.size(); ++i) {
    by_iid.emplace(entries[i].json["iid"].text(), i);
    by_uid.emplace(entries[i].json["uid"].text(), i);
  }

  std::vector<LevelInfo> levels;
  for (const LevelEntry& entry : entries) {
    const Json& json = entry.json;
    const auto place = [&](std::string_view key) { return 1.0 * lenient.integer_or(json[key], 0, coordinate); };
    const Size size = size_of(json, entry.usual_size, lenient);
    context.spend_copies(1, entry.world.size(), json.place());
    levels.push_back({.name = names[levels.size()],
                      .id = std::string{json["iid"].text()},
                      .world = std::string{entry.world},
                      .area = {place("worldX"), place("worldY"), 1.0 * size.width, 1.0 * size.height},
                      .depth = lenient.integer_or(json["worldDepth"], 0),
                      .properties = read_fields(json, {}, lenient)});
    if (const std::optional<Point> line = line_of(entry)) {
      put_end_to_end(levels, levels.size() - 1, *line);
      continue;
    }
    lenient.for_each(json["__neighbours"], "neighbour", [&](const Json& neighbour) {
      const Json iid = neighbour["levelIid"];
      const auto& known = iid ? by_iid : by_uid;
      const auto found = known.find(iid ? iid.text() : neighbour["levelUid"].text());
      if (found == known.end()) fail(neighbour.place(), "this neighbour is not a level of the project");
      levels.back().neighbours.push_back({found->second, direction_of(neighbour["dir"].string())});
    });
  }
  return levels;
}

}  // namespace

std::vector<LevelEntry> list_entries(const Json& project, Lenient lenient) {
  std::vector<LevelEntry> entries;
  const auto add_levels_of = [&](const Json& world, std::string_view name) {
    const std::string_view layout = world["worldLayout"].text();
    Size usual = LevelEntry{}.usual_size;
    usual = {lenient.integer_or(world["defaultLevelWidth"], usual.width, side),
             lenient.integer_or(world["defaultLevelHeight"], usual.height, side)};
    lenient.for_each(world["levels"], "level", [&](const Json& level) {
      entries.push_back({level.object(), name, layout, usual});
    });
  };
  add_levels_of(project, {});
  lenient.for_each(project["worlds"], "world",
                   [&](const Json& world) { add_levels_of(world, world["identifier"].text()); });
  return entries;
}

std::string name_of(const Json& level) {
  const Json name = level["identifier"];
  return name ? std::string{name.text()} : fmt::format("Level{}", level["uid"].text());
}

Size size_of(const Json& level, Size usual, Lenient lenient) {
  return {lenient.integer(level["pxWid"], usual.width, side), lenient.integer(level["pxHei"], usual.height, side)};
}

std::vector<std::string> names_of(const std::vector<LevelEntry>& entries) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const LevelEntry& entry : entries) {
    const std::string name = name_of(entry.json);
    names.push_back(taken.insert(name).second ? name : fmt::format("{:.100}/{}", entry.world, name));
  }
  return names;
}

}  // namespace ldtk

Result<std::vector<LevelInfo>> list_levels(const std::filesystem::path& file, const LoadOptions& options) {
  LoadReport report;
  LoadContext context{options, report};
  std::vector<LevelInfo> levels;
  const Result<> done = context.run(file, [&] {
    const auto refuse = [&] { fail({file.string()}, "this is not an LDtk project", Problem::Code::unknown_format); };
    File read = context.read_input(file);
    if (syntax_of(read) != Syntax::json) refuse();
    const JsonDocument document{std::move(read), context};
    if (!is_ldtk(document.root()) || !document.root().has("defs")) refuse();
    levels = ldtk::describe_levels(document.root(), context);
  });
  if (!done) return done.error();
  return levels;
}

}  // namespace diorama

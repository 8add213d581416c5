#include <fmt/core.h>

#include "formats/common/first_person.hpp"
#include "formats/scene_file/reader.hpp"

namespace diorama::scene_file {

void Reader::read_into(const Json& json, Sectors& out) {
  context_.spend_nodes(json["areas"].size() + json["lines"].size(), json.place());
  Sectors::Plan plan;
  if (!read_keys(json, plan)) return;
  for (const Json& line : json["lines"].items()) {
    for (const Json& area : {line["front"]["area"], line["back"]["area"]}) {
      if (!area.is_number() || area.number() < static_cast<double>(plan.areas.size())) continue;
      fail(area.place(),
           fmt::format("there is no area {:.20}: there are {}, counted from 0", area.text(), plan.areas.size()));
    }
  }
  if (context_.failed()) return;
  out = build_sectors(std::move(plan), json.place(), context_);
  warn_of_covered_areas(out, json.place(), context_);
}

void Reader::read_into(const Json& json, Sectors::Area& out) {
  if (!read_keys(json, out)) return;
  if (const ValidationError error = validate(out)) fail(json.place(), *error);
  warn_of_door_movers(json);
}

/// Art by itself stands for a face that has nothing else.
void Reader::read_into(const Json& json, Sectors::Face& out) {
  bool has_keys = json.is_object() && json.size() == 0;
  for_each_property<Sectors::Face>([&](const auto& property) { has_keys = has_keys || json.has(property.name); });
  if (has_keys) {
    read_keys(json, out);
  } else {
    read_into(json, out.art);
  }
}

void Reader::read_into(const Json& json, std::map<int, Sectors::Edge>& out) {
  for (const Json& entry : json.object().members()) {
    const std::optional<std::int64_t> number = parse_integer(entry.key());
    if (!number || !level_extent.holds(static_cast<double>(*number))) {
      fail(entry.place(), R"(a key of "edges" must be the index of a point, not )" + quote(entry.key()));
    }
    out[static_cast<int>(*number)] = read<Sectors::Edge>(entry);
  }
}

}  // namespace diorama::scene_file

#include "formats/raise/naming.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/common/text.hpp"

namespace diorama::raising {
namespace {

constexpr std::array<std::string_view, 16> role_names{"floor",   "ceiling", "walls",   "north", "south", "east",
                                                      "west",    "doors",   "windows", "lower", "upper", "sectors",
                                                      "sprites", "start",   "sky",     "none"};

/// The runs of letters in a name, in lower case. A capital after a small letter starts a new one.
class NameWords {
 public:
  explicit NameWords(std::string_view name) {
    const auto small = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    char last = ' ';
    for (const char c : name) {
      if (small(c) || capital(c)) {
        const bool after_letter = small(last) || capital(last);
        if (!after_letter || (small(last) && capital(c))) words_.emplace_back();
        words_.back() += lower_case({&c, 1});
      }
      last = c;
    }
  }

  /// True if one is among `wanted`, or is the plural of one. A final '*' stands for any ending.
  [[nodiscard]] bool has(std::initializer_list<std::string_view> wanted) const {
    const auto matches = [](std::string_view word, std::string_view pattern) {
      if (pattern.ends_with('*')) return word.starts_with(pattern.substr(0, pattern.size() - 1));
      return word == pattern || (word.ends_with('s') && word.substr(0, word.size() - 1) == pattern);
    };
    return std::find_first_of(words_.begin(), words_.end(), wanted.begin(), wanted.end(), matches) != words_.end();
  }

 private:
  std::vector<std::string> words_;
};

int rank_of(std::string_view name) {
  const NameWords words{name};
  if (words.has({"enem*", "monster", "mob", "npc", "boss", "item", "weapon", "ammo", "spawner"})) return 0;
  return (words.has({"player*"}) ? 4 : 0) + (words.has({"start", "startp*"}) ? 2 : 0) + (words.has({"spawn*"}) ? 1 : 0);
}

}  // namespace

std::string_view to_string(Role role) { return role_names[static_cast<std::size_t>(role)]; }

std::optional<Role> parse_role(std::string_view text) {
  const std::string name = lower_case(trim(text));
  for (std::size_t i = 0; i < role_names.size(); ++i) {
    const std::string role{role_names[i]};
    if (name == role || name + 's' == role || name == role + 's') return static_cast<Role>(i);
  }
  return {};
}

std::string list_roles() {
  std::string list;
  for (const std::string_view name : role_names) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

std::optional<Role> role_from_name(std::string_view name) {
  const NameWords words{name};
  if (words.has({"player*", "start"})) return Role::start;
  if (words.has({"door"})) return Role::doors;
  if (words.has({"ceil", "ceiling", "roof"})) return Role::ceiling;
  if (words.has({"floor"}) && !words.has({"wall"})) return Role::floor;
  for (const Role face : {Role::north, Role::south, Role::east, Role::west}) {
    if (words.has({to_string(face)})) return face;
  }
  if (words.has({"wall"})) return Role::walls;
  if (words.has({"ground"})) return Role::floor;
  if (words.has({"sky", "skybox"})) return Role::sky;
  if (words.has({"sprite", "object", "item", "thing", "entit*", "enem*", "decor*", "prop", "collect*"})) {
    return Role::sprites;
  }
  if (words.has({"sector"})) return Role::sectors;
  return {};
}

bool names_data(std::string_view name) {
  const NameWords words{name};
  return words.has({"coll", "collid*", "collis*", "colis*", "colid*"}) ||
         (words.has({"light", "lighting", "lightmap"}) && !words.has({"wall"}));
}

bool is_named_as(Role role, std::string_view name, std::string_view class_name) {
  const auto is_one = [&](std::string_view text) {
    return role_from_name(text) == role && !NameWords{text}.has({"key", "switch", "button", "lever", "trigger"});
  };
  return is_one(name) || is_one(class_name);
}

bool names_switch(std::string_view name, std::string_view class_name) {
  const auto is_one = [](std::string_view text) { return NameWords{text}.has({"switch*", "button", "lever"}); };
  return is_one(name) || is_one(class_name);
}

bool names_windows(std::string_view name) { return NameWords{name}.has({"window", "opening", "arch", "arches"}); }

int start_rank(std::string_view name, std::string_view class_name, const Value& properties) {
  int rank = std::max(rank_of(name), rank_of(class_name));
  for (const auto& [key, value] : properties.object()) {
    if (as_flag(value).value_or(false)) rank = std::max(rank, rank_of(key));
    if (NameWords{key}.has({"type", "kind", "class", "name", "role", "tag", "entity"})) {
      rank = std::max(rank, rank_of(value.string()));
    }
  }
  return rank;
}

std::optional<double> find_angle(const Value& properties) {
  for (const auto& [key, value] : properties.object()) {
    if (lower_case(key).find("angle") != std::string::npos && as_number(value)) return as_number(value);
  }
  return {};
}

const Value& property(const Value& properties, std::string_view name) {
  for (const auto& [key, value] : properties.object()) {
    if (equal_ignoring_case(key, name)) return value;
  }
  return properties[name];
}

std::optional<bool> as_flag(const Value& value) {
  if (value.type() == Value::Type::boolean) return value.boolean();
  if (value.string() == "true" || value.string() == "false") return value.string() == "true";
  return {};
}

}  // namespace diorama::raising

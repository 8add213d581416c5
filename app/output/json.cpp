#include "output/json.hpp"

#include <fmt/core.h>

#include <cmath>

#include "output/console.hpp"

namespace diorama::app {
namespace {

std::string json_string(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '"' || byte == '\\' || byte == '\n') escaped += '\\';
    escaped += byte == '\n' ? 'n' : byte;
  }
  return '"' + harmless(escaped) + '"';  // Its escapes are JSON's.
}

template <class Items, class Write>
std::string joined(const Items& items, const Write& write) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + write(item);
  return text;
}

}  // namespace

std::string to_json(const Value& value) {
  const auto member = [](const auto& entry) { return json_string(entry.first) + ": " + to_json(entry.second); };
  switch (value.type()) {
    case Value::Type::null: break;
    case Value::Type::boolean: return value.boolean() ? "true" : "false";
    case Value::Type::integer: return std::to_string(value.integer());
    case Value::Type::number: return std::isfinite(value.number()) ? fmt::format("{}", value.number()) : "null";
    case Value::Type::string: return json_string(value.string());
    case Value::Type::array: return '[' + joined(value.array(), to_json) + ']';
    case Value::Type::object: return '{' + joined(value.object(), member) + '}';
  }
  return "null";
}

Value to_value(std::size_t count) { return static_cast<std::int64_t>(count); }

Value to_value(const std::vector<std::string>& texts) { return Value::Array(texts.begin(), texts.end()); }

Value to_value(const std::vector<Problem>& problems) {
  Value::Array values;
  for (const auto& [place, message] : problems) {
    Value& value = values.emplace_back();
    value.set("file", place.file);
    if (place.line > 0) {
      value.set("line", place.line);
      value.set("column", place.column);
    } else if (place.offset) {
      value.set("offset", to_value(*place.offset));
    }
    value.set("message", message);
  }
  return values;
}

}  // namespace diorama::app

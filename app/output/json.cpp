#include "output/json.hpp"

namespace diorama::app {

Value to_value(std::size_t count) { return static_cast<std::int64_t>(count); }

Value to_value(double number) {
  const Value whole = Value{number}.integer();
  return whole.number() == number ? whole : Value{number};
}

Value to_value(const std::vector<std::string>& texts) { return Value::Array(texts.begin(), texts.end()); }

Value to_value(const std::vector<std::filesystem::path>& files) {
  Value::Array names;
  for (const std::filesystem::path& file : files) names.emplace_back(file.string());
  return names;
}

Value to_value(const std::vector<Problem>& problems) {
  Value::Array values;
  for (const Problem& problem : problems) {
    const Place& place = problem.place;
    Value& value = values.emplace_back();
    value.set("file", place.file);
    if (place.line > 0) {
      value.set("line", place.line);
      value.set("column", place.column);
    } else if (place.offset) {
      value.set("offset", static_cast<std::int64_t>(*place.offset));
    }
    value.set("message", problem.message);
  }
  return values;
}

}  // namespace diorama::app

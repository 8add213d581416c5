#include "formats/common/json_text.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/utf8.hpp"

namespace diorama {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '"' || character == '\\') {
      json += {'\\', static_cast<char>(character)};
    } else if (character == '\n') {
      json += "\\n";
    } else if (character < 0x20 || (character >= 0x7f && character < 0xa0)) {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      append_utf8(json, character);
    }
  }
  return json += '"';
}

std::string json_number(double number) { return fmt::format("{}", number); }

std::string json_value(const Value& value) {
  Parts parts;
  switch (value.type()) {
    case Value::Type::null: break;
    case Value::Type::boolean: return value.boolean() ? "true" : "false";
    case Value::Type::integer: return std::to_string(value.integer());
    case Value::Type::string: return json_string(value.string());
    case Value::Type::number: {
      if (!std::isfinite(value.number())) break;
      const std::string digits = json_number(value.number());
      return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;  // Not to come back an integer.
    }
    case Value::Type::array:
      for (const Value& item : value.array()) parts.push_back(json_value(item));
      return in_line("[]", parts);
    case Value::Type::object:
      for (const auto& [key, item] : value.object()) parts.push_back(member(key, json_value(item)));
      return in_line("{}", parts);
  }
  return "null";
}

std::string member(std::string_view key, std::string_view json) { return json_string(key).append(": ").append(json); }

std::string in_line(std::string_view brackets, const Parts& parts) {
  std::string json{brackets.front()};
  for (const std::string& part : parts) json.append(&part == parts.data() ? "" : ", ").append(part);
  return json += brackets.back();
}

std::string in_block(std::string_view brackets, const Parts& parts) {
  std::string json{brackets.front()};
  for (const std::string& part : parts) {
    json += &part == parts.data() ? "\n  " : ",\n  ";
    append_indented(json, part, 2);
  }
  if (!parts.empty()) json += '\n';
  return json += brackets.back();
}

void append_indented(std::string& out, std::string_view json, std::size_t indent) {
  for (std::size_t end = 0; (end = json.find('\n')) != json.npos; json.remove_prefix(end + 1)) {
    out.append(json.substr(0, end + 1)).append(indent, ' ');
  }
  out += json;
}

}  // namespace diorama

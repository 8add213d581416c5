#include "formats/common/json_text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <diorama/value.hpp>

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
    } else if (steers_terminal(character)) {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      append_utf8(json, character);
    }
  }
  return json += '"';
}

std::string json_number(double number) { return fmt::format("{}", number); }

std::string Value::to_json() const {
  Parts parts;
  switch (type()) {
    case Type::null: break;
    case Type::boolean: return boolean() ? "true" : "false";
    case Type::integer: return std::to_string(integer());
    case Type::string: return json_string(string());
    case Type::number: {
      if (!std::isfinite(number())) break;
      const std::string digits = json_number(number());
      return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;  // Not to come back an integer.
    }
    case Type::array:
      for (const Value& item : array()) parts.push_back(item.to_json());
      return in_line("[]", parts);
    case Type::object:
      for (const auto& [key, item] : object()) parts.push_back(member(key, item.to_json()));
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

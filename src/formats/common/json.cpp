#include "formats/common/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/common/context.hpp"

namespace diorama {
namespace {

template <std::size_t count>
std::array<Json, count> fixed_items(const Json& array, std::string_view what) {
  array.expect_size(count, what);
  std::array<Json, count> items;
  auto next = items.begin();
  for (const Json& item : array.items()) *next++ = item;
  return items;
}

Value to_value(const Json& json, std::uint64_t depth, std::uint64_t limit) {
  if (json.size() > 0 && depth > limit) fail_limit(json.place(), "the depth of nesting", limit, "nesting");
  switch (json.kind()) {
    case Field::Kind::boolean: return json.boolean();
    case Field::Kind::string: return json.string();
    case Field::Kind::number:
      if (const auto integer = parse_integer(json.text())) return *integer;
      return json.number();
    case Field::Kind::array: {
      Value::Array array;
      array.reserve(json.size());
      for (const Json& item : json.items()) array.push_back(to_value(item, depth + 1, limit));
      return array;
    }
    case Field::Kind::object: {
      Value::Object object;
      object.reserve(json.size());
      for (const Json& member : json.members()) object.emplace_back(member.key(), to_value(member, depth + 1, limit));
      return object;
    }
    default: return {};
  }
}

}  // namespace

std::string_view JsonDocument::string(std::uint32_t token) const {
  const char* start = strings_.data() + tokens_[token].extra;
  unsigned length = 0;
  std::memcpy(&length, start, sizeof length);
  return {start + sizeof length, length};
}

std::uint32_t JsonDocument::after(std::uint32_t token) const {
  const char first = file_.text()[tokens_[token].offset];
  return (first == '[' || first == '{' ? tokens_[token].extra : token) + 1;
}

Json::Json(const JsonDocument& document, std::uint32_t token, std::string_view key)
    : Field(document.file_, document.tokens_[token].offset, Kind::number, key, {}),
      document_(&document),
      token_(token) {
  const char* start = document.file_.text().data() + offset_;
  switch (*start) {
    case '{': kind_ = Kind::object; break;
    case '[': kind_ = Kind::array; break;
    case 'n': kind_ = Kind::null; break;
    case '"':
      kind_ = Kind::string;
      text_ = document.string(token);
      break;
    case 't':
    case 'f': kind_ = Kind::boolean; [[fallthrough]];
    default: text_ = {start, document.tokens_[token].extra};
  }
}

Json Json::Iterator::operator*() const {
  return keyed_ ? Json{*document_, token_ + 1, document_->string(token_)} : Json{*document_, token_, array_key_};
}

Json::Iterator& Json::Iterator::operator++() {
  token_ = document_->after(keyed_ ? token_ + 1 : token_);
  return *this;
}

Json Json::absent(std::string_view key) const {
  Json none = *this;
  none.kind_ = Kind::absent;
  none.key_ = key;
  none.text_ = {};
  return none;
}

Json::Children Json::children() const {
  Children range;
  range.begin_.document_ = document_;
  range.begin_.token_ = token_ + 1;
  range.begin_.keyed_ = is_object();
  range.begin_.array_key_ = key_;
  range.end_.token_ = document_->tokens_[token_].extra;
  return range;
}

Json Json::operator[](std::string_view key) const {
  if (!*this) return absent(key);
  if (!is_object()) expected("an object");
  const std::uint32_t end = document_->tokens_[token_].extra;
  for (std::uint32_t token = token_ + 1; token != end; token = document_->after(token + 1)) {
    if (document_->string(token) == key) return {*document_, token + 1, document_->string(token)};
  }
  return absent(key);
}

bool Json::has(std::string_view key) const { return is_object() && (*this)[key].kind() != Kind::absent; }

std::size_t Json::size() const {
  return is_array() || is_object() ? document_->tokens_[document_->tokens_[token_].extra].extra : 0;
}

std::size_t Json::length() const {
  return is_array() || is_object() ? document_->tokens_[document_->tokens_[token_].extra].offset + 1 - offset_ : 0;
}

Json::Children Json::items() const { return *this ? array().children() : Children{}; }
Json::Children Json::members() const { return *this ? object().children() : Children{}; }

Json Json::array() const {
  if (!is_array()) expected("an array");
  return *this;
}

Json Json::object() const {
  if (!is_object()) expected("an object");
  return *this;
}

Json Json::item(std::size_t index) const {
  for (const Json& found : items()) {
    if (index-- == 0) return found;
  }
  return absent(key_);
}

void Json::expect_size(std::size_t count, std::string_view what) const {
  if (!is_array()) expected(what);
  if (size() != count) fail(place(), fmt::format("{} must be {}, not an array of {}", quote(key_), what, size()));
}

Vec2 Json::vec2(Range range) const {
  const auto [x, y] = fixed_items<2>(*this, "[x, y]");
  return {x.number(range), y.number(range)};
}

Point Json::point(Range range) const {
  const auto [x, y] = fixed_items<2>(*this, "[x, y]");
  return {x.integer(range), y.integer(range)};
}

Size Json::dimensions(Range range) const {
  const auto [width, height] = fixed_items<2>(*this, "[width, height]");
  return {width.integer(range), height.integer(range)};
}

Region Json::region() const {
  constexpr double most = (1 << 30) - 1;  // So that a corner and a side add up within an int.
  const auto [x, y, width, height] = fixed_items<4>(*this, "[x, y, width, height]");
  return {x.integer({-most, most}), y.integer({-most, most}), width.integer({0, most}), height.integer({0, most})};
}

Rect Json::rect() const {
  const auto [x, y, width, height] = fixed_items<4>(*this, "[x, y, width, height]");
  return {x.number(), y.number(), width.number(), height.number()};
}

Value Json::value() const { return *this ? to_value(*this, 1, document_->context_.limits().nesting) : Value{}; }

void Json::expect_keys(std::span<const std::string_view> known) const {
  std::vector<bool> seen(known.size());
  for (auto member = members().begin(), end = members().end(); member != end; ++member) {
    const std::string_view name = document_->string(member.token_);
    const std::size_t index = std::find(known.begin(), known.end(), name) - known.begin();
    const auto where = [&] { return file_->place(document_->tokens_[member.token_].offset); };
    if (index == known.size()) {
      document_->context_.warn_unknown(where(), "key", name, known);
    } else if (seen[index]) {
      document_->context_.warn(where(), quote(name) + " is given twice; the first counts");
    } else {
      seen[index] = true;
    }
  }
}

Result<Value> Value::from_json(std::string_view json) {
  LoadReport report;
  LoadContext context{{}, report};
  Value value;
  const Result<> done = context.run({}, [&] {
    value = JsonDocument{{.bytes = std::string{json}}, context}.root().value();
  });
  if (!done) return done.error();
  // There is no report to warn in, and text must not change in silence.
  if (!report.warnings.empty()) {
    return Problem{
        .place = report.warnings.front().place, .message = "this is not UTF-8", .code = Problem::Code::not_utf8};
  }
  return value;
}

}  // namespace diorama

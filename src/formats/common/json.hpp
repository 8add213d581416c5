#pragma once

#include <diorama/geometry.hpp>
#include <diorama/value.hpp>

#include "formats/common/field.hpp"

namespace diorama {

class JsonDocument;
class LoadContext;

/// A field of a JSON document, which may hold others. Cheap to copy.
class Json : public Field {
 public:
  class Iterator;
  class Children;

  Json() = default;

  /// A member, which may be absent, as are all those of an absent field. Fails on what is not an object.
  /// `key` must outlive the result. Takes time in step with the number of members.
  Json operator[](std::string_view key) const;
  /// False for what is not an object; never fails.
  [[nodiscard]] bool has(std::string_view key) const;
  /// The number of items or members; 0 for anything else.
  [[nodiscard]] std::size_t size() const;
  /// The bytes of text that an array or an object takes.
  [[nodiscard]] std::size_t length() const;
  /// An array's items, or an object's members with their `key()`. None if absent or null; fails on anything else.
  [[nodiscard]] Children items() const;
  [[nodiscard]] Children members() const;
  /// Itself. Fails unless it is an array, or an object.
  [[nodiscard]] Json array() const;
  [[nodiscard]] Json object() const;
  /// An array's item, which may be absent. Takes time in step with `index`.
  [[nodiscard]] Json item(std::size_t index) const;

  /// These read [x, y], [width, height] and [x, y, width, height].
  [[nodiscard]] Vec2 vec2(Range range = {}) const;
  [[nodiscard]] Point point(Range range = {}) const;
  [[nodiscard]] Size dimensions(Range range = positive) const;
  [[nodiscard]] Region region() const;
  [[nodiscard]] Rect rect() const;
  [[nodiscard]] Vec2 vec2_or(Vec2 otherwise, Range range = {}) const { return *this ? vec2(range) : otherwise; }
  /// Fails unless it is an array of `count` items; `what` describes such an array.
  void expect_size(std::size_t count, std::string_view what) const;

  /// All that it holds, as game data. Null if absent.
  [[nodiscard]] Value value() const;
  /// Warns of each member that is repeated or not among `known`, and suggests the nearest.
  void expect_keys(std::span<const std::string_view> known) const;
  void expect_keys(std::initializer_list<std::string_view> known) const { expect_keys({known.begin(), known.size()}); }

 private:
  friend class JsonDocument;
  Json(const JsonDocument& document, std::uint32_t token, std::string_view key);
  [[nodiscard]] Json absent(std::string_view key) const;
  [[nodiscard]] Children children() const;

  const JsonDocument* document_ = nullptr;
  std::uint32_t token_ = 0;
};

class Json::Iterator {
 public:
  Json operator*() const;
  Iterator& operator++();
  bool operator==(const Iterator& other) const { return token_ == other.token_; }

 private:
  friend class Json;
  const JsonDocument* document_ = nullptr;
  std::uint32_t token_ = 0;
  bool keyed_ = false;
  std::string_view array_key_;
};

class Json::Children {
 public:
  [[nodiscard]] Iterator begin() const { return begin_; }
  [[nodiscard]] Iterator end() const { return end_; }

 private:
  friend class Json;
  Iterator begin_, end_;
};

/// JSON with comments and trailing commas, of any depth, at eight bytes a value.
class JsonDocument {
 public:
  /// Fails at the first mistake of syntax.
  JsonDocument(File file, LoadContext& context);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  [[nodiscard]] Json root() const { return {*this, 0, {}}; }

 private:
  friend class Json;
  class Builder;
  /// The character at `offset` tells what `extra` is: a number's length, a string's start in `strings_`, or the
  /// closing token of an array or object. That one's `extra` is the count.
  struct Token {
    std::uint32_t offset = 0, extra = 0;
  };

  [[nodiscard]] std::string_view string(std::uint32_t token) const;
  [[nodiscard]] std::uint32_t after(std::uint32_t token) const;

  TextFile file_;
  LoadContext& context_;
  std::vector<Token> tokens_;
  std::string strings_;  // Each after its length.
};

}  // namespace diorama

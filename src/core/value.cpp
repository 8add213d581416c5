#include <algorithm>
#include <cmath>
#include <diorama/value.hpp>

namespace diorama {
namespace {

template <class T, class Variant>
const T& held_or_empty(const Variant& data) {
  static const T empty{};
  const T* held = std::get_if<T>(&data);
  return held != nullptr ? *held : empty;
}

}  // namespace

bool Value::boolean(bool otherwise) const { return type() == Type::boolean ? std::get<bool>(data_) : otherwise; }

std::int64_t Value::integer(std::int64_t otherwise) const {
  if (type() == Type::integer) return std::get<std::int64_t>(data_);
  const bool fits = type() == Type::number && std::abs(number()) < 0x1p63;
  return fits ? static_cast<std::int64_t>(number()) : otherwise;
}

double Value::number(double otherwise) const {
  if (type() == Type::integer) return static_cast<double>(std::get<std::int64_t>(data_));
  return type() == Type::number ? std::get<double>(data_) : otherwise;
}

std::string_view Value::string(std::string_view otherwise) const {
  return type() == Type::string ? std::string_view{std::get<std::string>(data_)} : otherwise;
}

const Value::Array& Value::array() const { return held_or_empty<Array>(data_); }
const Value::Object& Value::object() const { return held_or_empty<Object>(data_); }

const Value& Value::operator[](std::string_view key) const {
  static const Value null;
  for (const auto& [name, value] : object()) {
    if (name == key) return value;
  }
  return null;
}

const Value& Value::operator[](int index) const {
  static const Value null;
  return index >= 0 && index < std::ssize(array()) ? array()[index] : null;
}

void Value::set(std::string_view key, Value value) {
  if (type() != Type::object) data_ = Object{};
  auto& members = std::get<Object>(data_);
  const auto found =
      std::find_if(members.begin(), members.end(), [&](const auto& member) { return member.first == key; });
  if (found != members.end()) {
    found->second = std::move(value);
  } else {
    members.emplace_back(key, std::move(value));
  }
}

bool Value::operator==(const Value& other) const {
  const auto mixed = [](const Value& a, const Value& b) {
    return a.type() == Type::integer && b.type() == Type::number;
  };
  if (mixed(*this, other) || mixed(other, *this)) return number() == other.number();
  return data_ == other.data_;
}

}  // namespace diorama

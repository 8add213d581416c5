#include "game_data.hpp"

#include <fmt/core.h>

#include "casters.hpp"

namespace diorama::python {
namespace {

/// Within what a load allows by default, with room for the levels of the scene file round it.
constexpr int deepest = 200;

nb::object data_at(const Value& value, int depth) {
  if (depth > Py_GetRecursionLimit()) throw nb::value_error("the game data is nested too deeply");
  switch (value.type()) {
    case Value::Type::null: break;
    case Value::Type::boolean: return nb::bool_{value.boolean()};
    case Value::Type::integer: return nb::int_{value.integer()};
    case Value::Type::number: return nb::float_{value.number()};
    case Value::Type::string: return nb::cast(std::string{value.string()});
    case Value::Type::array: {
      nb::list items;
      for (const Value& item : value.array()) items.append(data_at(item, depth + 1));
      return items;
    }
    case Value::Type::object: {
      nb::dict members;
      for (const auto& [key, member] : value.object()) members[nb::cast(key)] = data_at(member, depth + 1);
      return members;
    }
  }
  return nb::none();
}

[[noreturn]] void refuse(const char* what, nb::handle given) {
  throw nb::type_error(fmt::format("{}, not {}", what, nb::inst_name(given).c_str()).c_str());
}

Value value_at(nb::handle data, int depth) {
  if (depth > deepest) throw nb::value_error("game data must not hold itself, or be nested over 200 deep");
  if (data.is_none()) return {};
  if (nb::isinstance<nb::bool_>(data)) return nb::cast<bool>(data);
  if (nb::isinstance<nb::float_>(data)) return nb::cast<double>(data);
  if (nb::isinstance<nb::int_>(data)) {
    if (std::int64_t integer = 0; nb::try_cast(data, integer)) return integer;
    throw nb::value_error("an integer in game data must fit 64 bits");
  }
  if (std::string text; nb::isinstance<nb::str>(data) && nb::try_cast(data, text)) return text;
  if (nb::isinstance<nb::list>(data) || nb::isinstance<nb::tuple>(data)) {
    Value::Array items;
    for (const nb::handle item : nb::tuple{data}) items.push_back(value_at(item, depth + 1));
    return items;
  }
  if (nb::isinstance<nb::dict>(data)) {
    Value::Object members;
    for (const nb::handle item : nb::borrow<nb::dict>(data).items()) {
      std::string key;
      if (!nb::try_cast(item[0], key)) refuse("a key in game data must be a str", item[0]);
      members.emplace_back(std::move(key), value_at(item[1], depth + 1));
    }
    return members;
  }
  if (nb::hasattr(data, "tolist")) return value_at(data.attr("tolist")(), depth + 1);  // NumPy's arrays and scalars.
  refuse("game data is made of dict, list, str, int, float, bool and None", data);
}

}  // namespace

nb::object data_of(const Value& value) { return data_at(value, 0); }

nb::object properties_of(const Value& value) { return value.is_null() ? nb::dict{} : data_of(value); }

Value value_of_data(nb::handle data) { return value_at(data, 0); }

Value value_of_properties(nb::handle properties) {
  Value value = value_of_data(properties);
  return value == Value::Object{} ? Value{} : std::move(value);
}

}  // namespace diorama::python

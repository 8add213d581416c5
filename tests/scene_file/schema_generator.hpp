#pragma once

#include <string>

namespace diorama::test {

/// What schema/scene.schema.json must hold, from the table of properties.
std::string generate_schema();

}  // namespace diorama::test

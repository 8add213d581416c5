#include "demo/demo.hpp"

namespace diorama::demo {

Scene stage() { return {}; }

}  // namespace diorama::demo

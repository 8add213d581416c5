#include "demo/demo.hpp"

namespace diorama::demo {

Scene castle() {
  Scene scene;
  scene.settings().view = View::first_person;
  return scene;
}

}  // namespace diorama::demo

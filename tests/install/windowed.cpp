// Shows one frame.
#include <diorama/window.hpp>

int main() {
  auto window = diorama::Window::open({.size = {64, 64}}).value();
  window.present().value();
}

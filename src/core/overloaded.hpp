#pragma once

namespace diorama {

/// A visitor made of one lambda for each type. Give it no `auto` arm: the compiler then lists every type that it lacks.
template <class... Arms>
struct Overloaded : Arms... {
  using Arms::operator()...;
};
template <class... Arms>
Overloaded(Arms...) -> Overloaded<Arms...>;

}  // namespace diorama

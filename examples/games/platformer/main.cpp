#include "../play.hpp"
#include "platformer.hpp"

int main() { return games::play<games::Platformer>("Last Ride Home"); }

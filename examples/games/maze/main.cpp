#include "../play.hpp"
#include "maze.hpp"

int main() { return games::play<games::Maze>("The Haunted Garden"); }

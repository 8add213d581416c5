#include "../play.hpp"
#include "duel.hpp"

int main() { return games::play<games::Duel>("Duel"); }

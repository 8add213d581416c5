#include <cstdlib>

#include "guest.hpp"
#include "guests/protocol.hpp"
#include "process.hpp"
#include "tables/headlines.hpp"

namespace diorama::bench {
namespace {

/// Null unless the script has built it.
const char* web_program() { return std::getenv("DIORAMA_WEB_BENCH"); }

std::string node_name() {
  std::string name = "Node";
  if (web_program() == nullptr) return name;
  const PipedProgram node{{"node", "--version"}};
  for (char letter = ' '; letter != '\n';) {
    name += letter;
    if (!read_from(node.output(), &letter)) break;
  }
  return name;
}

Race under_node(const Headline& line, const Setup& setup) {
  if (web_program() == nullptr) throw Unavailable{"`scripts/bench web` builds and runs it"};
  const Race native = line.work(setup.alone());
  std::vector<std::string> command{"node", web_program(), line.name};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (std::string_view{*variable}.starts_with("DIORAMA_")) command.emplace_back(*variable);
  }
  Race race{.diorama = guest("WebAssembly", command, setup.size), .likeness = Likeness::exact};
  if (setup.rivals) race.rivals = {as_rival(native, std::string{Renderer{setup.renderer()}.instruction_set()}, true)};
  return race;
}

}  // namespace

Table web_table() {
  Table table{"web", "WebAssembly under " + node_name() + " at 1920x1080, against the native build"};
  for (const Headline& line : all_headlines()) {
    table.rows.push_back({"web-" + line.name, line.title, {}, Timed{std::bind_front(under_node, line), as_long(3)}});
  }
  return table;
}

}  // namespace diorama::bench

#include "tables.hpp"
#include "works/works.hpp"

namespace diorama::bench {

Table command_table() {
  return {"command",
          "The whole command",
          {{"whole", "`render --whole` on the Tiled maps of the corpus", {}, Timed{whole_command, as_fast(3), 5}}}};
}

}  // namespace diorama::bench

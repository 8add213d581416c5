#include "tables.hpp"

namespace diorama::bench {

std::vector<Table> all_tables() {
  return {main_table(), doom_table(), web_table(),   size_table(),  label_table(), batch_table(),   layer_table(),
          side_table(), cell_table(), light_table(), world_table(), edit_table(),  command_table(), memory_table()};
}

}  // namespace diorama::bench

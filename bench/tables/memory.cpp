#include "memory.hpp"

#include "tables/headlines.hpp"
#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

Amount peak_megabytes(const Work& work, const Setup& setup) {
  const Race race = work(setup.alone());
  for (int frame = 0; frame < 300; ++frame) race.diorama.step(frame);
  return {peak_resident_bytes() / 1e6, 1.5 * race.image_bytes / 1e6 + 30};
}

}  // namespace

Table memory_table() {
  Table table{"memory", "Memory"};
  for (const Headline& line : headlines()) {
    const auto peak = [work = line.work](const Setup& setup) { return peak_megabytes(work, setup); };
    table.rows.push_back({"memory-" + line.name, line.title, {.threads = 2}, Weighed{peak, "MB at the peak"}});
  }
  const auto per_node = [](const Drawable& drawable) {
    return Weighed{[=](const Setup&) { return Amount{bytes_per_node(drawable), 250}; }, "bytes a node"};
  };
  const Weighed per_cell{[](const Setup&) { return Amount{bytes_per_cell(), 8}; }, "bytes a cell"};
  table.rows.push_back({"memory-cells", "a map of 4096x4096 cells", {}, per_cell});
  table.rows.push_back({"memory-nodes", "1,000,000 nodes", {}, per_node({})});
  table.rows.push_back({"memory-sprites", "1,000,000 sprites", {}, per_node(small_sprite())});
  return table;
}

}  // namespace diorama::bench

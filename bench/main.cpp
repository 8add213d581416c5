#include <fmt/core.h>
#include <fnmatch.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "process.hpp"
#include "report.hpp"

namespace diorama::bench {
namespace {

bool fits(const std::string& pattern, const Table& table, const Row& row) {
  return pattern == table.name || fnmatch(pattern.c_str(), row.name.c_str(), 0) == 0;
}

std::vector<Table> select(const std::vector<std::string>& patterns, int threads) {
  std::vector<Table> tables = all_tables();
  for (Table& table : tables) {
    std::erase_if(table.rows, [&](const Row& row) {
      const auto names_it = [&](const std::string& pattern) { return fits(pattern, table, row); };
      return std::none_of(patterns.begin(), patterns.end(), names_it) || (threads != 0 && row.setup.threads != threads);
    });
  }
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

void list(const std::vector<Table>& tables) {
  for (const Table& table : tables) {
    fmt::print("{}: {}\n", table.name, table.title);
    std::string last;
    for (const Row& row : table.rows) {
      if (std::exchange(last, row.name) != row.name) fmt::print("  {:32}{}\n", row.name, row.title);
    }
  }
}

bool run(const std::vector<Table>& tables, const std::string& simd, const RunOptions& options) {
  if (!options.pictures.empty()) std::filesystem::create_directories(options.pictures);
  print_machine();
  bool sound = true;
  for (const Table& table : tables) {
    print_heading(table, {.simd = simd});
    for (Row row : table.rows) {
      row.setup.simd = simd;
      // Each row gets a fresh heap, peak and Mesa. A profiler would rather have one process.
      const auto measure = [&] { return print_row(row, options); };
      if (options.alone && std::holds_alternative<Timed>(row.measure) ? measure() : run_apart(measure)) continue;
      fmt::print(stderr, "{} failed\n", row.name);
      sound = false;
    }
  }
  return sound;
}

}  // namespace
}  // namespace diorama::bench

int main(int argc, char** argv) {
  using namespace diorama::bench;
  std::vector<std::string> patterns{"*"};
  RunOptions options;
  int threads = 0;
  std::string simd = Setup{}.simd;
  bool only_list = false;

  CLI::App command{"Runs Diorama and its peers on the same work, and prints Markdown tables."};
  command.footer(
      "DIORAMA_CORPUS names the folder of real maps, and DIORAMA_WOLF that of Wolfenstein 3D's data.\n"
      "The exit status is 1 if a row fails or a peer's picture differs. A missed target is only printed.");
  command.add_option("names", patterns, "Tables or rows, such as main, maze or 'tiles-*x'; all unless given");
  command.add_flag("--list", only_list, "List the names");
  command.add_option("--threads", threads, "Only the rows with this many threads")->check(CLI::PositiveNumber);
  command.add_option("--frames", options.frames, "Time this many frames")->check(CLI::PositiveNumber);
  command.add_option("--simd", simd, "The widest instruction set for Diorama")
      ->check(CLI::IsMember(simd_names))
      ->capture_default_str();
  command.add_flag("--alone", options.alone, "Run only Diorama, in this process, for a profiler");
  command.add_option("--pictures", options.pictures, "Write what each contender draws into this folder");
  try {
    command.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return command.exit(error) == 0 ? 0 : 2;
  }

  for (const std::string& pattern : patterns) {
    if (!select({pattern}, threads).empty()) continue;
    fmt::print(stderr, "no row fits \"{}\"; --list gives the names\n", pattern);
    return 2;
  }
  if (!only_list) return run(select(patterns, threads), simd, options) ? 0 : 1;
  list(select(patterns, threads));
}

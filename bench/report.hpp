#pragma once

#include <filesystem>

#include "tables.hpp"

namespace diorama::bench {

struct RunOptions {
  int frames = 0;                    ///< In place of each row's own number.
  bool alone = false;                ///< Runs no rival.
  std::filesystem::path pictures{};  ///< If set, a folder for what each contender draws.
};

void print_machine();
void print_heading(const Table& table, const Setup& setup);
/// Measures a row and prints its line. False if it could not be measured, or if the contenders disagree.
bool print_row(const Row& row, const RunOptions& options);

}  // namespace diorama::bench

#pragma once

#include <variant>

#include "race.hpp"

namespace diorama::bench {

/// What Diorama should reach against its fastest rival.
struct Goal {
  enum class Kind { times_as_fast, times_as_long, frame_copies_more };
  Kind kind = Kind::times_as_fast;
  double factor = 0;  ///< 0 where there is no target.
};

inline Goal as_fast(double factor = 0) { return {Goal::Kind::times_as_fast, factor}; }
inline Goal as_long(double factor = 0) { return {Goal::Kind::times_as_long, factor}; }

/// What a second thread should gain. On other frames than the usual one, it should at least cost little.
inline double least_gain(Size frame) { return frame == Setup{}.size ? 1.7 : 0.91; }

using Work = std::function<Race(const Setup&)>;

struct Timed {
  Work work{};
  Goal goal{};
  int frames = 300;
  std::optional<double> gain{};  ///< In place of `least_gain`.
};

struct Amount {
  double value = 0, limit = 0;
};

struct Weighed {
  std::function<Amount(const Setup&)> weigh{};
  std::string unit{};
};

struct Row {
  std::string name{};  ///< Rows that differ only in their threads share one.
  std::string title{};
  Setup setup{};
  std::variant<Timed, Weighed> measure{};
};

/// Its rows are all timed, or all weighed.
struct Table {
  std::string name{};
  std::string title{};
  std::vector<Row> rows{};
};

Table main_table();
Table doom_table();
Table web_table();
Table size_table();
Table label_table();
Table batch_table();
Table layer_table();
Table side_table();
Table cell_table();
Table light_table();
Table world_table();
Table edit_table();
Table command_table();
Table memory_table();

/// Everything that is measured, with the targets.
std::vector<Table> all_tables();

}  // namespace diorama::bench

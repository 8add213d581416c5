#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "formats/common/json.hpp"

namespace diorama::scene_file {

/// The tags by which one file's triggers name its movers. Either may come first in the file.
class Tags {
 public:
  void add_mover(const Json& tag) { of_movers_.insert(tag.text()); }
  void add_trigger(const Json& tag) { of_triggers_.push_back(tag); }

  /// Tells of the tags that start no mover.
  void report_idle(LoadContext& context) const;

 private:
  std::set<std::string_view> of_movers_;
  std::vector<Json> of_triggers_;
};

}  // namespace diorama::scene_file

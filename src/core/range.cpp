#include "core/range.hpp"

#include <fmt/core.h>

namespace diorama {

std::string describe(std::string_view noun, const Range& range) {
  if (range.has_min() && range.has_max()) {
    return range.open ? fmt::format("{} above {} and below {}", noun, range.min, range.max)
                      : fmt::format("{} from {} to {}", noun, range.min, range.max);
  }
  if (range.has_min()) return fmt::format("{} {} {}", noun, range.open ? "above" : "of at least", range.min);
  if (range.has_max()) return fmt::format("{} {} {}", noun, range.open ? "below" : "of at most", range.max);
  return std::string{noun};
}

}  // namespace diorama

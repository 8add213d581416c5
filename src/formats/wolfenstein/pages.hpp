#pragma once

#include <vector>

#include "formats/common/byte_reader.hpp"
#include "formats/wolfenstein/data_set.hpp"

namespace diorama::wolfenstein {

/// The side of every picture, and of a cell.
inline constexpr int page_side = 64;

/// The pictures in VSWAP, each decoded when first asked for. An absent one gives a warning and a placeholder.
class Pages {
 public:
  /// Both must outlive it.
  Pages(const DataSet& data, LoadContext& context);

  Art wall(int page);
  /// One of the last eight wall pages, which hold the doors and their jambs.
  Art door(int page) { return wall(first_sprite_ - 8 + page); }
  /// By its number in the last release.
  Art sprite(int number);
  Art absent(const Place& place, std::string_view what);

 private:
  struct Page {
    std::uint32_t offset = 0, bytes = 0;
    Art art{};
  };
  using Decoder = Image (*)(ByteReader, Game);

  Art decoded(Page& page, Decoder decode, const std::string& name);

  const DataSet& data_;
  LoadContext& context_;
  int first_sprite_ = 0;
  bool first_release_ = false;
  std::vector<Page> pages_;  // Without the sounds.
};

}  // namespace diorama::wolfenstein

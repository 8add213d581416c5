#pragma once

#include <array>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/common/byte_reader.hpp"
#include "formats/common/context.hpp"

namespace diorama::doom {

inline constexpr double tics_a_second = 35;

/// In capitals and up to its first zero. A byte that is not printable ASCII becomes a question mark.
std::string name_from(std::string_view bytes);
inline std::string read_name(ByteReader& reader) { return name_from(reader.bytes(8)); }

/// What the markers around a lump say it is. A name means one thing in each.
enum class Section : std::uint8_t { other, flats, sprites, textures };

struct Lump {
  std::string name{};
  const File* file = nullptr;
  std::uint32_t offset = 0, size = 0;
  Section section = Section::other;

  [[nodiscard]] Place place() const { return file->place(offset); }
  /// Fails if the lump lies beyond the end of its file.
  [[nodiscard]] ByteReader reader() const;
  [[nodiscard]] std::string_view bytes() const { return reader().bytes(size); }
};

/// A WAD's directory. The file must outlive it.
using Wad = std::vector<Lump>;
Wad read_wad(const File& file, LoadContext& context);

/// WADs laid over one another, so that the last lump of a name wins.
class WadStack {
 public:
  /// The lowest first.
  explicit WadStack(std::vector<Wad> wads);
  WadStack(const WadStack&) = delete;
  WadStack& operator=(const WadStack&) = delete;

  [[nodiscard]] std::span<const Wad> wads() const { return wads_; }
  [[nodiscard]] const Lump* find(const std::string& name, Section section = Section::other) const;

 private:
  std::vector<Wad> wads_;
  std::array<std::unordered_map<std::string, const Lump*>, 4> by_name_;  // For each section.
};

}  // namespace diorama::doom

#include "formats/doom/wad.hpp"

#include <fmt/core.h>

#include "formats/doom/format.hpp"

namespace diorama {
namespace doom {
namespace {

/// Follows the markers in a directory. PWADs mix F_ with FF_, and write F1_ inside those or with none around it.
class SectionTracker {
 public:
  [[nodiscard]] Section section() const { return section_; }

  void pass(std::string_view name) {
    const std::string_view prefix = name.substr(0, name.find('_')), suffix = name.substr(prefix.size());
    const bool numbered = prefix.size() == 2 && prefix[1] >= '0' && prefix[1] <= '9';
    const Section marked = section_for(numbered ? prefix.substr(0, 1) : prefix);
    if (marked == Section::other) return;
    if (suffix == "_START" && (!numbered || section_ != marked)) {
      section_ = marked;
      opened_by_number_ = numbered;
    }
    if (suffix == "_END" && (!numbered || opened_by_number_)) section_ = Section::other;
  }

 private:
  static Section section_for(std::string_view prefix) {
    if (prefix == "F" || prefix == "FF") return Section::flats;
    if (prefix == "S" || prefix == "SS") return Section::sprites;
    return prefix == "TX" ? Section::textures : Section::other;
  }

  Section section_ = Section::other;
  bool opened_by_number_ = false;
};

}  // namespace

std::string name_from(std::string_view bytes) {
  std::string name{bytes.substr(0, bytes.find('\0'))};
  for (char& letter : name) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter < ' ' || letter > '~') letter = '?';
  }
  return name;
}

ByteReader Lump::reader() const {
  ByteReader whole{*file};
  if (size == 0) return whole.part(0);  // A marker's offset may be anything.
  if (std::uint64_t{offset} + size > file->bytes.size()) {
    fail(place(), fmt::format("the lump {} of {} bytes runs past the end of the file", quote(name), size));
  }
  whole.seek(offset);
  return whole.part(size);
}

Wad read_wad(const File& file, LoadContext& context) {
  constexpr std::uint64_t entry_size = 16;
  if (!is_wad(file)) fail(file.place(0), R"(this is not a WAD: it starts with neither "IWAD" nor "PWAD")");
  ByteReader reader{file};
  reader.seek(4);
  const std::uint32_t count = reader.u32(), directory = reader.u32();
  if (directory + count * entry_size > file.bytes.size()) {
    fail(file.place(4),
         fmt::format("the file is cut short: it has {} bytes, and its directory of {} lumps starts at {}",
                     file.bytes.size(), count, directory));
  }
  context.spend_copies(count, sizeof(Lump), file.place(4));
  reader.seek(directory);

  Wad wad(count);
  SectionTracker tracker;
  for (Lump& lump : wad) {
    lump.file = &file;
    lump.offset = reader.u32();
    lump.size = reader.u32();
    lump.name = read_name(reader);
    tracker.pass(lump.name);
    if (lump.size > 0) lump.section = tracker.section();
  }
  return wad;
}

WadStack::WadStack(std::vector<Wad> wads) : wads_(std::move(wads)) {
  for (const Wad& wad : wads_) {
    for (const Lump& lump : wad) {
      if (lump.size > 0) by_name_[static_cast<std::size_t>(lump.section)][lump.name] = &lump;
    }
  }
}

const Lump* WadStack::find(const std::string& name, Section section) const {
  const auto& lumps = by_name_[static_cast<std::size_t>(section)];
  const auto found = lumps.find(name);
  return found != lumps.end() ? found->second : nullptr;
}

}  // namespace doom

bool is_wad(const File& file) { return file.bytes.starts_with("IWAD") || file.bytes.starts_with("PWAD"); }

}  // namespace diorama

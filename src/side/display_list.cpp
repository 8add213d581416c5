#include "side/display_list.hpp"

#include <numeric>

namespace diorama {
namespace {

/// Room for the views that most games have, so that their lists never grow as the camera moves.
constexpr std::size_t usual_items = 4096;
/// Many emitters could otherwise ask for any amount of memory.
constexpr std::size_t most_items = 1 << 23;

}  // namespace

void DisplayList::reset(Size picture, bool labelled) {
  labelled_ = labelled;
  if (labelled) labels_.reserve(usual_items);
  labels_.clear();
  picture_ = picture;
  parts_ = 0;
  key_ = {};
  const auto empty = [](auto&... lists) { ((lists.clear(), lists.reserve(usual_items)), ...); };
  std::apply(empty, keys_);
  empty(items_, sorted_, entries_, spare_entries_, quads_, painters_, treatments_);
  treatments_.push_back(treatment_ = {});
}

void DisplayList::add(const Item& item) {
  if (items_.size() == most_items) throw std::bad_alloc{};
  if (items_.empty()) first_key_ = key_;
  for (std::size_t part = 0; part < key_.size(); ++part) {
    std::vector<std::uint64_t>& values = keys_[part];
    if (values.empty() && key_[part] == first_key_[part]) continue;
    if (values.empty()) values.resize(items_.size(), first_key_[part]);
    values.push_back(key_[part]);
  }
  items_.push_back(item);
  if (labelled_) labels_.push_back(label_);
  if (treatment_ == Treatment{}) return;
  if (treatment_ != treatments_.back()) treatments_.push_back(treatment_);
  items_.back().treatment = treatments_.size() - 1;
}

Ink::Mix DisplayList::mix(const Item& item) const {
  Ink ink = item.blit.ink;
  switch (item.kind) {
    case Kind::blit: break;
    case Kind::quad: ink = quad(item).ink(); break;
    case Kind::painter: ink = painter(item).ink(); break;
  }
  return ink.mix == Ink::copy ? Ink::normal : ink.mix;
}

void DisplayList::add_quad(const Quad& quad) {
  const Region& box = quad.box();
  if (box.empty()) return;
  if (const auto blit = box.width <= narrowest_classified ? quad.blit(box, false) : std::nullopt) {
    return add({.box = box, .blit = *blit, .kind = Kind::blit});
  }
  add({.box = box, .number = static_cast<std::uint32_t>(quads_.size()), .kind = Kind::quad});
  quads_.push_back(quad);
}

void DisplayList::add_quad(const Material& material, const Affine& to_picture) {
  if (const auto quad = Quad::place(material, to_picture, picture_)) add_quad(*quad);
}

void DisplayList::add_painter(const Painter& painter) {
  const Region box = painter.box();
  if (box.empty()) return;
  add({.box = box, .number = static_cast<std::uint32_t>(painters_.size()), .kind = Kind::painter});
  painters_.push_back(&painter);
}

double DisplayList::room() const {
  // The usual budget pays for one part to two pixels, and must have something left to paint with.
  const double most_parts = std::max(1.0 * picture_.width * picture_.height, 0x1p20) / 3;
  return std::max(
      std::min(0.5 * most_items - static_cast<double>(items_.size()), most_parts - static_cast<double>(parts_)), 0.0);
}

std::span<const DisplayList::Item> DisplayList::sort() {
  entries_.resize(items_.size());
  spare_entries_.resize(items_.size());
  for (std::uint32_t i = 0; i < entries_.size(); ++i) entries_[i].item = i;
  for (auto part = keys_.rbegin(); part != keys_.rend(); ++part) {
    if (!part->empty()) sort_by(*part);
  }
  for (const Entry& entry : entries_) sorted_.push_back(items_[entry.item]);
  return sorted_;
}

/// A stable radix sort, on only the bytes in which the keys differ.
void DisplayList::sort_by(const std::vector<std::uint64_t>& keys) {
  std::uint64_t differing = 0;
  for (Entry& entry : entries_) {
    entry.key = keys[entry.item];
    differing |= entry.key ^ keys.front();
  }
  if (std::is_sorted(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) { return a.key < b.key; }))
    return;
  while (differing != 0) {
    const int shift = std::countr_zero(differing);
    differing &= ~(0xffULL << shift);
    std::array<std::uint32_t, 256> starts{};
    for (const Entry& entry : entries_) ++starts[entry.key >> shift & 255];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Entry& entry : entries_) spare_entries_[starts[entry.key >> shift & 255]++] = entry;
    entries_.swap(spare_entries_);
  }
}

}  // namespace diorama

#pragma once

#include <vector>

#include "scene/side_view.hpp"
#include "side/quad.hpp"

namespace diorama {

/// Blending this many columns costs about as much as finding out that there was no need to.
inline constexpr int narrowest_classified = 64;

/// All that shows in one picture, and the order to paint it in. It keeps its memory from frame to frame.
class DisplayList {
 public:
  enum class Kind : std::uint8_t { blit, quad, painter };
  /// What is done to an item once it is painted.
  struct Treatment {
    bool lit = false;
    Pixel flash = 0;
    friend bool operator==(Treatment, Treatment) = default;
  };
  struct Item {
    Region box{};
    Blit blit{};
    std::uint32_t number = 0;  ///< Among those of its kind, if it is not a blit.
    Kind kind : 8 = Kind::quad;
    std::uint32_t treatment : 24 = 0;  ///< Its number in the list; 0 for none.
  };

  void reset(Size picture, bool labelled = false);
  [[nodiscard]] Size picture() const { return picture_; }

  /// The order of what is added from now on. Among equals, `within` decides, and after that who came first.
  void set_order(const PaintOrder& order, std::uint64_t within = 0) {
    std::copy(order.begin(), order.end(), key_.begin());
    key_.back() = within;
  }
  /// Of what is added from now on.
  void set_treatment(Treatment treatment) { treatment_ = treatment; }
  void set_label(Label label) { label_ = label; }
  void add_quad(const Quad& quad);
  void add_quad(const Material& material, const Affine& to_picture);
  /// It must outlive the painting.
  void add_painter(const Painter& painter);
  /// Notes that a quad is one of the many that a node comes to, such as a tile.
  void count_part() { ++parts_; }
  /// How many more of those it can take with ease.
  [[nodiscard]] double room() const;

  /// The items from back to front. Call it once, after the last is added.
  std::span<const Item> sort();

  [[nodiscard]] const Quad& quad(const Item& item) const { return quads_[item.number]; }
  [[nodiscard]] const Painter& painter(const Item& item) const { return *painters_[item.number]; }
  [[nodiscard]] bool has_treatments() const { return treatments_.size() > 1; }
  [[nodiscard]] Treatment treatment(const Item& item) const { return treatments_[item.treatment]; }
  /// For one of the sorted items of a labelled list.
  [[nodiscard]] Label label(const Item& item) const { return labels_[entries_[&item - sorted_.data()].item]; }
  /// How it mixes with what lies behind it; never `copy`.
  [[nodiscard]] Ink::Mix mix(const Item& item) const;

 private:
  using Key = std::array<std::uint64_t, std::tuple_size_v<PaintOrder> + 1>;
  struct Entry {
    std::uint64_t key = 0;
    std::uint32_t item = 0;
  };

  void add(const Item& item);
  void sort_by(const std::vector<std::uint64_t>& keys);

  Size picture_;
  std::size_t parts_ = 0;
  Key key_{}, first_key_{};
  /// For each part of the key, every item's value; empty while they are all the same, as most are.
  std::array<std::vector<std::uint64_t>, std::tuple_size_v<Key>> keys_;
  Treatment treatment_;
  std::vector<Treatment> treatments_;
  bool labelled_ = false;
  Label label_;
  std::vector<Label> labels_;
  std::vector<Item> items_, sorted_;
  std::vector<Entry> entries_, spare_entries_;

  std::vector<Quad> quads_;
  std::vector<const Painter*> painters_;
};

}  // namespace diorama

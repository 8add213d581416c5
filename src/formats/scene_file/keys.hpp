#pragma once

#include <array>
#include <diorama/scene.hpp>
#include <tuple>

#include "formats/common/field.hpp"

// The scene file's vocabulary. The reader and the writer both work from these tables, so they cannot disagree.

namespace diorama::scene_file {

inline constexpr int format_version = 1;

enum class Need { optional, required };

/// A JSON key and the member that it stands for. An optional one defaults to the member's own default.
template <class Owner, class T>
struct Key {
  constexpr Key(std::string_view its_name, T Owner::*its_member, Range its_range = {}, Need its_need = Need::optional)
      : name(its_name), member(its_member), range(its_range), need(its_need) {}
  constexpr Key(std::string_view its_name, T Owner::*its_member, Need its_need)
      : Key(its_name, its_member, {}, its_need) {}

  std::string_view name;
  T Owner::*member;
  Range range;  ///< Of each number in it.
  Need need;
};

template <class T>
inline constexpr std::tuple<> keys;

template <class T>
concept Keyed = std::tuple_size_v<decltype(keys<T>)>
!= 0;

template <Keyed T, class Visit>
void for_each_key(const Visit& visit) {
  std::apply([&](const auto&... key) { (visit(key), ...); }, keys<T>);
}

inline constexpr Range pixel_offset{-(1 << 24), 1 << 24};

// clang-format off
template <> inline constexpr auto keys<Node> = std::tuple{
    Key{"name", &Node::name},
    Key{"class", &Node::class_name},
    Key{"position", &Node::position},
    Key{"rotation", &Node::rotation},
    Key{"matrix", &Node::matrix},
    Key{"flat_matrix", &Node::flat_matrix},
    Key{"depth", &Node::depth, positive},
    Key{"parallax", &Node::parallax},
    Key{"layer", &Node::layer},
    Key{"order", &Node::order},
    Key{"blend", &Node::blend},
    Key{"opacity", &Node::opacity, fraction},
    Key{"tint", &Node::tint},
    Key{"visible", &Node::visible},
    Key{"screen", &Node::screen},
    Key{"sort_by_foot", &Node::sort_by_foot},
    Key{"solid", &Node::solid},
    Key{"elevation", &Node::elevation},
    Key{"properties", &Node::properties},
    Key{"shapes", &Node::shapes},
    Key{"animation", &Node::animation}};

template <> inline constexpr auto keys<Sprite> = std::tuple{
    Key{"image", &Sprite::image, Need::required},
    Key{"anchor", &Sprite::anchor},
    Key{"repeat", &Sprite::repeat},
    Key{"keep_size", &Sprite::keep_size},
    Key{"full_bright", &Sprite::full_bright},
    Key{"radius", &Sprite::radius, not_negative},
    Key{"start", &Sprite::start}};

template <> inline constexpr auto keys<Rectangle> = std::tuple{
    Key{"size", &Rectangle::size, Need::required},
    Key{"color", &Rectangle::color},
    Key{"anchor", &Rectangle::anchor}};

template <> inline constexpr auto keys<Font> = std::tuple{
    Key{"sheet", &Font::sheet},
    Key{"cell", &Font::cell, positive},
    Key{"characters", &Font::characters},
    Key{"spacing", &Font::spacing, pixel_offset}};

template <> inline constexpr auto keys<Text> = std::tuple{
    Key{"text", &Text::text, Need::required},
    Key{"font", &Text::font},
    Key{"color", &Text::color},
    Key{"anchor", &Text::anchor},
    Key{"align", &Text::align}};

template <> inline constexpr auto keys<Ground> = std::tuple{
    Key{"image", &Ground::image, Need::required},
    Key{"near", &Ground::near, positive, Need::required},
    Key{"far", &Ground::far, positive, Need::required}};

template <> inline constexpr auto keys<Wall> = std::tuple{
    Key{"from", &Wall::from, Need::required},
    Key{"to", &Wall::to, Need::required},
    Key{"image", &Wall::image, Need::required},
    Key{"height", &Wall::height, not_negative}};

template <> inline constexpr auto keys<Cell> = std::tuple{
    Key{"wall", &Cell::wall},
    Key{"north", &Cell::north},
    Key{"south", &Cell::south},
    Key{"east", &Cell::east},
    Key{"west", &Cell::west},
    Key{"top", &Cell::top},
    Key{"height", &Cell::height, not_negative},
    Key{"see_through", &Cell::see_through},
    Key{"pushable", &Cell::pushable},
    Key{"door", &Cell::door},
    Key{"jamb", &Cell::jamb},
    Key{"open", &Cell::open, fraction},
    Key{"axis", &Cell::axis},
    Key{"floor", &Cell::floor},
    Key{"ceiling", &Cell::ceiling},
    Key{"light", &Cell::light, fraction},
    Key{"class", &Cell::class_name},
    Key{"properties", &Cell::properties}};

template <> inline constexpr auto keys<Lattice> = std::tuple{
    Key{"cell", &Lattice::cell, positive, Need::required},
    Key{"lattice", &Lattice::kind},
    Key{"skew", &Lattice::skew},
    Key{"pitch", &Lattice::pitch, not_negative},
    Key{"stagger", &Lattice::stagger},
    Key{"stagger_even", &Lattice::stagger_even},
    Key{"right_to_left", &Lattice::right_to_left},
    Key{"bottom_to_top", &Lattice::bottom_to_top}};

template <> inline constexpr auto keys<Tile> = std::tuple{
    Key{"id", &Tile::id},
    Key{"name", &Tile::name},
    Key{"class", &Tile::class_name},
    Key{"image", &Tile::image},
    Key{"offset", &Tile::offset},
    Key{"size", &Tile::size},
    Key{"opacity", &Tile::opacity, fraction},
    Key{"properties", &Tile::properties},
    Key{"shapes", &Tile::shapes}};

template <> inline constexpr auto keys<Shape> = std::tuple{
    Key{"name", &Shape::name},
    Key{"class", &Shape::class_name},
    Key{"form", &Shape::form},
    Key{"box", &Shape::box},
    Key{"points", &Shape::points},
    Key{"one_way", &Shape::one_way},
    Key{"properties", &Shape::properties}};

template <> inline constexpr auto keys<Frame> = std::tuple{
    Key{"seconds", &Frame::seconds, not_negative},
    Key{"offset", &Frame::offset, pixel_offset},
    Key{"untrimmed", &Frame::untrimmed, Range{0, pixel_offset.max}}};

template <> inline constexpr auto keys<Track> = std::tuple{
    Key{"channel", &Track::channel, Need::required},
    Key{"cell", &Track::cell},
    Key{"loop", &Track::loop},
    Key{"keys", &Track::keys, Need::required}};

template <> inline constexpr auto keys<Animation> = std::tuple{
    Key{"velocity", &Animation::velocity},
    Key{"spin", &Animation::spin},
    Key{"tracks", &Animation::tracks}};

template <> inline constexpr auto keys<SideCamera> = std::tuple{
    Key{"position", &SideCamera::position},
    Key{"zoom", &SideCamera::zoom, positive},
    Key{"dolly", &SideCamera::dolly},
    Key{"angle", &SideCamera::angle},
    Key{"snap", &SideCamera::snap},
    Key{"resolution", &SideCamera::resolution, positive}};

template <> inline constexpr auto keys<FirstPersonCamera> = std::tuple{
    Key{"position", &FirstPersonCamera::position},
    Key{"angle", &FirstPersonCamera::angle},
    Key{"fov", &FirstPersonCamera::fov, Range{0, 180, true}},
    Key{"vertical_fov", &FirstPersonCamera::vertical_fov, Range{0, 180, true}},
    Key{"eye", &FirstPersonCamera::eye},
    Key{"pitch", &FirstPersonCamera::pitch, Range{-90, 90, true}},
    Key{"fisheye", &FirstPersonCamera::fisheye},
    Key{"marcher", &FirstPersonCamera::marcher},
    Key{"pixel_aspect", &FirstPersonCamera::pixel_aspect, positive},
    Key{"resolution", &FirstPersonCamera::resolution, positive}};

template <> inline constexpr auto keys<Fog> = std::tuple{
    Key{"color", &Fog::color},
    Key{"start", &Fog::start},
    Key{"end", &Fog::end}};

template <> inline constexpr auto keys<Sky> = std::tuple{
    Key{"image", &Sky::image, Need::required},
    Key{"repeats", &Sky::repeats, positive},
    Key{"horizon", &Sky::horizon, fraction}};

template <> inline constexpr auto keys<Environment> = std::tuple{
    Key{"unit", &Environment::unit, positive},
    Key{"floor", &Environment::floor},
    Key{"ceiling", &Environment::ceiling},
    Key{"sky", &Environment::sky},
    Key{"shade", &Environment::shade, not_negative},
    Key{"fog", &Environment::fog}};

template <> inline constexpr auto keys<Canvas> = std::tuple{
    Key{"area", &Canvas::area, Need::required},
    Key{"background", &Canvas::background}};

template <> inline constexpr auto keys<Settings> = std::tuple{
    Key{"background", &Settings::background},
    Key{"environment", &Settings::environment},
    Key{"canvas", &Settings::canvas}};
// clang-format on

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> words(Words... word) {
  return {word...};
}

/// In the order of the enumerators, or of the variant's alternatives.
template <class T>
inline constexpr auto names = words();

// clang-format off
template <> inline constexpr auto names<Drawable> =
    words("", "sprite", "rectangle", "text", "tiles", "ground", "grid", "wall");
template <> inline constexpr auto names<Blend> = words("normal", "add", "multiply", "screen");
template <> inline constexpr auto names<Repeat> = words("none", "x", "y", "xy");
template <> inline constexpr auto names<Align> = words("left", "center", "right");
template <> inline constexpr auto names<DoorAxis> = words("automatic", "west_east", "north_south");
template <> inline constexpr auto names<Lattice::Kind> =
    words("orthogonal", "isometric", "staggered_rows", "staggered_columns");
template <> inline constexpr auto names<Shape::Form> = words("rectangle", "ellipse", "polygon", "polyline", "point");
template <> inline constexpr auto names<Loop> = words("once", "repeat", "ping_pong");
template <> inline constexpr auto names<Easing> = words("linear", "step", "in", "out", "in_out", "sine");
template <> inline constexpr auto names<View> = words("side", "first_person");
template <> inline constexpr auto names<Marcher> = words("dda", "unit_step");
template <> inline constexpr auto names<Channel> = words(
    "x", "y", "rotation", "scale_x", "scale_y", "depth", "parallax_x", "parallax_y", "layer", "order", "opacity",
    "elevation", "tint_r", "tint_g", "tint_b", "tint_a",
    "anchor_x", "anchor_y", "width", "height", "near", "far", "from_x", "from_y", "to_x", "to_y", "open", "light",
    "zoom", "dolly", "fov", "eye", "pitch");
// clang-format on

static_assert(names<Drawable>.size() == std::variant_size_v<Drawable>);
static_assert(names<Channel>.size() == static_cast<std::size_t>(Channel::pitch) + 1);

}  // namespace diorama::scene_file

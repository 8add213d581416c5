#pragma once

#include "scene/light_table.hpp"
#include "scene/mover_table.hpp"
#include "scene/node_storage.hpp"
#include "scene/validation.hpp"

// Every key of a scene, but for the drawables', which are in their own files. Validation, the setters, tracks, the
// scene file and its schema all work from these rows. A row with no range takes any finite number.

namespace diorama {

// clang-format off

// Art and shapes.

template <> inline constexpr auto enum_words<Loop> = words("once", "repeat", "ping_pong");
template <> inline constexpr auto enum_words<Repeat> = words("none", "x", "y", "xy");
template <> inline constexpr auto enum_words<Shape::Form> = words("rectangle", "ellipse", "polygon", "polyline", "point");

template <> inline constexpr auto property_table<Frame> = Table{"frame",
    Property{"seconds", &Frame::seconds}.within(not_negative).accepting(any_number),
    Property{"offset", &Frame::offset}.warning_outside(pixel_offset),
    Property{"untrimmed", &Frame::untrimmed}.warning_outside({.min = 0, .max = pixel_offset.max})};

template <> inline constexpr auto property_table<Shape> = Table{"shape",
    Property{"name", &Shape::name},
    Property{"class", &Shape::class_name},
    Property{"form", &Shape::form},
    Property{"box", &Shape::box}.within(any_number),
    Property{"points", &Shape::points}.within(any_number),
    Property{"one_way", &Shape::one_way},
    Property{"properties", &Shape::properties}};

// Animation.

template <> inline constexpr auto enum_words<Easing> = words("linear", "step", "in", "out", "in_out", "sine");
template <> inline constexpr auto enum_words<Channel> = words(
    "x", "y", "rotation", "scale_x", "scale_y", "depth", "parallax_x", "parallax_y", "layer", "order", "opacity",
    "elevation", "tint_r", "tint_g", "tint_b", "tint_a",
    "anchor_x", "anchor_y", "width", "height", "near", "far", "from_x", "from_y", "to_x", "to_y", "open", "light",
    "zoom", "dolly", "fov", "eye", "pitch", "feet", "base", "floor_height", "ceiling_height",
    "flash_r", "flash_g", "flash_b", "flash_a", "light_radius", "light_intensity", "visible_characters");

template <> inline constexpr auto property_table<Track> = Table{"track",
    Property{"target", &Track::target}.described("The path of a descendant: names joined by /."),
    Property{"channel", &Track::channel}.required(),
    Property{"cell", &Track::cell},
    Property{"area", &Track::area},
    Property{"loop", &Track::loop},
    Property{"keys", &Track::keys}.required()};

/// How many of a track's keyframes come before the first that is out of order.
std::size_t keys_in_order(const Track& track);
ValidationError validate(const Track& track);

template <> inline constexpr auto property_table<Animation> = Table{"animation",
    Property{"start", &Animation::start}.described("The scene's time at which it begins."),
    Property{"speed", &Animation::speed}.within(positive),
    Property{"velocity", &Animation::velocity}.described("The parent's pixels a second."),
    Property{"spin", &Animation::spin}.described("Degrees a second."),
    Property{"tracks", &Animation::tracks}};

template <> inline constexpr auto property_table<NamedAnimation::Clip> = Table{"clip",
    Property{"target", &NamedAnimation::Clip::target},
    Property{"image", &NamedAnimation::Clip::image}.required()};

template <> inline constexpr auto property_table<NamedAnimation> = Table{"named_animation",
    Property{"name", &NamedAnimation::name}.required(),
    Property{"tracks", &NamedAnimation::tracks},
    Property{"clips", &NamedAnimation::clips}};

template <> inline constexpr auto property_table<Playback> = Table{"playback",
    Property{"name", &Playback::name}.required().described("Of one of the node's animations."),
    Property{"start", &Playback::start},
    Property{"speed", &Playback::speed}.within(positive)};

// Nodes. A new node takes its keys in this order, so `matrix` replaces the three before it.

template <> inline constexpr auto enum_words<Blend> = words("normal", "add", "multiply", "screen");

template <> inline constexpr auto property_table<Node> = Table{"node",
    Property{"name", &Node::name, InNameIndex{&SceneData::ColdData::name, &SceneData::by_name}},
    Property{"class", &Node::class_name, InNameIndex{&SceneData::ColdData::class_name, &SceneData::by_class}},
    Property{"position", &Node::position, AsPosition{}}.driven_by(Channel::x, Channel::y),
    Property{"rotation", &Node::rotation, AsRotation{}}.driven_by(Channel::rotation).described("Degrees, clockwise."),
    Property{"scale", &Node::scale, AsScale{}}.or_one_number().driven_by(Channel::scale_x, Channel::scale_y),
    Property{"matrix", &Node::matrix, AsMatrix{}},
    Property{"flat_matrix", &Node::flat_matrix, InColdData{&SceneData::ColdData::flat_matrix}},
    Property{"depth", &Node::depth, InStyleIfSet{&Style::depth, Style::own_depth}}
        .within(positive).driven_by(Channel::depth),
    Property{"parallax", &Node::parallax, InStyleIfSet{&Style::parallax, Style::own_parallax}}
        .driven_by(Channel::parallax_x, Channel::parallax_y),
    Property{"layer", &Node::layer, InStyleIfSet{&Style::layer, Style::own_layer}}.driven_by(Channel::layer),
    Property{"order", &Node::order, InStyleIfSet{&Style::order, Style::own_order}}.driven_by(Channel::order),
    Property{"blend", &Node::blend, InStyleIfSet{&Style::blend, Style::own_blend}},
    Property{"opacity", &Node::opacity, InStyle{&Style::Own::opacity}}
        .within(fraction).accepting(any_finite).driven_by(Channel::opacity),
    Property{"tint", &Node::tint, InStyle{&Style::Own::tint}}
        .within({0, 255}).driven_by(Channel::tint_r, Channel::tint_g, Channel::tint_b, Channel::tint_a),
    Property{"flash", &Node::flash, InStyle{&Style::Own::flash}}
        .within({0, 255}).driven_by(Channel::flash_r, Channel::flash_g, Channel::flash_b, Channel::flash_a),
    Property{"full_bright", &Node::full_bright, InStyle{&Style::Own::full_bright}},
    Property{"light", &Node::light, AsLight{}},
    Property{"visible", &Node::visible, InStyle{&Style::Own::visible}},
    Property{"screen", &Node::screen, InStyle{&Style::Own::screen}},
    Property{"sort_by_foot", &Node::sort_by_foot, InStyle{&Style::Own::sort_by_foot}},
    Property{"solid", &Node::solid, InStyle{&Style::Own::solid}},
    Property{"groups", &Node::groups, InStyleIfSet{&Style::groups, Style::own_groups}}.within({0, 0xffffffff}),
    Property{"elevation", &Node::elevation, InStyle{&Style::Own::elevation}}.driven_by(Channel::elevation),
    Property{"base", &Node::base, InStyle{&Style::Own::base}}.within(level_extent).driven_by(Channel::base),
    Property{"trigger", &Node::trigger, InColdData{&SceneData::ColdData::trigger}},
    Property{"properties", &Node::properties, InColdData{&SceneData::ColdData::properties}},
    Property{"shapes", &Node::shapes, AsShapes{}},
    Property{"animations", &Node::animations, InColdData{&SceneData::ColdData::animations}},
    Property{"playback", &Node::playback, AsPlayback{}},
    Property{"animation", &Node::animation, AsAnimation{}}};

/// Its drawable too.
ValidationError validate(const Node& node);

// Cameras.

template <> inline constexpr auto enum_words<View> = words("side", "first_person");
template <> inline constexpr auto enum_words<Marcher> = words("dda", "unit_step");

inline constexpr Range field_of_view{.min = 0, .max = 180, .open = true};

template <> inline constexpr auto property_table<SideCamera> = Table{"camera",
    Property{"position", &SideCamera::position}.driven_by(Channel::x, Channel::y),
    Property{"zoom", &SideCamera::zoom}.within(positive).driven_by(Channel::zoom),
    Property{"dolly", &SideCamera::dolly}.driven_by(Channel::dolly),
    Property{"angle", &SideCamera::angle}.driven_by(Channel::rotation),
    Property{"snap", &SideCamera::snap},
    Property{"resolution", &SideCamera::resolution}.within(positive),
    Property{"fit", &SideCamera::fit},
    Property{"snap_offset", &SideCamera::snap_offset}};

template <> inline constexpr auto property_table<FirstPersonCamera> = Table{"camera",
    Property{"position", &FirstPersonCamera::position}.driven_by(Channel::x, Channel::y),
    Property{"angle", &FirstPersonCamera::angle}.driven_by(Channel::rotation),
    Property{"fov", &FirstPersonCamera::fov}.within(field_of_view).driven_by(Channel::fov),
    Property{"vertical_fov", &FirstPersonCamera::vertical_fov}.within(field_of_view),
    Property{"eye", &FirstPersonCamera::eye}.driven_by(Channel::eye),
    Property{"feet", &FirstPersonCamera::feet}.driven_by(Channel::feet),
    Property{"pitch", &FirstPersonCamera::pitch}.within({.min = -90, .max = 90, .open = true}).driven_by(Channel::pitch),
    Property{"fisheye", &FirstPersonCamera::fisheye},
    Property{"marcher", &FirstPersonCamera::marcher},
    Property{"pixel_aspect", &FirstPersonCamera::pixel_aspect}.within(positive),
    Property{"resolution", &FirstPersonCamera::resolution}.within(positive),
    Property{"fit", &FirstPersonCamera::fit}};

/// `fov` may be anything while `vertical_fov` stands in for it. This puts one that is out of range back to its default.
FirstPersonCamera with_usable_fov(FirstPersonCamera camera);
ValidationError validate(const FirstPersonCamera& camera);

// Settings.

template <> inline constexpr auto property_table<Fog> = Table{"fog",
    Property{"color", &Fog::color},
    Property{"start", &Fog::start}.within(any_number),
    Property{"end", &Fog::end}.within(any_number)};

template <> inline constexpr auto property_table<Sky> = Table{"sky",
    Property{"image", &Sky::image}.required(),
    Property{"repeats", &Sky::repeats}.within(any_number).warning_outside(positive),
    Property{"horizon", &Sky::horizon}.within(any_number).warning_outside(fraction),
    Property{"stretch", &Sky::stretch}.within(positive)};

template <> inline constexpr auto property_table<Environment> = Table{"environment",
    Property{"unit", &Environment::unit}.within(positive),
    Property{"floor", &Environment::floor},
    Property{"ceiling", &Environment::ceiling},
    Property{"sky", &Environment::sky},
    Property{"shade", &Environment::shade}.within(not_negative).accepting(any_number),
    Property{"glow", &Environment::glow}.within(not_negative),
    Property{"fog", &Environment::fog}};

template <> inline constexpr auto property_table<Canvas> = Table{"canvas",
    Property{"area", &Canvas::area}.required().within(any_number),
    Property{"background", &Canvas::background}};

/// The scene file lays out the cameras in its own way.
template <> inline constexpr auto property_table<Settings> = Table{"scene",
    Property{"background", &Settings::background},
    Property{"ambient", &Settings::ambient},
    Property{"environment", &Settings::environment},
    Property{"canvas", &Settings::canvas}};

// clang-format on

/// What a renderer asks before it draws.
ValidationError validate_view(const Camera& camera, const Environment& environment);

}  // namespace diorama

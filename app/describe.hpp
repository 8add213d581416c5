#pragma once

#include <diorama/scene.hpp>
#include <string>

namespace diorama::app {

/// A node's drawable as a scene file's key names it, such as "sprite"; "group" for none.
std::string kind_of(const Scene& scene, NodeId node);
/// One line about a node, without its name or properties: "sprite 32x32, class Coin, at 40,80, depth 2".
std::string describe(const Scene& scene, NodeId node);
/// "side camera at 0,0, zoom 1".
std::string describe(const Camera& camera);

/// The start of `text`, with "..." if that is not all. `most` is in bytes, and no character is split.
std::string shortened(std::string text, std::size_t most);

}  // namespace diorama::app

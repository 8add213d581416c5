#include "formats/common/node_census.hpp"

#include <algorithm>

#include "formats/common/json_events.hpp"

namespace diorama {
namespace {

/// Each node takes one of these brackets, so most files need no closer look.
bool may_be_crowded(std::string_view text, char bracket, const Limits& limits) {
  return text.size() > limits.nodes &&
         static_cast<std::uint64_t>(std::count(text.begin(), text.end(), bracket)) > limits.nodes;
}

/// Counts the objects in the lists that a scene file or a Tiled map has for nodes. One in a property is no node.
class JsonCensus : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonCensus> {
 public:
  JsonCensus(const rapidjson::MemoryStream& stream, std::uint64_t most) : stream_(stream), most_(most) {}

  std::uint64_t nodes = 0;
  std::size_t first_list = 0;  ///< Its offset.

  bool Key(const char* text, unsigned length, bool /*copy*/) {
    const std::string_view key{text, length};
    key_lists_nodes_ =
        depth_ == 1 ? key == "nodes" || key == "layers" : key == "children" || key == "layers" || key == "objects";
    return true;
  }

  bool StartObject() {
    const bool is_node = depth_ == tree_depth_ && depth_ % 2 == 0;
    if (is_node && depth_ > 0) ++nodes;
    return open(is_node);
  }

  bool StartArray() {
    const bool lists_nodes = depth_ == tree_depth_ && depth_ % 2 == 1 && key_lists_nodes_;
    if (lists_nodes && first_list == 0) first_list = stream_.Tell();
    return open(lists_nodes);
  }

  bool EndObject(unsigned /*count*/) { return close(); }
  bool EndArray(unsigned /*count*/) { return close(); }

 private:
  bool open(bool in_tree) {
    ++depth_;
    if (in_tree) tree_depth_ = depth_;
    return nodes <= most_ && depth_ - tree_depth_ <= most_;
  }

  bool close() {
    tree_depth_ = std::min(tree_depth_, --depth_);
    return true;
  }

  const rapidjson::MemoryStream& stream_;
  std::uint64_t most_;
  std::uint64_t depth_ = 0,
                tree_depth_ = 0;  // Of the open brackets, and of those that are nodes and their lists in turn.
  bool key_lists_nodes_ = false;
};

}  // namespace

void refuse_crowded_json(const TextFile& file, LoadContext& context) {
  if (!may_be_crowded(file.text(), '{', context.limits())) return;
  rapidjson::MemoryStream stream{file.text().data(), file.text().size()};
  JsonCensus census{stream, context.limits().nodes};
  read_json_events(stream, census);
  if (census.nodes > context.limits().nodes) context.check_room_for(census.nodes, 0, file.place(census.first_list));
}

void refuse_crowded_xml(const TextFile& file, LoadContext& context) {
  const std::string_view text = file.text();
  if (!may_be_crowded(text, '<', context.limits())) return;
  // The objects of a tileset are shapes, and those in a comment are nothing.
  const std::size_t last_tileset = text.rfind("</tileset>");
  std::uint64_t objects = 0;
  for (std::size_t at = last_tileset == std::string_view::npos ? 0 : last_tileset; at < text.size();
       at = text.find('<', at)) {
    const std::string_view tag = text.substr(at);
    if ((tag.starts_with("<object ") || tag.starts_with("<object/")) && ++objects > context.limits().nodes) {
      context.check_room_for(objects, 0, file.place(at));
    }
    at = text.find(tag.starts_with("<!--") ? "-->" : ">", at);
  }
}

}  // namespace diorama

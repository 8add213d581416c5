#include <osg/MatrixTransform>
#include <osg/NodeVisitor>

#include "works/tree.hpp"

namespace diorama::bench {
namespace {

osg::Matrixd to_matrix(const Affine& m) { return {m.a, m.b, 0, 0, m.c, m.d, 0, 0, 0, 0, 1, 0, m.tx, m.ty, 0, 1}; }

struct NumberedTransform : osg::MatrixTransform {
  NumberedTransform(int position, const Affine& local) : osg::MatrixTransform(to_matrix(local)), number(position) {}
  int number;
};

/// One traversal that passes the matrix down, as the cull visitor does, and not a walk up from each node.
class WorldVisitor : public osg::NodeVisitor {
 public:
  explicit WorldVisitor(std::vector<Affine>& worlds) : osg::NodeVisitor(TRAVERSE_ALL_CHILDREN), worlds_(worlds) {}

  void apply(osg::MatrixTransform& node) override {
    const osg::Matrixd world = node.getMatrix() * *parent_;
    worlds_[static_cast<NumberedTransform&>(node).number] = {world(0, 0), world(0, 1), world(1, 0),
                                                             world(1, 1), world(3, 0), world(3, 1)};
    const osg::Matrixd* outer = std::exchange(parent_, &world);
    traverse(node);
    parent_ = outer;
  }

 private:
  std::vector<Affine>& worlds_;
  osg::Matrixd identity_;
  const osg::Matrixd* parent_ = &identity_;
};

}  // namespace

Contender open_scene_graph_tree(const std::shared_ptr<std::vector<Affine>>& worlds) {
  std::vector<osg::ref_ptr<NumberedTransform>> nodes{new NumberedTransform{0, {}}};
  for (int i = 1; i < static_cast<int>(worlds->size()); ++i) {
    nodes.emplace_back(new NumberedTransform{i, Affine::from(TenfoldTree::position(i), TenfoldTree::rotation(i))});
    nodes[TenfoldTree::parent(i)]->addChild(nodes.back());
  }
  return {"OpenSceneGraph", [worlds, root = nodes[0]](int frame) {
            root->setMatrix(to_matrix(TenfoldTree::root_at(frame)));
            WorldVisitor visitor{*worlds};
            root->accept(visitor);
          }};
}

}  // namespace diorama::bench

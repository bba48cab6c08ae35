#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace solverkit::rogue {

using Label = std::uint32_t;

/// Union-find over labels that each hold some gold, by Rem's method with splicing.
/// A label's parent is never greater than itself, so one pass upwards resolves them all.
class Regions {
public:
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

    Label add(std::uint32_t gold = 0) {
        const auto label = static_cast<Label>(nodes_.size());
        nodes_.push_back({label, gold});
        return label;
    }

    void add_gold(Label label, std::uint32_t gold) { nodes_[label].gold += gold; }

    void join(Label a, Label b) {
        while (nodes_[a].parent != nodes_[b].parent) {
            if (nodes_[a].parent < nodes_[b].parent) std::swap(a, b);
            a = std::exchange(nodes_[a].parent, nodes_[b].parent);
        }
    }

    /// Points every label at its root, and moves its gold there.
    void settle() {
        for (Node& node : nodes_) {
            node.parent = nodes_[node.parent].parent;
            const std::uint32_t gold = std::exchange(node.gold, 0);
            nodes_[node.parent].gold += gold;
        }
    }

    // These two require settle() since the last change.
    [[nodiscard]] Label root(Label label) const { return nodes_[label].parent; }
    [[nodiscard]] std::uint32_t gold(Label label) const { return nodes_[root(label)].gold; }

private:
    struct Node {
        Label parent;
        std::uint32_t gold;
    };

    std::vector<Node> nodes_;
};

}  // namespace solverkit::rogue

#pragma once

#include <algorithm>
#include <cassert>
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
        nodes_.push_back({{label}, gold});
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

    /// Call settle() first, and likewise for gold().
    [[nodiscard]] Label root(Label label) const {
        assert(nodes_[nodes_[label].parent].parent == nodes_[label].parent);
        return nodes_[label].parent;
    }

    [[nodiscard]] std::uint32_t gold(Label label) const { return nodes_[root(label)].gold; }

    void reserve(std::size_t labels) { nodes_.reserve(labels); }

    /// Keeps only the regions of the labels in use, and renames those labels so that the region used most is
    /// 0. `for_each_use` calls its argument with a reference to each. Label 0 has `uses_of_zero` more, which
    /// cannot be given so: its new name is returned.
    template <typename ForEachUse>
    Label compact(std::uint32_t uses_of_zero, const ForEachUse& for_each_use) {
        settle();
        for_each_use([&](Label& label) { label = root(label); });

        for (Node& node : nodes_) node.uses = 0;
        nodes_[0].uses = uses_of_zero + 1;  // One more, so that it is always kept.
        for_each_use([&](Label label) { ++nodes_[label].uses; });

        const auto [kept, largest] = name_used_regions();
        // The largest region and region 0 change places.
        std::swap(nodes_[0].gold, nodes_[largest].gold);
        for_each_use([&, largest = largest](Label& label) {
            label = nodes_[label].new_name;
            if (label == largest) {
                label = 0;
            } else if (label == 0) {
                label = largest;
            }
        });

        nodes_.resize(kept);
        for (Label label = 0; label < kept; ++label) nodes_[label].parent = label;
        return largest;
    }

private:
    struct Node {
        // compact() needs these one after another. They share their room, as a wide map has millions of
        // labels.
        union {
            Label parent;
            std::uint32_t uses;
            Label new_name;
        };
        std::uint32_t gold;
    };

    struct Naming {
        Label kept = 0;
        Label largest = 0;  ///< The new name of the region with the most uses.
    };

    /// Names the regions that have uses from 0 on, and moves their gold to those names.
    Naming name_used_regions() {
        Naming naming;
        std::uint32_t most_uses = 0;
        for (Node& node : nodes_) {
            if (node.uses == 0) continue;
            if (node.uses > most_uses) {
                most_uses = node.uses;
                naming.largest = naming.kept;
            }
            node.new_name = naming.kept++;
            nodes_[node.new_name].gold = node.gold;
        }
        return naming;
    }

    std::vector<Node> nodes_;
};

}  // namespace solverkit::rogue

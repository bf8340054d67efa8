// A bounding-volume tree, which finds the few triangles that a ray or a walker can touch.
#pragma once

#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>

#include <functional>
#include <vector>

namespace walkthrough {

using Triangle = std::array<glm::vec3, 3>;

class TriangleTree {
public:
    using Corners = std::array<glm::dvec3, 3>;
    struct Hit {
        double distance;
        glm::dvec3 normal;  // of any length; seen from its side, the corners run counterclockwise
    };

    // The triangles are measured from `origin`. All else is in the world's coordinates.
    explicit TriangleTree(std::vector<Triangle> triangles = {}, const glm::dvec3& origin = {0, 0, 0});

    // How far along the ray the first triangle is; `reach` if there is none that near.
    Hit first_hit(camkit::Ray ray, double reach) const;
    double distance_to(const camkit::Ray& ray, double reach) const { return first_hit(ray, reach).distance; }
    // Visits at least the triangles that touch the box with those opposite corners.
    void for_each_in(const glm::dvec3& corner, const glm::dvec3& opposite,
                     const std::function<void(const Corners&)>& visit) const;

private:
    // Node n holds a range of the triangles. Its two halves belong to nodes 2n + 1 and 2n + 2.
    struct Node {
        std::size_t index, first, count;

        bool is_leaf() const { return count <= 8; }
        Node left() const { return {2 * index + 1, first, count / 2}; }
        Node right() const { return {2 * index + 2, first + count / 2, count - count / 2}; }
    };

    void build(const Node& node);
    template <typename Entry, typename Visit>
    void search(const Node& node, const Entry& entry, const double& reach, const Visit& visit) const;

    std::vector<Triangle> triangles_;
    std::vector<camkit::Box> boxes_;
    glm::dvec3 origin_;
};

}  // namespace walkthrough

#include "triangle_tree.hpp"

#include "../common/hits.hpp"

#include <cfloat>

namespace walkthrough {
namespace {

// Solves origin + distance * direction = a + u (b - a) + v (c - a), by Cramer's rule.
double distance_to_triangle(const camkit::Ray& ray, const Triangle& triangle) {
    const glm::dvec3 to_b = glm::dvec3(triangle[1]) - glm::dvec3(triangle[0]);
    const glm::dvec3 to_c = glm::dvec3(triangle[2]) - glm::dvec3(triangle[0]);
    const glm::dvec3 to_a = glm::dvec3(triangle[0]) - ray.origin;
    const glm::dvec3 normal = glm::cross(to_b, to_c);
    const glm::dvec3 sweep = glm::cross(to_a, ray.direction);
    const glm::dvec3 solved =
        glm::dvec3(glm::dot(to_a, normal), glm::dot(to_c, sweep), -glm::dot(to_b, sweep)) /
        glm::dot(ray.direction, normal);
    constexpr double overlap = 1e-9;  // so that no ray slips between two triangles
    const bool hits =
        solved.x > 0 && solved.y >= -overlap && solved.z >= -overlap && solved.y + solved.z <= 1 + overlap;
    return hits ? solved.x : samples::no_hit;
}

}  // namespace

TriangleTree::TriangleTree(std::vector<Triangle> triangles, const glm::dvec3& origin)
    : triangles_(std::move(triangles)), origin_(origin) {
    build({0, 0, triangles_.size()});
}

// Splits the triangles in the middle, along the axis on which they are spread the most.
void TriangleTree::build(const Node& node) {
    Triangle* const first = triangles_.data() + node.first;
    camkit::Box box{glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    camkit::Box spread = box;
    std::for_each(first, first + node.count, [&](const Triangle& triangle) {
        for (const glm::vec3& corner : triangle) {
            box = {glm::min(box.low, corner), glm::max(box.high, corner)};
        }
        const glm::vec3 sum = triangle[0] + triangle[1] + triangle[2];
        spread = {glm::min(spread.low, sum), glm::max(spread.high, sum)};
    });
    if (boxes_.size() <= node.index) boxes_.resize(node.index + 1);
    boxes_[node.index] = box;
    if (node.is_leaf()) return;

    const glm::vec3 size = spread.high - spread.low;
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    std::nth_element(first, first + node.count / 2, first + node.count,
                     [axis](const Triangle& a, const Triangle& b) {
                         return a[0][axis] + a[1][axis] + a[2][axis] < b[0][axis] + b[1][axis] + b[2][axis];
                     });
    build(node.left());
    build(node.right());
}

// `entry` says how far off a box is. The nearer half goes first, since its visits may shorten `reach`.
template <typename Entry, typename Visit>
void TriangleTree::search(const Node& node, const Entry& entry, const double& reach,
                          const Visit& visit) const {
    if (node.is_leaf()) {
        for (std::size_t i = 0; i < node.count; ++i) visit(triangles_[node.first + i]);
        return;
    }
    std::pair<double, Node> halves[] = {{entry(boxes_[node.left().index]), node.left()},
                                        {entry(boxes_[node.right().index]), node.right()}};
    if (halves[1].first < halves[0].first) std::swap(halves[0], halves[1]);
    for (const auto& [distance, half] : halves) {
        if (distance < reach) search(half, entry, reach, visit);
    }
}

TriangleTree::Hit TriangleTree::first_hit(camkit::Ray ray, double reach) const {
    ray.origin -= origin_;
    const auto entry = [&](const camkit::Box& box) {
        double in = 0;
        double out = reach;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = box.low[axis] - ray.origin[axis];
            const double high = box.high[axis] - ray.origin[axis];
            const double slope = ray.direction[axis];
            if (slope == 0 && (low > 0 || high < 0)) return samples::no_hit;
            if (slope == 0) continue;
            in = std::max(in, (slope > 0 ? low : high) / slope);
            out = std::min(out, (slope > 0 ? high : low) / slope);
        }
        return in <= out * (1 + 1e-9) ? in : samples::no_hit;
    };
    glm::dvec3 normal(0.0);
    search({0, 0, triangles_.size()}, entry, reach, [&](const Triangle& triangle) {
        const double distance = distance_to_triangle(ray, triangle);
        if (distance >= reach) return;
        reach = distance;
        normal = glm::cross(glm::dvec3(triangle[1] - triangle[0]), glm::dvec3(triangle[2] - triangle[0]));
    });
    return {reach, normal};
}

void TriangleTree::for_each_in(const glm::dvec3& corner, const glm::dvec3& opposite,
                               const std::function<void(const Corners&)>& visit) const {
    const glm::dvec3 low = glm::min(corner, opposite) - origin_;
    const glm::dvec3 high = glm::max(corner, opposite) - origin_;
    const auto entry = [&](const camkit::Box& box) {
        const bool touches = glm::all(glm::lessThanEqual(glm::dvec3(box.low), high)) &&
                             glm::all(glm::lessThanEqual(low, glm::dvec3(box.high)));
        return touches ? 0 : samples::no_hit;
    };
    search({0, 0, triangles_.size()}, entry, samples::no_hit, [&](const Triangle& triangle) {
        visit({origin_ + glm::dvec3(triangle[0]), origin_ + glm::dvec3(triangle[1]),
               origin_ + glm::dvec3(triangle[2])});
    });
}

}  // namespace walkthrough

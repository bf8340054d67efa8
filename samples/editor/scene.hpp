// The boxes that the editor shows, and how each view draws them.
#pragma once

#include "../common/hits.hpp"
#include "../common/stage.hpp"

#include <camera/query/frustum.hpp>

namespace editor {

// A small town on a grid.
class Scene {
public:
    static constexpr camkit::Box bounds{{-7, 0, -7}, {7, 3.2F, 7}};

    Scene() {
        for (int i = 0; i < 25; ++i) {
            const glm::vec3 foot(i % 5 * 3 - 6, 0,
                                 i / 5 * 3 - 6);  // NOLINT(bugprone-integer-division): a row
            const float height = 0.8F + 0.4F * static_cast<float>(i * 5 % 7);
            boxes_.push_back({foot - glm::vec3(0.8F, 0, 0.8F), foot + glm::vec3(0.8F, height, 0.8F)});
        }
    }

    const std::vector<camkit::Box>& boxes() const { return boxes_; }
    std::optional<std::size_t> selection() const { return selection_; }
    camkit::Box selection_or_all() const { return selection_ ? boxes_[*selection_] : bounds; }

    void select(const camkit::Ray& ray) { selection_ = first_hit(ray); }

    // Whether that box stands in front of a selection that the camera is aimed at.
    bool hides_selection(std::size_t index, const camkit::Camera& camera) const {
        if (!selection_ || index == *selection_) return false;
        const camkit::Box& selected = boxes_[*selection_];
        const glm::vec3 center = camera.view_center();
        if (glm::clamp(center, selected.low, selected.high) != center) return false;
        // From the selection toward the eye, against a box that is grown by half the selection's size.
        const glm::vec3 reach = (selected.high - selected.low) / 2.0F;
        const camkit::Box grown{boxes_[index].low - reach, boxes_[index].high + reach};
        const double distance =
            samples::distance_to({camera.precise_view_center(), -camera.precise_forward()}, grown);
        return distance < (camera.lens().projection() == camkit::Projection::orthographic
                               ? samples::no_hit
                               : camera.focus_distance());
    }

    // On a box, or else on the ground of the town.
    std::optional<glm::dvec3> point_hit(const camkit::Ray& ray) const {
        const auto index = first_hit(ray);
        return samples::point_at(
            ray, samples::distance_to(ray, index ? boxes_[*index] : camkit::Box{{-12, 0, -12}, {12, 0, 12}}));
    }

private:
    std::optional<std::size_t> first_hit(const camkit::Ray& ray) const {
        const auto nearest =
            std::min_element(boxes_.begin(), boxes_.end(), [&](const auto& a, const auto& b) {
                return samples::distance_to(ray, a) < samples::distance_to(ray, b);
            });
        if (samples::distance_to(ray, *nearest) == samples::no_hit) return std::nullopt;
        return static_cast<std::size_t>(nearest - boxes_.begin());
    }

    std::vector<camkit::Box> boxes_;
    std::optional<std::size_t> selection_;
};

struct Edge {
    glm::vec3 from, to;
};

// The edges of the part of a camera's frustum that can contain boxes. The ground cuts the frustum, and so
// does the depth of the town's farthest corner, because the far plane may be much farther away.
inline std::vector<Edge> frustum_outline(const camkit::Camera& camera) {
    const glm::dvec3 forward = camera.precise_forward();
    const glm::dvec3 farthest(
        glm::mix(Scene::bounds.low, Scene::bounds.high, glm::greaterThan(forward, glm::dvec3(0.0))));
    const double depth =
        std::max(glm::dot(farthest - camera.precise_position(), forward), camera.focus_distance());
    const auto corners = camkit::frustum_corners(camera, camera.lens().near_plane(),
                                                 std::min(depth, camera.lens().far_plane()));

    constexpr std::size_t faces[6][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                         {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    std::vector<Edge> edges;
    for (const auto& face : faces) {
        std::vector<glm::vec3> above_ground;
        for (std::size_t i = 0; i < 4; ++i) {
            const glm::vec3 from(corners[face[i]]);
            const glm::vec3 to(corners[face[(i + 1) % 4]]);
            if (from.y >= 0) above_ground.push_back(from);
            if ((from.y >= 0) != (to.y >= 0)) {
                above_ground.push_back(glm::mix(from, to, from.y / (from.y - to.y)));
            }
        }
        for (std::size_t i = 0; i < above_ground.size(); ++i) {
            edges.push_back({above_ground[i], above_ground[(i + 1) % above_ground.size()]});
        }
    }
    return edges;
}

class Painter {
public:
    // Boxes that hide the selection are see-through. Boxes that `other` culls are dimmed, and the frustum
    // of `other` is drawn to show why.
    void draw(const Scene& scene, const camkit::Camera& camera, const camkit::Camera& other) const {
        using namespace samples;
        std::vector<Prop> props;
        const camkit::Frustum seen_by_other(other);
        for (std::size_t i = 0; i < scene.boxes().size(); ++i) {
            const camkit::Box& box = scene.boxes()[i];
            const glm::vec3 color = scene.selection() == i ? colors::orange
                                    : i % 2 == 0           ? colors::blue
                                                           : colors::green;
            props.push_back({&cube_, placed(box)});
            props.back().tint = seen_by_other.may_see(box) ? color : glm::mix(color, glm::vec3(0.13F), 0.85F);
            if (scene.hides_selection(i, camera)) props.back().opacity = 0.12F;
        }

        constexpr glm::vec3 line_color(1.0F, 0.68F, 0.0F);
        const auto thickness = static_cast<float>(camera.lens().view_size(camera.focus_distance()).y / 400);
        for (const Edge& edge : frustum_outline(other)) {
            if (edge.from == edge.to) continue;
            props.push_back({&cube_,
                             stretched(edge.from, edge.to, thickness),
                             nullptr,
                             line_color,
                             false,
                             {Surface::Light::own}});
        }
        std::stable_partition(props.begin(), props.end(), [](const Prop& prop) { return prop.opacity == 1; });
        stage_.draw(camera, props);
    }

private:
    samples::Stage stage_;
    samples::Mesh cube_{samples::cube()};
};

}  // namespace editor

// The aeroplane and its gimbal, as things to draw.
#pragma once

#include "../common/stage.hpp"
#include "attitude.hpp"

#include <camera/rotation/axis_angle.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace gimbal_lock {

constexpr glm::vec3 axis_colors[] = {samples::colors::green, samples::colors::red, samples::colors::blue};
constexpr glm::vec3 pivot{0, 2.6F, 0};

class Rig {
public:
    explicit Rig(camkit::EulerFrame frame) : frame_(frame), aeroplane_(aeroplane()) {
        for (int depth = 0; depth < 3; ++depth) rings_.emplace_back(hoop(depth));
    }

    std::vector<samples::Prop> in_gimbal(const Attitude& attitude) const {
        std::vector<samples::Prop> props;
        glm::mat4 transform = glm::translate(glm::mat4(1.0F), pivot);
        for (const samples::Mesh& ring : rings_) {
            const int axis = axis_at(static_cast<int>(props.size()));
            transform *= glm::mat4(
                glm::mat3(camkit::to_matrix({axes[axis], camkit::Angle::degrees(attitude.degrees(axis))})));
            props.push_back({&ring, transform});
        }
        props.push_back({&aeroplane_, transform});
        return props;
    }

    std::vector<samples::Prop> in_free_air(const Attitude& attitude) const {
        return {{&aeroplane_,
                 glm::translate(glm::mat4(1.0F), pivot) * glm::mat4(glm::mat4_cast(attitude.quaternion()))}};
    }

private:
    // The outermost ring's axis is fixed in the world. That is the first turn's if the turns are intrinsic,
    // and the last one's if they are extrinsic.
    int axis_at(int depth) const { return frame_ == camkit::EulerFrame::intrinsic ? depth : 2 - depth; }

    // A ring pivots on pins along its own axis, and carries the pins of the next ring in.
    samples::Geometry hoop(int depth) const {
        using namespace samples;
        const float radius = 1.9F - 0.25F * static_cast<float>(depth);
        const glm::vec3 axis(axes[axis_at(depth)]);
        const glm::vec3 normal(axes[axis_at((depth + 2) % 3)]);
        const glm::vec3 color = axis_colors[axis_at(depth)];
        Geometry shape;
        shape.add(ring(radius, 0.055F), stretched(-normal, normal, 1), color);
        for (const glm::vec3& side : {axis, -axis}) {
            shape.add(cylinder(),
                      stretched(side * (depth == 2 ? 0 : radius),
                                side * (radius + (depth == 0 ? 0.3F : 0.25F)), 0.035F),
                      color);
            shape.add(sphere(), placed(side * radius, glm::vec3(0.1F)), color);
        }
        return shape;
    }

    // Its nose is along -Z, like a camera's.
    static samples::Geometry aeroplane() {
        using namespace samples;
        Geometry shape;
        shape.add(sphere(), placed({0, 0, 0}, {0.19F, 0.2F, 1.1F}), colors::white);
        shape.add(sphere(), placed({0, 0.14F, -0.45F}, {0.11F, 0.12F, 0.28F}), colors::slate);
        shape.add(sphere(), placed({0, 0, -0.1F}, {1.15F, 0.035F, 0.27F}), colors::orange);
        shape.add(sphere(), placed({0, 0.03F, 0.88F}, {0.45F, 0.025F, 0.14F}), colors::orange);
        shape.add(sphere(), placed({0, 0.2F, 0.88F}, {0.025F, 0.3F, 0.16F}), colors::yellow);
        shape.add(sphere(), placed({0, 0, -1.08F}, {0.32F, 0.035F, 0.015F}), colors::slate);
        return shape;
    }

    camkit::EulerFrame frame_;
    samples::Mesh aeroplane_;
    std::vector<samples::Mesh> rings_;
};

}  // namespace gimbal_lock

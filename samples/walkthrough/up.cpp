#include "up.hpp"

#include <cfloat>

namespace walkthrough {

Up Up::nearest_to(const glm::dvec3& direction) {
    const glm::dvec3 size = glm::abs(direction);
    const int axis = size.y >= std::max(size.x, size.z) ? 1 : size.z >= size.x ? 2 : 0;
    return {direction[axis] < 0 ? axis + 3 : axis};
}

// The poses may be a body's, whose axes are not a camera's. So what a camera would call up comes last.
Up Up::of(const camkit::Path& trajectory) {
    const auto count = static_cast<double>(trajectory.size());
    glm::dvec3 low(DBL_MAX);
    glm::dvec3 high(-DBL_MAX);
    glm::dmat3 mean_axes(0.0);
    for (std::size_t i = 0; i < trajectory.size(); ++i) {
        const glm::dmat4 pose = trajectory.key(i).pose();
        low = glm::min(low, glm::dvec3(pose[3]));
        high = glm::max(high, glm::dvec3(pose[3]));
        mean_axes += glm::dmat3(pose) / count;
    }
    const glm::dvec3 mean_up = mean_axes[1];
    const auto along = [&](int axis) { return Up{mean_up[axis] < -0.5 ? axis + 3 : axis}; };

    // A car and a walker stay near a level plane.
    const glm::dvec3 extent = high - low;
    for (const int axis : {2, 1}) {
        const double breadth = std::min(extent[(axis + 1) % 3], extent[(axis + 2) % 3]);
        if (extent[axis] < breadth / 3 && breadth > glm::length(extent) / 100) return along(axis);
    }
    // Whatever turns about the vertical keeps one of its axes there, while the other two average out.
    for (const int own : {0, 2}) {
        if (glm::length(mean_axes[own]) > glm::length(mean_up) + 0.1) {
            return along(nearest_to(mean_axes[own]).index % 3);
        }
    }
    return nearest_to(mean_up);
}

glm::dmat3 Up::axes() const {
    const glm::dmat3 world(1.0);
    const glm::dvec3 up = index < 3 ? world[index] : glm::dvec3(0.0) - world[index - 3];
    const glm::dvec3 right = world[(index + 2) % 3];
    return {right, up, glm::cross(right, up)};
}

}  // namespace walkthrough

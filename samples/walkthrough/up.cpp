#include "up.hpp"

namespace walkthrough {

Up Up::nearest_to(const glm::dvec3& direction) {
    const glm::dvec3 size = glm::abs(direction);
    const int axis = size.y >= std::max(size.x, size.z) ? 1 : size.z >= size.x ? 2 : 0;
    return {direction[axis] < 0 ? axis + 3 : axis};
}

Up Up::of(const camkit::Path& trajectory) {
    glm::dvec3 sum(0.0);
    for (std::size_t i = 0; i < trajectory.size(); ++i) sum += trajectory.key(i).precise_up();
    return nearest_to(sum);
}

glm::dmat3 Up::axes() const {
    const glm::dmat3 world(1.0);
    const glm::dvec3 up = index < 3 ? world[index] : glm::dvec3(0.0) - world[index - 3];
    const glm::dvec3 right = world[(index + 2) % 3];
    return {right, up, glm::cross(right, up)};
}

}  // namespace walkthrough

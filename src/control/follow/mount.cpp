#include "mount.hpp"

CAMKIT_DETAIL_BEGIN

Mount::Mount(const Camera& camera, const glm::dvec3& offset) : offset_(offset) {
    // How many times the view window must be scaled for the target to be within 80% of the way to its edge.
    const auto scale_for = [](double aside, double low_edge, double high_edge) {
        const double edge = aside > 0 ? high_edge : -low_edge;
        return edge > 0 ? std::abs(aside) / (0.8 * edge) : 0;  // a shifted lens may have no room on that side
    };
    const ViewWindow& window = window_of(camera.lens());
    const double scale =
        std::max<double>(scale_for(-glm::dot(offset, camera.precise_right()), window.left, window.right),
                         scale_for(-glm::dot(offset, camera.precise_up()), window.bottom, window.top));
    // The target also stays at least half the boom's length in front of the eye.
    const double nearer = glm::dot(offset, camera.precise_forward());
    if (is_orthographic(camera)) {
        most_share_ = 1 / std::max<double>(scale, 1);
        full_length_ = 2 * nearer;
    } else {
        full_length_ = nearer + std::max<double>(scale, nearer);  // In perspective, the scale is a depth.
    }
}

CAMKIT_DETAIL_END

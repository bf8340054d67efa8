#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

// A point's place in the picture before a turn. Turning and then moving by offset() orbits that point.
class ViewAnchor {
public:
    // from_eye_ is rounded as in offset(), so that no turn gives no move at all.
    ViewAnchor(const Camera& camera, const glm::dvec3& from_eye)
        : in_view_(glm::transpose(axes_of(camera)) * from_eye), from_eye_(axes_of(camera) * in_view_) {}

    // The move that puts the point back in its place.
    glm::dvec3 offset(const Camera& turned) const { return from_eye_ - axes_of(turned) * in_view_; }

private:
    static glm::dmat3 axes_of(const Camera& camera) {
        return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
    }

    glm::dvec3 in_view_;  // right, up and ahead
    glm::dvec3 from_eye_;
};

CAMKIT_DETAIL_END

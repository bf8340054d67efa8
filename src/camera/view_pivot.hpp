#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

// A point's place in the picture before a turn. Turning and then moving by offset() orbits that point.
class ViewPivot {
public:
    ViewPivot(const Camera& camera, const glm::dvec3& from_eye)
        : axes_(axes_of(camera)), in_view_(glm::transpose(axes_) * from_eye) {}

    // The move that puts the point back in its place. With no turn it is zero, however the compiler rounds.
    glm::dvec3 offset(const Camera& turned) const {
        if (turned.precise_right() == axes_[0] && turned.precise_forward() == axes_[2]) return {0, 0, 0};
        return (axes_ - axes_of(turned)) * in_view_;
    }

private:
    static glm::dmat3 axes_of(const Camera& camera) {
        return {camera.precise_right(), camera.precise_up(), camera.precise_forward()};
    }

    glm::dmat3 axes_;
    glm::dvec3 in_view_;  // right, up and ahead
};

CAMKIT_DETAIL_END

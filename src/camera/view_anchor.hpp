#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// A point's place in the picture, noted before a turn. Turning in place and then moving by offset() is
// orbiting that point.
class ViewAnchor {
public:
    ViewAnchor(const Camera& camera, const glm::dvec3& from_eye) {
        in_view_ = {glm::dot(from_eye, camera.precise_right()), glm::dot(from_eye, camera.precise_up()),
                    glm::dot(from_eye, camera.precise_forward())};
        from_eye_ = as_seen_by(camera);  // rounded as in offset(), so that no turn gives no move at all
    }

    // The move that puts the point back in its place.
    glm::dvec3 offset(const Camera& turned) const { return from_eye_ - as_seen_by(turned); }

private:
    glm::dvec3 as_seen_by(const Camera& camera) const {
        return camera.precise_forward() * in_view_.z + camera.precise_right() * in_view_.x +
               camera.precise_up() * in_view_.y;
    }

    glm::dvec3 in_view_;  // right, up and ahead
    glm::dvec3 from_eye_;
};

}  // namespace detail
CAMKIT_NAMESPACE_END

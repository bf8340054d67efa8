// ZoomSettings::bounds: the box that the view center stays in.
#pragma once

#include "../common/pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

class Bounds {
public:
    explicit Bounds(const Rules& rules);
    // So that a view center that is outside can only come back.
    void reach_out_to(const Camera& camera);

    glm::dvec3 nearest_to(const glm::dvec3& point) const {
        return box_ ? glm::clamp(point, box_->low, box_->high) : point;
    }
    // Those of the distances along the view that lie in the box.
    Range narrowed_along_view(const Camera& camera, Range distances) const;
    // Moves the camera by the least that brings the view center into the box, at `height` if that is given.
    void move_back_in(Camera& camera, std::optional<double> height = {}) const;

private:
    struct Corners {
        glm::dvec3 low, high;
    };
    std::optional<Corners> box_;
};

CAMKIT_DETAIL_END

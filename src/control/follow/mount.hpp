// Where the view center lies beside a target. The follower chooses it, and the boom hangs from it.
#pragma once

#include "../common/pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

class Mount {
public:
    Mount() = default;  // on the target itself
    // `offset` leads from the target to the view center: the shoulder and the lag.
    Mount(const Camera& camera, const glm::dvec3& offset);

    // How much of the offset leaves the target well inside the picture, on a boom of this length.
    double share_at(double length) const {
        return length < full_length_ ? std::min<double>(length / full_length_, most_share_) : most_share_;
    }
    glm::dvec3 offset_at(double length) const { return offset_ * share_at(length); }

private:
    glm::dvec3 offset_{0, 0, 0};
    double full_length_ = 0;  // in perspective: the shortest boom with room for all of it
    double most_share_ = 1;   // for an orthographic lens, whose picture no length changes
};

CAMKIT_DETAIL_END

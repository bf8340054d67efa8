// A camera as it was last seen, to tell what the app has done to it since. Defined in
// src/camera/sighting.cpp.
#pragma once

#include <camera/detail/access.hpp>

CAMKIT_DETAIL_BEGIN

class Sighting {
public:
    // From the least to the most.
    enum class Change { none, aim, view };

    void see(const Camera& camera);

    // Also if the pose has been through floats, as it has when a physics engine writes it back.
    bool has_pose_of(const Camera& camera) const;
    // Whether the app has called anything that sets a view, or the view center.
    bool was_placed_since(const Camera& camera) const;
    // What it has set. A pose that was only written back is no change.
    Change change_to(const Camera& camera) const;

private:
    Cuts cuts_;
    glm::dvec3 position_{0, 0, 0}, forward_{0, 0, 0}, right_{0, 0, 0};
    double focus_distance_ = 0;  // 0 until a camera has been seen
};

CAMKIT_DETAIL_END

// Inertia: a drag that ends in motion is a flick, and the camera coasts on.
#pragma once

#include "../common/smoother.hpp"

CAMKIT_DETAIL_BEGIN

// What a drag does in one frame.
struct DragStep {
    glm::dvec3 turn{0, 0, 0};  // pitch, yaw and roll, in radians
    glm::dvec3 pan{0, 0, 0};   // world units
};

// Measures the speed of a drag.
class Flick {
public:
    void measure(const DragStep& step, double pixels, double dt);
    // How far it would coast in all.
    DragStep reach(double half_life) const;
    void drop_turn() { weighted_speed_.turn = glm::dvec3(0.0); }

private:
    DragStep weighted_speed_;
    double weight_ = 0;
    double pixels_since_rest_ = 0;
    double seconds_at_rest_ = 0;
    double seconds_ = 0;
};

// What is left of a flick.
struct Coast {
    Coast() = default;
    Coast(const Flick& flick, double half_life);

    Smoother<glm::dvec3> turn, pan;
};

CAMKIT_DETAIL_END
